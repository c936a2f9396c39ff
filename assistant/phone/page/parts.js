// The small pieces that the game and the pages share.

import { classes, h } from "./dom.js";
import { icon, picture } from "./icons.js";

export const HIDE = ["Command", "hide"];
export const SHOW = ["Command", "show"];

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const pressed = (on) => ({ "aria-pressed": String(on) });

/** A button that sends the intent. */
export function sends(selector, intent, attributes, ...children) {
  return h(`button${selector}`, { "data-intent": JSON.stringify(intent), ...attributes }, children);
}

export function button({ label, intent, main, chosen }) {
  const attributes = { class: classes({ main }), ...(chosen && pressed(true)) };
  return sends(".button", intent, attributes, capital(label));
}

export function buttons(all) {
  return all.length > 0 && h("div.buttons", {}, all.map(button));
}

export function text({ text: words, tone, margin, buttons: offered = [] }) {
  const kind = tone === "heading" ? "h2" : "p";
  return h(
    "div.text",
    { "data-tone": tone, class: classes({ blank: !words && !margin && !offered.length }) },
    margin && h("span.margin", {}, margin),
    h(kind, {}, words),
    buttons(offered),
  );
}

/** main.js puts `data-text` into the field, unless that would undo what is being typed. */
export function field(tag, intent, value, attributes) {
  return h(tag, {
    "data-field": JSON.stringify(intent),
    "data-text": value,
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "done",
    ...attributes,
  });
}

/** The styles shrink a long name to fit, by its number of letters. */
export function cardName(card, kind) {
  const attributes = { style: `--letters: ${card.length}` };
  return h("span.name", attributes, picture(card, kind), h("span", {}, card));
}

export function meter(share) {
  return h("span.meter", { style: `--share: ${share ?? 0}` });
}

export function hideButton(selector, privacy) {
  return privacy === "hidden"
    ? sends(`${selector}.on`, SHOW, {}, icon("show"), h("span", {}, "Show"))
    : sends(selector, HIDE, {}, icon("hide"), h("span", {}, "Hide"));
}

/** The shortest beginnings, of up to two letters, that tell the names apart; else seat numbers. */
export function initials(columns) {
  const names = columns.slice(0, -1).map((column) => column.name);
  const start = (name, length) => [...name].slice(0, length).join("");
  const alone = (name, length) =>
    names.filter((other) => start(other, length) === start(name, length)).length === 1;
  return names.map((name, seat) => {
    const length = [1, 2].find((each) => alone(name, each));
    return length ? capital(start(name, length)) : capital(start(name, 1)) + (seat + 1);
  });
}
