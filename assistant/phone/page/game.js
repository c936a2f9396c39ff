// The main screen: what is known at the top, one of three tabs, and the turn under the thumb.

import { cards } from "./cards.js";
import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { buttons, hideButton, offers, sends, SHOW, text, UNDO, without } from "./parts.js";
import { log, logLine, sheet } from "./sheet.js";
import { entry, players, prompt } from "./turn.js";

const TABS = { cards: "Cards", sheet: "Sheet", log: "Log" };

/** On a tablet the cards stay in view, beside the sheet or the log. */
export function game(view, { tab, notices, busy, width, height }) {
  const { game: now, privacy } = view;
  const roomy = width >= 740 && height >= 600;
  const sideways = !roomy && width >= 560 && width > height;
  const shown = roomy && tab === "cards" ? "sheet" : tab;
  const tapping = roomy || tab === "cards";
  const across = now.sheet.rows.length > 24 && !sideways && !roomy ? 4 : 3;
  const rows = Math.ceil(now.sheet.rows.length / across);
  const needed = rows * 41 + 340; // px, for a row of cards and for all the rest
  const [tight, tall] = [height < needed, !sideways && height >= needed + 60];
  const most = roomy || sideways ? 5 : tight ? 1 : 3; // turns under the advice
  const latest = now.log.slice(0, now.selected ?? undefined).slice(-most).reverse();
  const { logging } = now.prompt;

  // A slip is named in the read-back, and any other message stands where there is room.
  const message = !view.page && view.message;
  const slip = tapping && message?.tone === "trouble" && !message.buttons.length && message;
  const said = message && !slip && h("div.said", { role: "status" }, text(without(message, UNDO)));
  return h(
    "main.game",
    {
      "data-key": "game",
      "data-privacy": privacy,
      class: classes({ roomy, sideways, tapping, tight, tall, dense: across > 3 }),
      style: `--height: ${height}px; --across: ${across}; --rows: ${rows}`,
      inert: Boolean(view.page),
    },
    news(now, [...notices, ...now.notices], tapping && said, latest),
    tapping && cards(now.sheet),
    shown === "sheet" && sheet(now, roomy || sideways ? width / 2 : width),
    shown === "log" && log(now),
    h(
      "div.dock",
      { "data-key": "dock", class: classes({ logging }) },
      !tapping && said,
      tapping && logging && players(now),
      (tapping || !logging) && prompt(now, slip || now.prompt.hint),
      tapping && logging && entry(now.prompt, privacy !== "open", busy),
    ),
    bar(privacy, shown, roomy, message && offers(message, UNDO)),
  );
}

function news({ banner, tip, lesson, warning }, notices, said, latest) {
  return h(
    "header.news",
    {},
    heading(banner),
    notices.map((notice) => h("div.notice", { role: "alert" }, text(notice))),
    said,
    warning && h("p.warning", {}, icon("trouble"), warning),
    lesson && h("p.lesson", {}, lesson),
    tip && advice(tip),
    h("div.spare", {}, latest.map((line) => h("div.logged.last", {}, logLine(line)))),
  );
}

function heading({ look, title, detail, cards: answer }) {
  const sign = { alert: "star", clash: "trouble", past: "undo" }[look];
  const lead = [sign && icon(sign), title];
  return h(
    "div.banner",
    { "data-key": look, "data-look": look, role: look === "alert" ? "alert" : null },
    h(
      "div",
      {},
      h("h1", {}, answer.length ? [h("small", {}, lead), answer.join(", ")] : lead),
      h("p", { "data-tone": detail.tone }, detail.text),
    ),
    buttons(without(detail, SHOW).buttons),
  );
}

/** To save room, the advice itself is its button for more. */
function advice({ verb, cards: named, reason, tone, take, more, rooms }) {
  return h(
    "div.tip",
    { "data-tone": tone },
    h("p", {}, h("b", {}, `${verb} ${named.join(", ")}`.trim()), h("span", {}, reason)),
    more && sends(".more", more.intent, { "aria-label": "More advice" }),
    buttons([rooms, take].filter(Boolean)),
  );
}

/** Undo has one place, and lights up there when it is on offer. */
function bar(privacy, shown, roomy, undoOffered) {
  const tabs = Object.entries(TABS).map(([name, label]) => {
    const attributes = { "data-tab": name, role: "tab", "aria-selected": String(name === shown) };
    const wanted = !(roomy && name === "cards");
    return wanted && h("button.tool", attributes, icon(name), label);
  });
  return h(
    "nav.toolbar",
    { "data-key": "toolbar" },
    h("div.tabs", { role: "tablist" }, tabs),
    sends(".tool", UNDO, { class: classes({ on: undoOffered }) }, icon("undo"), "Undo"),
    sends(".tool", ["Command", "menu"], {}, icon("more"), "Menu"),
    hideButton(privacy),
  );
}
