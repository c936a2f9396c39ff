// Under the thumb: the players, the read-back and Log turn. None of them moves during a turn.

import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { button, capital, field, initials, pressed, same, sends } from "./parts.js";

const ENTER = ["Command", "log_turn"];
const NOBODY = ["Sign", "nobody"];
const BACK = ["Command", "step_back"];

export function players({ sheet, prompt }) {
  const letters = initials(sheet.columns);
  const offered = (pick) => prompt.hint.buttons.some(({ intent }) => same(intent, pick));
  const seats = sheet.columns.map((column, seat) => {
    const { holder, name, kind, turn, out, picked } = column;
    const state = [turn && "their turn", out && "out"];
    const attributes = {
      "aria-label": holder,
      title: state.filter(Boolean).join(", "),
      "data-seat": seat,
      ...pressed(picked),
      class: classes({ turn, out, offered: offered(["PickPlayer", holder]) }),
    };
    const face = h("span.face", {}, name === holder ? letters[seat] : name);
    return kind === "player" && sends(".player", ["PickPlayer", holder], attributes, face, label(holder));
  });
  const count = seats.filter(Boolean).length + 1;
  return h(
    "section.players",
    { "aria-label": "Players", style: `--across: ${count > 7 ? Math.ceil(count / 2) : count}` },
    seats,
    sends(
      ".player",
      NOBODY,
      { class: classes({ offered: offered(NOBODY) }) },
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
export function choices({ sheet, prompt }) {
  const seats = sheet.columns.filter((column) => column.kind === "player");
  const fixed = [NOBODY, ...seats.map(({ holder }) => ["PickPlayer", holder])];
  const others = prompt.hint.buttons.filter(({ intent }) => !fixed.some((f) => same(f, intent)));
  return h("div.choices", {}, others.map(button));
}

/** Words that may not be shown come as a mask, which must not become the field's text. */
export function entry({ words, finish }, open) {
  return h(
    "div.entry",
    {},
    field("input", ["Say"], open ? words : "", {
      "aria-label": "What happened, in words",
      placeholder: words || "Say or type it",
    }),
    sends(".button.back", BACK, { "aria-label": "Back" }, icon("back")),
    sends(".button.main.log-turn", ENTER, { disabled: !finish }, capital(finish?.label ?? "log turn")),
  );
}
