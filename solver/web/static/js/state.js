// The address says what is shown, as in #solve?start=cold&goal=warm, with the API's names for options.
// The browser's tab keeps where each view was left.

import { recall, remember } from "./storage.js";

const VIEWS = ["solve", "play", "duel", "sheet", "explore", "games"];
const FAMILY_GAMES = ["play", "duel", "sheet"]; // the other views share one switch
const OF_ONE_DICTIONARY = ["play", "duel"];
const LISTS = ["avoid", "via", "words", "hinted"];
const NUMBERS = listed("length steps number pages stage nth target top limit offset given");
const FLAGS = listed(`
  classic anagrams family strict all count random longest exact exact_accents by_sound merge_homophones related clues unique ramp
  fresh resigned shown clued between bank mark lower_case large_print
`);
const [ON, OFF] = [/^(|1|true|t|yes|y|on)$/i, /^(0|false|f|no|n|off)$/i];

let listeners = null;
let entry = null;

// The address

/** `options` are read as the API reads them, and `problem` says what it would refuse. */
export function here() {
  const [name, ...rest] = location.hash.slice(1).split("?");
  const view = VIEWS.includes(name) ? name : VIEWS[0];
  const options = {};
  let problem = null;
  for (const [option, text] of new URLSearchParams(rest.join("?"))) {
    if (LISTS.includes(option)) options[option] = [...(options[option] ?? []), ...listed(text)];
    else if (Object.hasOwn(options, option)) problem = `The address gives ${option} twice. Give it once.`;
    else if (NUMBERS.includes(option) && !/^\d*$/.test(text))
      problem = `The address gives ${option} as “${text}”. Give a whole number.`;
    else if (!FLAGS.includes(option)) options[option] = text || undefined;
    else if (ON.test(text) || OFF.test(text)) options[option] = ON.test(text);
    else problem = `The address gives ${option} as “${text}”. Give 1 or 0.`;
  }
  return { view, options, problem, family: options.family ?? familyByDefault(view) };
}

/** A link in the present dictionary. It states Family wherever a reader might otherwise get the other setting. */
export function link(view, options = {}) {
  const { dictionary = here().options.dictionary, family = familyByDefault(view) } = options;
  const isBlank = asksNothing(options, "dictionary", "tab") && !(family || familyByDefault(view) || recall("family"));
  const isPlain = FAMILY_GAMES.includes(view) ? family : isBlank;
  const text = query(Object.assign({ dictionary }, options, { dictionary, family: isPlain ? null : family }));
  return text ? `#${view}?${text}` : `#${view}`;
}

export function fullLink(view, options) {
  return new URL(link(view, options), location.href).href;
}

/** Options as a query string. Those that are empty or off are left out, but for `family`, which may be on by default. */
export function query(options) {
  const given = Object.entries(options)
    .filter(([name, value]) => value != null && String(value) !== "" && (value !== false || name === "family"))
    .map(([name, value]) => [name, typeof value === "boolean" ? Number(value) : value]);
  return new URLSearchParams(given).toString().replaceAll("%2C", ",");
}

export function go(view, options) {
  const target = link(view, options);
  if (target !== location.hash) history.pushState(null, "", target);
  arrive();
}

/** Show the same address afresh. */
export function again() {
  arrive();
}

/** Change the address without showing it afresh, or making a stop for the Back button. */
export function amend(options) {
  history.replaceState(history.state, "", link(here().view, options));
  notePlace();
}

/** Where a view, or one of its tabs, was left. A game that was without Family gets it if that is now on. */
export function lastPlace(view, tab) {
  const { family, ...options } = recall(placeKey(view, tab), "session") ?? { tab };
  return link(view, FAMILY_GAMES.includes(view) && !familyByDefault("solve") ? { ...options, family } : options);
}

export function chooseFamily(isOn) {
  remember("family", isOn);
  remember("family", isOn, "session");
}

/** `onarrive` is given the scroll to restore, if this is a return. `onaddress` hears of amendments too. */
export function watch({ onarrive, onaddress }) {
  listeners = { onarrive, onaddress };
  history.scrollRestoration = "manual"; // the browser would restore it before the view is there
  addEventListener("popstate", arrive);
  addEventListener("pagehide", noteScroll);
  arrive();
}

/** Each stop of the Back button has a number, under which its scroll is kept. */
function arrive() {
  noteScroll();
  const scroll = history.state === entry ? null : recall(["scroll", history.state], "session");
  entry = history.state ?? Math.random();
  history.replaceState(entry, "");
  notePlace();
  listeners.onarrive(scroll);
}

function noteScroll() {
  if (entry) remember(["scroll", entry], scrollY, "session");
}

function notePlace() {
  const { view, options, family } = here();
  if (!FAMILY_GAMES.includes(view)) remember("family", family, "session");
  for (const tab of [null, options.tab ?? ""]) remember(placeKey(view, tab), without(options, "dictionary"), "session");
  listeners.onaddress();
}

function placeKey(view, tab) {
  return ["place", view, tab, OF_ONE_DICTIONARY.includes(view) && here().options.dictionary];
}

/** Outside the games it is as this tab last had it, or else as the visitor last chose. */
function familyByDefault(view) {
  return FAMILY_GAMES.includes(view) || Boolean(recall("family", "session") ?? recall("family"));
}

export function listed(text) {
  return (text ?? "").split(/[\s,]+/).filter(Boolean);
}

/** The named options only. */
export function picked(options, ...names) {
  return Object.fromEntries(names.filter((name) => options[name] != null).map((name) => [name, options[name]]));
}

export function without(options, ...names) {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));
}

/** Whether there are no options but Family, which is a setting, and any others named. */
export function asksNothing(options, ...others) {
  return Object.keys(without(options, "family", ...others)).length === 0;
}

export function newSeed() {
  return 1 + Math.floor(Math.random() * 999_999);
}
