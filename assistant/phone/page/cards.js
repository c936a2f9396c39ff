// The cards to tap. Each says one thing: who has it, or its chance of being in the envelope.

import { classes, h, remembered } from "./dom.js";
import { icon, picture } from "./icons.js";
import { pressed, sends } from "./parts.js";

export function cards({ columns, rows, wanted }) {
  const names = columns.map(({ name }) => name);
  const all = rows.map((row) => marked(row, { names, wanted: row.kind === wanted }));
  return h("section.cards", { "aria-label": "Cards", "data-key": "cards" }, all);
}

export function card(name, kind, intent, attributes, about, { short = name, pawn } = {}) {
  const all = { "aria-label": name, "data-kind": kind, ...attributes };
  const words = h("b", { class: classes({ long: short.length > 11 }) }, short);
  return sends(".card", intent, all, picture(short, kind, pawn), words, about);
}

const marked = remembered(({ card: name, name: short, pawn, kind, picked, cells }, { names, wanted }) => {
  const envelope = cells.at(-1);
  const held = cells.find(({ mark }) => mark === "has");
  const cell = held ?? cells.findLast(({ pencil }) => pencil === "has") ?? envelope;
  const seat = cells.lastIndexOf(cell);
  const [sign, words] = {
    has: [cell === envelope ? "star" : "check", names[seat]],
    has_not: ["cross", "Ruled out"],
    face_up: ["show", "Face up"],
    open: ["envelope", cell.percent === null ? "?" : `${cell.percent}%`],
    mine: cell.pencil ? ["pencil", { lacks: "Crossed off", maybe: "Maybe" }[cell.pencil] ?? names[seat]] : [],
    hidden: [],
  }[cell.mark];
  const attributes = {
    title: cell.mark === "hidden" ? "hidden" : `${names[seat]}: ${meaning(cell)}`,
    ...pressed(picked),
    "data-follow": wanted && kind,
    "data-envelope": envelope.mark,
    class: classes({ supposed: cell.supposed, pencil: cell.pencil, wordy: words?.length > 9 }),
  };
  const lead = sign && (cell.supposed && cell.mark !== "has_not" ? h("i", {}, "if") : icon(sign));
  const said = cell.supposed && cell.mark === "has_not" ? "Out, if so" : words;
  const about = h("span.about", { "data-seat": cell !== envelope && seat }, lead, said);
  return card(name, kind, ["PickCard", name], attributes, about, { short, pawn });
});

const PENCIL = { has: "has it", lacks: "doesn't have it", maybe: "maybe" };

export function meaning({ mark, percent, supposed, pencil, checked }) {
  if (mark === "mine") {
    return pencil ? `my mark, ${PENCIL[pencil]}${checked && ` (${checked})`}` : "not marked";
  }
  const open = percent === null ? "may have it" : `${percent}%`;
  const words = { has: "has it", has_not: "doesn't have it", open, face_up: "face up" };
  return (words[mark] ?? "hidden") + (supposed ? " (what if)" : "");
}
