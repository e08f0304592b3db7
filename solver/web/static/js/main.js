// Shows the view that the address names.
//
// A view has `render`, which makes its output afresh for each address. It may have `controls`, which last, so that
// nothing typed is lost; `typed`, which gives the question that they now hold; and `ofOneDictionary`: the options
// that mean nothing in another.

import { ask, openDictionary } from "./api.js";
import { adoptOlderGames } from "./attempts.js";
import { announce, el, fill, keep } from "./dom.js";
import { button, suit } from "./parts/controls.js";
import { failure } from "./parts/failure.js";
import { again, amend, asksNothing, go, here, lastPlace, link, watch, without } from "./state.js";
import { recall, remember } from "./storage.js";
import { duel } from "./views/duel.js";
import { explore } from "./views/explore.js";
import { games } from "./views/games.js";
import { play } from "./views/play.js";
import { sheet } from "./views/sheet.js";
import { solve } from "./views/solve.js";

const VIEWS = { solve, play, duel, sheet, explore, games };
const NO_BLOCKLIST = "This server has no blocklist for this dictionary’s language, so any word may come up.";

const [main, controls, output, note, picker] = ["main", "#controls", "#output", "#note", "#dictionary"].map((name) =>
  document.querySelector(name),
);
let visit = new AbortController();
let panel = null;
let stored = null;
let isAdjusting = false; // a form sent itself, so its visitor is still at work in it
let agreed = null; // the bundled language that the visitor has asked to install

async function show(scroll) {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const { view, options, family } = here();
  const focused = output.contains(document.activeElement) ? document.activeElement : null;
  const lastPanel = panel;
  panel = `${view} ${options.tab ?? ""}`;
  const isNewPanel = panel !== lastPanel;
  keep(controls, VIEWS[view].controls?.({ ...options, family }));
  if (isNewPanel) fill(output);
  main.setAttribute("aria-busy", "true");
  announce("");
  const content = await render(signal).catch(breakdown);
  if (signal.aborted) return;
  fill(output, content);
  main.removeAttribute("aria-busy");
  present(content, { focused, scroll: scroll ?? (isNewPanel ? 0 : isAdjusting ? scrollY : null) });
  isAdjusting = false;
}

async function render(signal) {
  note.textContent = "";
  const dictionary = await chosenDictionary(signal);
  signal.throwIfAborted();
  if (!dictionary) return offerToInstall(picker.value);
  const { view, options, family, problem } = here();
  if (problem) throw new Error(problem);
  amend({ ...options, dictionary: dictionary.name });
  note.textContent = family && !dictionary.has_blocklist ? NO_BLOCKLIST : "";
  suit(controls, dictionary);
  const offered = [...picker.options].map(({ value }) => value);
  const content = await VIEWS[view].render({
    options: { ...without(options, "dictionary"), family },
    dictionary,
    offered,
    signal,
  });
  if (!signal.aborted) suit(content, dictionary);
  return content;
}

function breakdown(error) {
  const afresh = () => go(here().view, picker.value ? {} : { dictionary: null });
  return failure(error, { actions: button("Start afresh", afresh) });
}

/** Focus that was on the old output goes to its successor, or else to the heading. Focus elsewhere stays. */
function present(content, { focused, scroll }) {
  const heading = content.querySelector("h1");
  heading.tabIndex = -1;
  document.title = `${heading.textContent} · Ladder`;
  if (document.activeElement === document.body) {
    const successor = focused && (document.getElementById(focused.id) ?? heading);
    (content.querySelector("[data-focus]") ?? successor)?.focus({ preventScroll: true });
    if (document.activeElement === document.body && focused) heading.focus({ preventScroll: true });
  }
  if (scroll === null) heading.scrollIntoView({ block: "nearest" });
  else scrollTo(0, scroll);
  content.dispatchEvent(new Event("shown"));
}

// The dictionary

/**
 * The address's. One that asks nothing yet takes the visitor's last choice, and any other the server's default.
 * It is null until the visitor agrees to install it.
 */
async function chosenDictionary(signal) {
  const { options } = here();
  const isStored = (name) => stored.some((entry) => entry.name === name);
  // A link may name a dictionary that was made after the list was read.
  if (!stored || (options.dictionary && !isStored(options.dictionary))) await listDictionaries();
  signal.throwIfAborted();
  const last = asksNothing(options, "tab") && isStored(recall("dictionary")) ? recall("dictionary") : null;
  const name = options.dictionary ?? last ?? stored.find((entry) => entry.default)?.name;
  picker.value = name;
  if (!picker.value)
    throw new Error(`This server has no dictionary ${name ? `named “${name}”` : "by default"}. Choose one above.`);
  if (isStored(name)) return openDictionary(name);
  if (name !== agreed) return null;
  note.textContent = `Installing ${name}. That takes some seconds, this once.`;
  const dictionary = await openDictionary(name).finally(() => signal.aborted || (note.textContent = ""));
  await listDictionaries();
  return dictionary;
}

/** To arrow through the list of dictionaries is to choose each in turn, so a choice alone installs nothing. */
function offerToInstall(name) {
  const install = () => {
    agreed = name;
    again();
  };
  return el(
    "section.narrow",
    el("h1", `${name} is not installed yet`),
    el("p.lead", "It comes with Ladder, and takes some seconds to store, this once."),
    el("div.actions", button(`Install ${name}`, install, { class: "primary" })),
  );
}

async function listDictionaries() {
  const [listed, bundled] = await Promise.all([ask("dictionaries"), ask("available")]);
  const installable = bundled.filter((entry) => entry.installable);
  stored = listed;
  const choices = (entries) => entries.map(({ name }) => el("option", { value: name }, name));
  const group = installable.length > 0 && el("optgroup", { label: "Not installed yet" }, choices(installable));
  fill(picker, choices(stored), group).value = here().options.dictionary;
}

function changeDictionary() {
  const { view, options } = here();
  remember("dictionary", picker.value);
  const question = VIEWS[view].typed?.() ?? options;
  go(view, { ...without(question, ...(VIEWS[view].ofOneDictionary ?? [])), dictionary: picker.value });
}

// The masthead

function markTabs() {
  document.getElementById("home").href = link("solve");
  document.getElementById("my-games").href = link("games");
  for (const tab of document.querySelectorAll("#views a")) {
    const isCurrent = tab.dataset.view === here().view;
    tab.ariaCurrent = isCurrent ? "page" : null;
    tab.href = lastPlace(tab.dataset.view);
    tab.onclick = isCurrent ? (event) => event.ctrlKey || event.metaKey : null;
  }
}

function setUpColours() {
  const toggle = document.getElementById("dark");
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

adoptOlderGames();
setUpColours();
for (const type of ["change", "submit"]) controls.addEventListener(type, () => (isAdjusting = type === "change"));
picker.addEventListener("change", changeDictionary);
watch({ onarrive: show, onaddress: markTabs });
