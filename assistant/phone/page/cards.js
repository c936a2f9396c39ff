// The cards to tap. Each says one thing: who has it, or its chance of being in the envelope.

import { classes, h, remembered } from "./dom.js";
import { icon, picture } from "./icons.js";
import { pressed, sends } from "./parts.js";

export function cards({ columns, rows, wanted }) {
  const names = columns.map(({ name }) => name);
  const all = rows.map((row) => marked(row, { names, wanted: row.kind === wanted }));
  return h("section.cards", { "aria-label": "Cards", "data-key": "cards" }, all);
}

export function card(name, kind, intent, attributes, about) {
  const all = { "aria-label": name, "data-kind": kind, ...attributes };
  return sends(".card", intent, all, picture(name, kind), h("b", {}, name), about);
}

const marked = remembered(({ card: name, kind, picked, cells }, { names, wanted }) => {
  const envelope = cells.at(-1);
  const cell = cells.find(({ mark }) => mark === "has") ?? envelope;
  const seat = cells.lastIndexOf(cell);
  const [sign, words] = {
    has: [cell === envelope ? "star" : "check", names[seat]],
    has_not: ["cross", "Ruled out"],
    face_up: ["show", "Face up"],
    open: ["envelope", cell.percent === null ? "?" : `${cell.percent}%`],
    hidden: [],
  }[cell.mark];
  const attributes = {
    title: sign ? `${names[seat]}: ${meaning(cell)}` : "hidden",
    ...pressed(picked),
    "data-follow": wanted && kind,
    "data-envelope": envelope.mark,
    class: classes({ supposed: cell.supposed, wordy: words?.length > 9 }),
  };
  const lead = sign && (cell.supposed ? h("i", {}, "if") : icon(sign));
  const about = h("span.about", { "data-seat": cell !== envelope && seat }, lead, words);
  return card(name, kind, ["PickCard", name], attributes, about);
});

export function meaning({ mark, percent, supposed }) {
  const open = percent === null ? "may have it" : `${percent}%`;
  const words = { has: "has it", has_not: "doesn't have it", open, face_up: "face up" };
  return (words[mark] ?? "hidden") + (supposed ? " (what if)" : "");
}
