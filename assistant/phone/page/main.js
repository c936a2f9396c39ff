// The page draws the views that the computer sends, and sends back what is tapped.
// It knows no rule of the game, and keeps nothing of it.

import { ChosenLink } from "./chosen-link.js";
import { draw, h } from "./dom.js";
import { game } from "./game.js";
import { icon } from "./icons.js";
import { cover, page } from "./pages.js";
import { HIDE, same } from "./parts.js";
import { onTap } from "./taps.js";

const REFUSALS = {
  stale: "The game had moved on, so that tap was not used.",
  malformed: "The computer could not read that, so nothing changed.",
};
const LONGEST = 2500;
const app = document.getElementById("app");
const roomy = matchMedia("(min-width: 740px) and (min-height: 600px)");
const link = new ChosenLink(received);
const followed = {};

let tab = "cards";
let doing = "";
let toast = "";
let toastTimer = 0;
let typingIn = null; // the field whose text is the user's, not the view's
let reloading = false;

function received(refused) {
  const { view } = link;
  if (refused) {
    toast = REFUSALS[refused];
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => ((toast = ""), render()), 3000);
  }
  if (view) turnTab(view.game);
  render();
}

// The log comes forward for looking back, and the cards for making an entry.
function turnTab(now) {
  const was = doing;
  if (now && now.selected !== null) doing = now.prompt.logging ? "entering" : "looking back";
  else if (now?.prompt.started) doing = "entering";
  else doing = now?.log.length ? "" : "starting";
  if (doing === was) return;
  if (doing === "looking back") tab = "log";
  else if (doing) tab = "cards";
}

function render() {
  const { view } = link;
  const cutOff = view && link.trouble;
  const screen = [
    view ? view.game && game(view, tab, roomy.matches, link.notices) : cover(link.cover),
    view?.page && page(view, link.notices),
    cutOff && h("p.toast.cut-off", { role: "alert" }, icon("link"), cutOff),
    toast && !cutOff && h("p.toast", { role: "status" }, toast),
  ].filter(Boolean);
  const dialog = app.querySelector(".page");
  draw(app, cutOff ? screen.map(disabled) : screen);
  app.setAttribute("aria-busy", String(link.busy));
  if (app.querySelector(".page") !== dialog) app.querySelector(".page")?.focus();
  fillFields();
  follow();
}

// Nothing is queued while cut off, so nothing can seem to be logged that is not.
function disabled(part) {
  if (!part.tag) return part;
  const { "data-intent": intent, "data-field": field } = part.attributes;
  const off = part.tag === "select" || Boolean(intent && intent !== JSON.stringify(HIDE));
  const attributes = { ...part.attributes, disabled: off, readonly: Boolean(field) };
  return { ...part, attributes, children: part.children.map(disabled) };
}

function fillFields() {
  for (const field of app.querySelectorAll("[data-field], select")) {
    const text = field.dataset.text ?? "";
    const theirs = link.busy || (field === typingIn && field === document.activeElement);
    if (field.value !== text && !theirs) field.value = text;
  }
}

// Bring into view the kind of card that is wanted next, or the turn of the log that matters.
function follow() {
  for (const [part, block] of [[".cards", "start"], [".log", "nearest"]]) {
    const target = app.querySelector(`${part} [data-follow]`);
    if (target?.dataset.follow !== followed[part]) target?.scrollIntoView({ block });
    followed[part] = target?.dataset.follow;
  }
}

function send(intent, stamp) {
  link.send(intent, stamp);
  app.setAttribute("aria-busy", String(link.busy));
}

onTap(app, () => link.stamp, ({ intent, tab: chosen }, stamp) => {
  if (chosen) {
    tab = chosen;
    if (tab === "cards" && doing === "looking back") send(["Command", "cancel"]);
    render();
  }
  if (!intent) return;
  typingIn = null;
  if (same(JSON.parse(intent), HIDE)) link.hide();
  else send(JSON.parse(intent), stamp);
});

app.addEventListener("input", ({ target }) => {
  const { field } = target.dataset;
  typingIn = field ? target : null;
  send(field ? [...JSON.parse(field), target.value.slice(0, LONGEST + 1)] : JSON.parse(target.value));
});

app.addEventListener("keydown", (event) => {
  const { field } = event.target.dataset;
  if (event.key !== "Enter" || event.isComposing || !field) return;
  event.preventDefault();
  if (event.target.tagName !== "INPUT") event.target.blur();
  else if (!link.trouble) {
    typingIn = null;
    send(["Command", "log_turn"]);
  }
});

// A reload also reports the page as hidden, but then the user is looking at it.
addEventListener("beforeunload", () => (reloading = true));
addEventListener("pageshow", () => (reloading = false));
document.addEventListener("visibilitychange", () => {
  if (document.hidden ? !reloading : link.view?.privacy !== "hidden") link.hide();
  if (!document.hidden) link.wake();
});
roomy.addEventListener("change", render);

link.start();
setTimeout(() => app.firstChild || render(), 1000); // sooner, and “Connecting…” would only delay it
