// What Play and Worksheet share: the choices that steer a puzzle, and the notices that one may need.

import { ask } from "../api.js";
import { el } from "../dom.js";
import { here, picked, query, without } from "../state.js";
import { aside, choice, depending, labelOf, needs, numbers, toggle } from "./controls.js";

const OF_ENGLISH = ["theme", "related", "clues"];
/** The values of each option that the server tries. */
const TRIED = { steps: /^([2-9]|10)$/, grade: /^(beginner|easy|medium|hard)$/, length: /^[3-7]$/ };
const NARROWED = Object.keys(TRIED);
let themes = null;

export const GRADES = [
  ["", "Any"],
  ["beginner", "Beginner"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

export function themeChoice() {
  return choice("Theme", "theme", [["", "Any words"]], needs("is_english"));
}

/** The bundled themes are the same for every dictionary, so they are asked for once. */
export async function offerThemes(form) {
  themes ??= await ask("themes");
  const select = form.control("theme");
  const offered = [...select.options].map(({ value }) => value);
  for (const { name } of themes) if (!offered.includes(name)) select.add(el("option", { value: name }, name));
}

export function lengthChoice() {
  return choice("Letters", "length", numbers("Any", 3, 4, 5, 6, 7));
}

export function clueToggle() {
  const help = depending("is_english", "One for each word", "In English only");
  return toggle("Clues", "clues", help, needs("is_english"));
}

/** Knows which lengths, pars and grades would give a puzzle, given a form's other choices. */
export class PossibleChoices {
  #form;
  #known = new Map();
  #latest = null;

  constructor(form) {
    this.#form = form;
  }

  /** Disable the others. `possible` may say which are left, in the server's place. */
  async narrow(options, possible) {
    const asked = (this.#latest = options);
    possible ??= await this.#ask(options);
    for (const name of asked === this.#latest ? NARROWED : []) {
      for (const one of this.#form.control(name).options) one.disabled = !works(possible, name, one.value);
    }
  }

  /** The options less any choice that the others have made impossible, and a sentence for each that went. */
  async fitted(options, possible) {
    const known = possible ?? (NARROWED.some((name) => options[name]) ? await this.#ask(options) : {});
    const stuck = NARROWED.filter((name) => !works(known, name, options[name]));
    const culprit = stuck.find((name) => known[name].length > 0) ?? stuck[0];
    if (!culprit) return [options, ""];
    const [rest, more] = await this.fitted(without(options, culprit), possible);
    const label = labelOf(this.#form.control(culprit));
    return [rest, `With your other choices “${label}” cannot be ${options[culprit]}, so it is now Any. ${more}`];
  }

  /** Should the server not say, all are offered. */
  #ask(options) {
    const steering = picked(options, ...NARROWED, "theme", "related", "clues", "classic", "anagrams");
    const question = { ...steering, ...picked(here().options, "dictionary", "family") };
    const key = query(question);
    const forget = () => (this.#known.delete(key), {});
    if (!this.#known.has(key)) this.#known.set(key, ask("puzzle/choices", question).catch(forget));
    return this.#known.get(key);
  }
}

function works(possible, name, value) {
  return !possible[name] || !TRIED[name].test(value) || possible[name].map(String).includes(value);
}

/** The options that this dictionary can serve, and a notice if that is not all of them. */
export function servable(options, dictionary) {
  if (dictionary.is_english || !Object.values(picked(options, ...OF_ENGLISH)).some(Boolean)) return [options, null];
  return [
    without(options, ...OF_ENGLISH),
    aside("Themes, related pairs and clues are in English only, so there are none here."),
  ];
}

export function familiarityNotice(puzzles, dictionary) {
  if (puzzles.some(({ familiar }) => familiar === false))
    return aside("Familiar words were not enough, so some are rarer.");
  const isRanked = dictionary.has_frequencies || dictionary.is_english;
  return !isRanked && aside("This dictionary does not say which words are common, so rare ones may appear.");
}
