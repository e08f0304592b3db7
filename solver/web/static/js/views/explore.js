// Explore: a word's neighbourhood, racks, patterns, minimal pairs, measures, and the dictionary's records and figures.

import { el } from "../dom.js";
import { failure } from "../parts/failure.js";
import { here, lastPlace } from "../state.js";
import { figures, records } from "./figures.js";
import { neighbours, pattern, rack } from "./lookups.js";
import { measure } from "./measure.js";
import { pairs } from "./pairs.js";

// Each has a `label`, a `form`, and a `render` as a view's. The first needs no name in the address.
const TABS = new Map(Object.entries({ "": neighbours, rack, pattern, pairs, measure, records, figures }));

const links = new Map([...TABS].map(([name, { label }]) => [name, el("a", label)]));
const nav = el("nav.tabs", { "aria-label": "Explore" }, [...links.values()]);

export const explore = { controls, typed, render, ofOneDictionary: ["offset", "a", "b"] };

function nameOf({ tab }) {
  return TABS.has(tab) ? tab : "";
}

function controls(options) {
  for (const [name, anchor] of links) {
    anchor.href = lastPlace("explore", name);
    anchor.ariaCurrent = name === nameOf(options) ? "page" : null;
  }
  return [nav, TABS.get(nameOf(options)).form.show(options)];
}

function typed() {
  const { options } = here();
  return { ...options, ...TABS.get(nameOf(options)).form.values() };
}

async function render(visit) {
  controls(visit.options); // the address names its dictionary by now
  return el("section", await TABS.get(nameOf(visit.options)).render(visit).catch(failure));
}
