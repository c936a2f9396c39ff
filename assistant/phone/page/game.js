// The main screen: what is known at the top, one of three tabs, and the bar under the thumb.

import { cards } from "./cards.js";
import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { buttons, hideButton, same, sends, SHOW, text } from "./parts.js";
import { log, logLine, sheet } from "./sheet.js";
import { choices, entry, players, readBack } from "./turn.js";

const TABS = { cards: "Cards", sheet: "Sheet", log: "Log" };
const LATEST = 6; // turns, under the advice

/** On a tablet the cards stay in view, beside the sheet or the log. */
export function game(view, tab, roomy, notices) {
  const { game: now, message } = view;
  const shown = roomy && tab === "cards" ? "sheet" : tab;
  const tapping = roomy || tab === "cards";
  const { rows } = now.sheet;
  const { logging, words } = now.prompt;
  return h(
    "main.game",
    {
      "data-key": "game",
      "data-tab": shown,
      "data-privacy": view.privacy,
      class: classes({ roomy, big: rows.length > 15, huge: rows.length > 21 }),
      inert: Boolean(view.page),
    },
    news(now, [...notices, ...now.notices, ...(message && !view.page ? [message] : [])]),
    tapping && cards(now.sheet),
    shown === "sheet" && sheet(now),
    shown === "log" && log(now),
    (tapping || !logging) &&
      h(
        "div.dock",
        { "data-key": "dock", class: classes({ logging }) },
        logging && players(now),
        h("div.prompt", { class: classes({ words }) }, readBack(now.prompt), choices(now)),
        logging && entry(now.prompt, view.privacy === "open"),
      ),
    bar(view.privacy, shown, roomy),
  );
}

function news({ banner, tip, lesson, warning, log: lines, selected }, notices) {
  const latest = lines.slice(0, selected ?? undefined).slice(-LATEST).reverse();
  return h(
    "header.news",
    {},
    notices.map((notice) => h("div.notice", { role: "alert" }, text(notice))),
    heading(banner),
    warning && h("p.lesson", {}, warning),
    lesson && h("p.lesson", {}, lesson),
    tip && advice(tip),
    h("div.spare", {}, latest.map((line) => h("div.logged.last", {}, logLine(line)))),
  );
}

function heading({ look, title, detail, cards: found }) {
  const sign = { alert: "star", clash: "trouble", past: "undo" }[look];
  const offered = detail.buttons.filter(({ intent }) => !same(intent, SHOW));
  const lead = [sign && icon(sign), title];
  const words = found.length ? [h("small", {}, lead), found.join(", ")] : lead;
  return h(
    "div.banner",
    { "data-key": "banner", "data-look": look, role: look === "alert" ? "alert" : null },
    h("div", {}, h("h1", {}, words), h("p", { "data-tone": detail.tone }, detail.text)),
    buttons(offered),
  );
}

/** To save room, the advice itself is its button for more. */
function advice({ verb, cards: picked, reason, tone, take, more, rooms }) {
  const what = h("b", {}, `${verb} ${picked.join(", ")}`.trim(), more && icon("next"));
  return h(
    "div.tip",
    { "data-tone": tone },
    icon("coach"),
    h("p", {}, what, h("span", {}, reason)),
    more && sends(".more", more.intent, { "aria-label": "More advice" }),
    buttons([rooms, take].filter(Boolean)),
  );
}

function bar(privacy, shown, roomy) {
  const tabs = Object.entries(TABS).map(([name, label]) => {
    const attributes = { "data-tab": name, role: "tab", "aria-selected": String(name === shown) };
    const wanted = !(roomy && name === "cards");
    return wanted && h("button.tool", attributes, icon(name), h("span", {}, label));
  });
  return h(
    "nav.toolbar",
    { "data-key": "toolbar" },
    h("div.tabs", { role: "tablist" }, tabs),
    sends(".tool", ["Command", "undo"], {}, icon("undo"), h("span", {}, "Undo")),
    sends(".tool", ["Command", "menu"], {}, icon("more"), h("span", {}, "Menu")),
    hideButton(".tool.hide", privacy),
  );
}
