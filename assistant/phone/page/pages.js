// Everything but the main screen. The computer sends each page as blocks, and each has a drawing.

import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import {
  button, capital, cardName, field, hideButton, meter, pressed, sends, text,
} from "./parts.js";

const BLOCKS = { Text: text, Button: row, Bar: bar, Field: input, Choice: choice, Cards: deck };
const IN_A_ROW = 40; // letters of a choice's options
const IN_A_LINE = 26; // letters of a field

export function page({ page: { title, blocks, buttons }, privacy, game, message }, notices) {
  const attributes = { role: "dialog", "aria-labelledby": "title", tabindex: -1 };
  const form = blocks.some((block) => ["Field", "Choice"].includes(block.is));
  const foot = { class: classes({ many: buttons.length > 3 }) };
  return h(
    "div.overlay",
    { "data-key": `page ${title}`, class: classes({ alone: !game, form }) },
    game && sends(".backdrop", ["Command", "cancel"], { tabindex: -1, "aria-hidden": "true" }),
    h(
      "section.page",
      attributes,
      h("header", {}, h("h1", { id: "title" }, title), hideButton(".tool.hide", privacy)),
      h("div.blocks", {}, !game && notices.map(text), blocks.map((block) => BLOCKS[block.is]?.(block))),
      h("div.message", { role: "alert" }, message && text(message)),
      buttons.length > 0 && h("footer.buttons", foot, buttons.map(button)),
    ),
  );
}

function row({ label, intent, detail, chosen, main }) {
  const name = h("b", {}, capital(label));
  if (chosen !== null && intent[0] === "Command") {
    const attributes = { role: "switch", "aria-checked": String(chosen) };
    return sends(".row", intent, attributes, h("span", {}, name), h("i.switch", {}));
  }
  return sends(
    ".row",
    intent,
    { class: classes({ main }), ...(chosen && pressed(true)) },
    h("span", {}, name, detail && h("small", {}, detail)),
    icon(chosen ? "check" : "next"),
  );
}

function bar({ label, share, text: words }) {
  return h("div.bar", {}, h("b", {}, label), meter(share), h("span", {}, words));
}

function input({ label, text: value, hint }) {
  const rows = Math.min(6, Math.ceil(value.length / IN_A_LINE)) || 1;
  return h(
    "div.field",
    { "data-key": label },
    h("span.caption", {}, label),
    field("textarea", ["Fill", label], value, { "aria-label": label, rows }),
    hint && h("small", {}, capital(hint)),
  );
}

/** A few options are all in view. A long list is left to the phone's own picker. */
function choice({ label, options }) {
  const chosen = options.findIndex((option) => option.chosen);
  const chip = (each) => sends(".button", each.intent, pressed(each.chosen), capital(each.label));
  const item = (each) => h("option", { value: JSON.stringify(each.intent) }, capital(each.label));
  const picker = { "aria-label": label, "data-text": JSON.stringify(options[chosen]?.intent) };
  return h(
    "div.field",
    { "data-key": label },
    h("span.caption", {}, label),
    options.map((each) => each.label).join("   ").length > IN_A_ROW
      ? h("div.picker", {}, h("select", picker, options.map(item)), icon("next"))
      : h("div.options", { role: "group", "aria-label": label }, options.map(chip)),
  );
}

function deck({ kinds }) {
  const card = ({ label, intent, chosen, detail }, kind) =>
    sends(
      ".card",
      intent,
      { "aria-label": label, title: detail, "data-kind": kind, ...pressed(chosen) },
      cardName(label, kind),
      chosen && detail && h("span.marks", {}, h("span.held", {}, capital(detail))),
    );
  const all = kinds.map(([kind, options]) => options.map((one) => card(one, kind)));
  return h("div.cards", { role: "group", "aria-label": "Cards" }, all);
}

/** In place of the game, when there is no view to draw. */
export function cover({ sign, title, words, buttons = [], share }) {
  return h(
    "main.cover",
    { "data-key": "cover", "data-sign": sign, role: "status" },
    h("span.seal", {}, icon(sign)),
    h("h1", {}, title),
    h("p", {}, words),
    share !== undefined && meter(share),
    buttons.map(button),
  );
}
