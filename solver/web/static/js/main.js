// Shows the view that the address names.

import { ask, showNote } from "./api.js";
import { announce, el, fill } from "./dom.js";
import { recall, remember } from "./memory.js";
import { button, notice } from "./parts/controls.js";
import { go, here, link } from "./place.js";
import { duel } from "./views/duel.js";
import { explore } from "./views/explore.js";
import { play } from "./views/play.js";
import { solve } from "./views/solve.js";

const VIEWS = new Map(Object.entries({ solve, play, duel, explore }));

const main = document.getElementById("view");
const tabs = [...document.querySelectorAll("#views a")];
const chooser = document.getElementById("dictionary");
const lastVisits = new Map();
let dictionaries = null;
let visit = new AbortController();

async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const { options } = here();
  main.setAttribute("aria-busy", "true");
  announce("");
  showNote("");
  markTabs();
  const content = await render(options, signal).catch(failure);
  if (signal.aborted) return;
  present(content);
  main.removeAttribute("aria-busy");
}

/** A view gets its options, a way to ask of the chosen dictionary, and a signal for when it is left. */
async function render(options, signal) {
  dictionaries ??= await ask("dictionaries");
  const name = options.dictionary ?? dictionaries.find((entry) => entry.default)?.name;
  listDictionaries(name);
  const { language } = await described(name);
  const dictionary = { name, language, ask: (route, more) => ask(route, { ...more, dictionary: name }) };
  return VIEWS.get(viewName())({ options, dictionary, signal });
}

/** A link may name a dictionary that was made after the list was read. */
async function described(name) {
  const find = () => dictionaries.find((entry) => entry.name === name);
  if (!find()) {
    dictionaries = await ask("dictionaries");
    listDictionaries(name);
  }
  if (!find()) throw new Error(`This server has no dictionary ${name ? `named “${name}”` : "by default"}. Choose one above.`);
  return find();
}

function viewName() {
  return VIEWS.has(here().view) ? here().view : "solve";
}

function failure(error) {
  const afresh = () => go(viewName(), chooser.value ? {} : { dictionary: null });
  const retry = el("div.actions", button("Try again", show), button("Start afresh", afresh));
  return el("section.narrow", el("h1", "That did not work"), notice(error.message), retry);
}

/** Keyboard focus stays on the control that had it, if that is still there, and else goes to the view. */
function present(content) {
  const focused = main.contains(document.activeElement) ? document.activeElement : null;
  fill(main, content);
  document.title = `${main.querySelector("h1").textContent} · Ladder`;
  const wanted = main.querySelector("[data-focus]") ?? (focused?.id && document.getElementById(focused.id));
  (wanted || (focused && main))?.focus({ preventScroll: true });
  main.firstElementChild.dispatchEvent(new Event("shown"));
}

/** Each tab leads back to where that view was left. */
function markTabs() {
  for (const tab of tabs) {
    const { view } = tab.dataset;
    const current = view === viewName();
    tab.ariaCurrent = current ? "page" : null;
    tab.href = (!current && lastVisits.get(link(view))) || link(view);
  }
}

function noteVisit() {
  lastVisits.set(link(viewName()), location.hash);
}

function listDictionaries(chosen) {
  fill(chooser, dictionaries.map(({ name }) => el("option", { value: name }, name)));
  chooser.value = chosen;
}

function setUpTheme() {
  const toggle = document.getElementById("theme");
  const apply = (theme) => {
    if (theme) document.documentElement.dataset.theme = theme;
    toggle.ariaPressed = String(theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  };
  apply(recall("theme"));
  toggle.addEventListener("click", () => {
    const theme = toggle.ariaPressed === "true" ? "light" : "dark";
    remember("theme", theme);
    apply(theme);
  });
}

setUpTheme();
tabs.forEach((tab) => tab.addEventListener("click", noteVisit));
chooser.addEventListener("change", () => go(viewName(), { dictionary: chooser.value, tab: here().options.tab }));
addEventListener("hashchange", show);
show();
