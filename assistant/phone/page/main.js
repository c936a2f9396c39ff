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

let tab = "cards";
let doing = "";
let toast = "";
let toastTimer = 0;
let typingIn = null; // the field whose text is the user's, not the view's
let followed = "";
let reloading = false;

function received() {
  const { view } = link;
  if (view?.refused) {
    toast = REFUSALS[view.refused];
    view.refused = "";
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
  if (cutOff) screen.forEach(disable);
  const dialog = app.querySelector(".page");
  draw(app, screen);
  app.setAttribute("aria-busy", String(link.busy));
  if (app.querySelector(".page") !== dialog) app.querySelector(".page")?.focus();
  fillFields();
  follow();
}

// Nothing is queued while cut off, so nothing can seem to be logged that is not.
function disable({ tag, attributes = {}, children = [] }) {
  const action = attributes["data-action"];
  if (tag === "select" || (action && action !== JSON.stringify(HIDE))) attributes.disabled = true;
  if (tag === "input") attributes.readonly = true;
  children.forEach(disable);
}

function fillFields() {
  for (const field of app.querySelectorAll("input, select")) {
    const text = field.dataset.text ?? "";
    const theirs = link.busy || (field === typingIn && field === document.activeElement);
    if (field.value !== text && !theirs) field.value = text;
  }
}

// Bring into view the kind of card that is wanted next, or the turn of the log that matters.
function follow() {
  const targets = [".cards", ".log"].map((part) => app.querySelector(`${part} [data-follow]`));
  const now = targets.map((target) => target?.getAttribute("data-follow") + target?.ariaLabel);
  if (followed !== String(now)) targets.forEach((t) => t?.scrollIntoView({ block: "nearest" }));
  followed = String(now);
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

app.addEventListener("keydown", ({ key, target, isComposing }) => {
  if (key !== "Enter" || isComposing || !target.dataset.field || link.state !== "live") return;
  typingIn = null;
  if (target.dataset.field === "line") send(["Do", "enter"]);
  else target.blur();
});

// A reload also reports the page as hidden, but then the user is looking at it.
addEventListener("beforeunload", () => (reloading = true));
addEventListener("pageshow", () => (reloading = false));
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) link.wake();
  else if (!reloading) link.hide();
});
addEventListener("hashchange", () => link.start());
roomy.addEventListener("change", render);

render();
link.start();
