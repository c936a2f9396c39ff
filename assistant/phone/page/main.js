// The page draws the views that the computer sends, and sends back what is tapped.
// It knows no rule of the game, and keeps nothing of it.

import { draw, h } from "./dom.js";
import { game } from "./game.js";
import { icon } from "./icons.js";
import { Link } from "./link.js";
import { cover, page } from "./pages.js";
import { HIDE, same } from "./parts.js";
import { onTap } from "./taps.js";

const REFUSALS = {
  stale: "The game had moved on, so that tap was not used.",
  malformed: "The computer could not read that, so nothing changed.",
};
const app = document.getElementById("app");
const roomy = matchMedia("(min-width: 740px) and (min-height: 600px)");
const link = new Link(received);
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
  else if (now?.prompt.typed) doing = "entering";
  else doing = now?.log.length ? "" : "starting";
  if (doing === was) return;
  if (doing === "looking back") tab = "log";
  else if (doing) tab = "cards";
}

function render() {
  const { view, state } = link;
  const cutOff = view && state !== "live";
  const screen = [
    view ? view.game && game(view, tab, roomy.matches) : cover(state),
    view?.page && page(view),
    cutOff && h("p.toast.cut-off", { role: "alert" }, icon("link"), "Cut off. Trying again…"),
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
  const { "data-action": action, "data-field": field } = part.attributes;
  const off = part.tag === "select" || Boolean(action && action !== JSON.stringify(HIDE));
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

function send(action, stamp) {
  link.send(action, stamp);
  app.setAttribute("aria-busy", "true");
}

onTap(app, () => link.view?.stamp, ({ action, tab: chosen, wake }, stamp) => {
  if (wake !== undefined) link.wake();
  if (chosen) {
    tab = chosen;
    if (tab === "cards" && doing === "looking back") send(["Do", "cancel"]);
    render();
  }
  if (!action) return;
  typingIn = null;
  if (same(JSON.parse(action), HIDE)) link.hide();
  else send(JSON.parse(action), stamp);
});

app.addEventListener("input", ({ target }) => {
  const { field } = target.dataset;
  typingIn = field ? target : null;
  send(field ? ["Write", field, target.value] : JSON.parse(target.value));
});

app.addEventListener("keydown", (event) => {
  const { field } = event.target.dataset;
  if (event.key !== "Enter" || event.isComposing || !field) return;
  event.preventDefault();
  if (field !== "line") event.target.blur();
  else if (link.state === "live") {
    typingIn = null;
    send(["Do", "enter"]);
  }
});

// A reload also reports the page as hidden, but then the user is looking at it.
addEventListener("beforeunload", () => (reloading = true));
addEventListener("pageshow", () => (reloading = false));
document.addEventListener("visibilitychange", () => {
  if (document.hidden ? !reloading : link.view?.privacy !== "hidden") link.hide();
  if (!document.hidden) link.wake();
});
addEventListener("hashchange", () => link.start());
roomy.addEventListener("change", render);

link.start();
setTimeout(() => app.firstChild || render(), 1000); // sooner, and “Connecting…” would only delay it
