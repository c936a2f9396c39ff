// Under the thumb: the players, the read-back and Log turn. None of them moves during a turn.

import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { button, field, initials, pressed, same, sends } from "./parts.js";

const ENTER = ["Do", "enter"];
const BACK = ["Do", "back"];

export function players({ sheet, prompt, rivals }, nobody) {
  const letters = initials(sheet.columns);
  const offered = (key) => prompt.hint.buttons.some(({ action }) => same(action, ["Press", key]));
  const seats = sheet.columns.map((column, seat) => {
    const { holder, name, key, kind, turn, out, named } = column;
    const close = rivals.some((rival) => rival.name === name && rival.warning);
    const state = [turn && "their turn", out && "out", close && "close to the answer"];
    const attributes = {
      "aria-label": holder,
      title: state.filter(Boolean).join(", "),
      "data-seat": seat,
      ...pressed(named),
      class: classes({ turn, out, close, offered: offered(key) }),
    };
    const face = h("span.face", {}, name === holder ? letters[seat] : name);
    return kind === "player" && sends(".player", ["Press", key], attributes, face, label(holder));
  });
  const count = seats.filter(Boolean).length + 1;
  return h(
    "section.players",
    { "aria-label": "Players", style: `--across: ${count > 7 ? Math.ceil(count / 2) : count}` },
    seats,
    sends(
      ".player",
      ["Press", nobody],
      { class: classes({ offered: offered(nobody) }) },
      icon("nobody"),
      label("Nobody"),
    ),
  );
}

const label = (name) => h("span.label", {}, name);

export function readBack({ meaning, hint }) {
  const parts = meaning.split(/(▁)/).map((part) => (part === "▁" ? h("span.gap", {}) : part));
  return h(
    "div.read-back",
    { role: "status" },
    meaning && h("p.meaning", {}, parts),
    h("p.hint", { "data-tone": hint.tone }, hint.text),
  );
}

/** The buttons of the moment, less those that have a fixed place. */
export function choices({ sheet, prompt }, nobody) {
  const seats = sheet.columns.filter((column) => column.kind === "player");
  const keys = [nobody, ...seats.map((column) => column.key)];
  const fixed = [ENTER, BACK, ...keys.map((key) => ["Press", key])];
  const others = prompt.hint.buttons.filter(({ action }) => !fixed.some((f) => same(f, action)));
  return h("div.choices", {}, others.map(button));
}

/** Words that may not be shown come as a mask, which must not become the field's text. */
export function entry({ words, typed, ready }, open) {
  return h(
    "div.entry",
    {},
    field("input", "line", words && open ? typed : "", {
      "aria-label": "What happened, in words",
      placeholder: (words && typed) || "Say or type it",
    }),
    sends(".button.back", BACK, { "aria-label": "Back" }, icon("back")),
    sends(".button.main.log-turn", ENTER, { disabled: !ready }, "Log turn"),
  );
}
