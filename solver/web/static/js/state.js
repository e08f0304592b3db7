// All that the page knows. The address says what is shown, as in #solve?start=cold&goal=warm, with the API's
// names for options. The browser keeps settings and puzzles in progress. Nothing else touches either.

const VIEWS = ["solve", "play", "duel", "sheet", "explore"];
const FAMILY_BY_DEFAULT = ["play", "duel", "sheet"];
const LISTS = ["avoid", "via", "words", "hinted"];
const FLAGS = [
  "classic", "anagrams", "family", "strict", "all", "count", "random", "longest", "exact", "exact_accents",
  "related", "clues", "unique", "ramp", "resigned", "shown", "between", "bank", "mark", "lower_case", "large_print",
];
const [ON, OFF] = [/^(|1|true|t|yes|y|on)$/i, /^(0|false|f|no|n|off)$/i];

const lastPlaces = new Map();
const scrolls = new Map();
const unstored = new Map();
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
    else if (!FLAGS.includes(option)) options[option] = text || undefined;
    else if (ON.test(text) || OFF.test(text)) options[option] = ON.test(text);
    else problem = `The address gives ${option} as “${text}”. Give 1 or 0.`;
  }
  return { view, options, problem, family: options.family ?? familyByDefault(view) };
}

/** A link that keeps the present dictionary, and Family if that is on, unless it is given others. */
export function link(view, options = {}) {
  const now = here().options;
  const family = options.family ?? (now.family || undefined);
  const dictionary = "dictionary" in options ? options.dictionary : now.dictionary;
  const stated = family === false && !familyByDefault(view) ? undefined : family;
  const text = query(Object.assign({ dictionary }, options, { dictionary, family: stated }));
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

/** Change the address without showing it afresh, or making a stop for the Back button. */
export function amend(options) {
  history.replaceState(history.state, "", link(here().view, options));
  notePlace();
}

/** Where a view, or one of its tabs, was left. Family is as it is now, except in a game that was set without it. */
export function lastPlace(view, tab) {
  const { family, ...options } = lastPlaces.get(placeKey(view, tab)) ?? { tab };
  return link(view, FAMILY_BY_DEFAULT.includes(view) ? { ...options, family } : options);
}

/** `onarrive` is given the scroll to restore, if this is a return. `onaddress` hears of amendments too. */
export function watch({ onarrive, onaddress }) {
  listeners = { onarrive, onaddress };
  history.scrollRestoration = "manual"; // the browser would restore it before the view is there
  addEventListener("popstate", arrive);
  arrive();
}

function arrive() {
  if (entry) scrolls.set(entry, scrollY);
  const scroll = history.state === entry ? undefined : scrolls.get(history.state);
  entry = history.state ?? Math.random();
  history.replaceState(entry, "");
  notePlace();
  listeners.onarrive(scroll);
}

function notePlace() {
  const { view, options } = here();
  lastPlaces.set(placeKey(view), options).set(placeKey(view, options.tab ?? ""), options);
  listeners.onaddress();
}

function placeKey(view, tab) {
  return JSON.stringify([here().options.dictionary, view, tab]);
}

function familyByDefault(view) {
  return FAMILY_BY_DEFAULT.includes(view) || Boolean(recall("family"));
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

export function newSeed() {
  return 1 + Math.floor(Math.random() * 999_999);
}

// The browser's storage. Where it is blocked, things last for this visit only.

export function recall(key) {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(`ladder ${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`ladder ${key}`, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}

/** A puzzle's saved progress. `seen` says that its answer has been shown. */
export function savedGame(key) {
  const { words, hinted, resigned, shown, seen } = recall(key) ?? {};
  return { words: listed(words), hinted: listed(hinted), resigned, shown, seen: seen || resigned };
}

export function saveGame(key, changes) {
  const game = { ...savedGame(key), ...changes };
  remember(key, { ...game, words: game.words.join(), hinted: game.hinted.join() });
}
