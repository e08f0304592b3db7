// What is said of words that the dictionary lacks: what may have been meant, and which language has them.

import { el } from "../dom.js";
import { here, link } from "../state.js";
import { change } from "./failure.js";

/** `outside` is as the API gives it. `amended(word, other)` gives the options that put the other in the word's place. */
export async function outsiderNotes(outside = [], { dictionary, offered }, amended) {
  if (outside.length === 0) return null;
  const { view, options } = here();
  const words = outside.map(({ word }) => word);
  const switches = await languageSwitches(words, { dictionary, offered });
  const note = ({ word, suggestions }) => {
    const chip = (other) => el("a.chip", { href: link(view, { ...options, ...amended(word, other) }) }, other);
    const text = [` is not in the dictionary “${dictionary.name}”.`, suggestions.length > 0 && " Did you mean"];
    return el("p.chips", el("span", el("bdi", word), text), suggestions.map(chip));
  };
  return [
    outside.map(note),
    dictionary.what_counts && el("p.hint", dictionary.what_counts),
    switches.length > 0 && el("div.actions", switches),
  ];
}

/** A button for each other language that has those of the words that this dictionary lacks. */
export async function languageSwitches(words, { dictionary, offered }) {
  const { languages } = await dictionary.ask("outsiders", { words }).catch(() => ({ languages: [] }));
  return languages
    .filter((name) => offered.includes(name))
    .map((name) => change(`Switch to ${name}`, { dictionary: name }, { class: "primary" }));
}

/** A word that the dictionary lacks is in no ladder, so it can be neither avoided nor passed through. */
export async function typosIn(name, words = [], visit) {
  if (words.length === 0) return null;
  const { outside, spelled } = await visit.dictionary.ask("outsiders", { words, family: true }).catch(() => ({}));
  const mended = (word, other) => ({ [name]: spelled.map((each) => (each === word ? other : each)) });
  return outsiderNotes(outside, { ...visit, offered: [] }, mended);
}

/** For a view whose question has a `start` and a `goal`, given the start as the dictionary spells it. */
export function asAnEnd(start) {
  return (word, other) => ({ [word === start ? "start" : "goal"]: other });
}
