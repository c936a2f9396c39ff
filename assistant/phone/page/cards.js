// The cards to tap. Each carries its row of the sheet, so the sheet is read where it is tapped.

import { classes, h, remembered } from "./dom.js";
import { icon } from "./icons.js";
import { cardName, initials, pressed, sends } from "./parts.js";

export function cards(sheet) {
  const letters = initials(sheet.columns);
  // Those who have no open cell, such as the user, would only add the same cross to every card.
  const inDoubt = sheet.columns
    .map((_, seat) => ({ seat, letter: letters[seat] }))
    .slice(0, -1)
    .filter(({ seat }) => sheet.rows.some((row) => row.cells[seat].mark === "open"));
  const columns = sheet.columns.map(({ name, kind }) => ({ name, kind }));
  const crowd = inDoubt.length > 5; // with no room for their letters
  const pips = crowd ? inDoubt.map(({ seat }) => ({ seat })) : inDoubt;
  return h(
    "section.cards",
    {
      "aria-label": "Cards",
      "data-key": "cards",
      style: `--rows: ${Math.ceil(sheet.rows.length / 3)}`,
      class: classes({ many: inDoubt.length > 3, crowd }),
    },
    sheet.rows.map((row) => card(row, { columns, pips, wanted: row.kind === sheet.wanted })),
  );
}

const card = remembered((row, { columns, pips, wanted }) => {
  const seat = row.cells.findIndex((cell) => cell.mark === "has");
  const holder = columns[seat];
  const envelope = row.cells.at(-1);
  const faceUp = envelope.mark === "face_up";
  const attributes = {
    "aria-label": row.card,
    "aria-describedby": `marks-${encodeURIComponent(row.card)}`,
    ...pressed(row.picked),
    "data-kind": row.kind,
    "data-follow": wanted && row.kind,
    class: classes({
      solved: holder?.kind === "envelope",
      cleared: faceUp || envelope.mark === "has_not",
      supposed: row.cells.some((cell) => cell.supposed && cell.mark !== "open"),
      new: row.cells[seat]?.new,
    }),
  };
  let marks = [pips.map((each) => pip(row.cells[each.seat], each)), chance(envelope)];
  if (holder) marks = held(holder, seat, row.cells[seat]);
  else if (faceUp) marks = h("span.held", {}, icon("show"), "Face up");
  else if (envelope.mark === "hidden") marks = null;
  return sends(
    ".card",
    ["PickCard", row.card],
    attributes,
    cardName(row.card, row.kind),
    marks && h("span.marks", { "aria-hidden": "true" }, marks),
    h("span", { id: `marks-${encodeURIComponent(row.card)}`, hidden: true }, spoken(row, columns)),
  );
});

function held(holder, seat, cell) {
  const sign = cell.supposed ? h("i", {}, "if") : icon(holder.kind === "envelope" ? "star" : "check");
  const name = holder.kind === "envelope" ? "Envelope" : holder.name;
  return h("span.held", { "data-seat": holder.kind === "player" && seat }, sign, h("b", {}, name));
}

function pip(cell, { seat, letter }) {
  const { supposed, shows } = cell;
  if (cell.mark !== "open") return h("span.pip.no", { class: classes({ supposed }) }, icon("cross"));
  return h("span.pip", { "data-seat": seat, class: classes({ shows }) }, letter);
}

function chance({ mark, percent, supposed }) {
  if (mark !== "open") return h("span.chance.no", { class: classes({ supposed }) }, "clear");
  const look = { class: classes({ supposed }) };
  return h("span.chance", look, percent === null ? "?" : [String(percent), h("small", {}, "%")]);
}

function spoken(row, columns) {
  const said = row.cells.map((cell, seat) => `${columns[seat].name}: ${meaning(cell)}`);
  if (["face_up", "hidden"].includes(row.cells.at(-1).mark)) return meaning(row.cells.at(-1));
  return said[row.cells.findIndex((cell) => cell.mark === "has")] ?? said.join(", ");
}

export function meaning({ mark, percent, supposed }) {
  const open = percent === null ? "may have it" : `${percent}%`;
  const words = { has: "has it", has_not: "doesn't have it", open, face_up: "face up" };
  return (words[mark] ?? "hidden") + (supposed ? " (what if)" : "");
}
