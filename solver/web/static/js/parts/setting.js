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

/** Disables each length, par and grade with which the form's other choices would give no puzzle. */
export class PossibleChoices {
  element = el("p.hint", { role: "status" });
  #form;
  #known = new Map();

  constructor(form) {
    this.#form = form;
  }

  /** A choice that another has made impossible goes back to Any. Should the server not say, all are offered. */
  async narrow(isWanted = true) {
    const question = this.#question();
    const possible = isWanted && (await this.#ask(question));
    if (query(question) !== query(this.#question())) return this.narrow(isWanted);
    const selects = NARROWED.map((name) => this.#form.control(name));
    const works = ({ name }, value) =>
      !possible || possible[name].map(String).includes(value) || !TRIED[name].test(value);
    for (const select of selects) for (const one of select.options) one.disabled = !works(select, one.value);
    const stuck = selects.filter((select) => !works(select, select.value));
    const culprit = stuck.find(({ name }) => possible[name].length > 0) ?? stuck[0];
    if (!culprit) return;
    this.element.textContent = `No puzzle has “${labelOf(culprit)}” set to ${culprit.value} with your other choices, so it is now Any.`;
    culprit.value = "";
    await this.narrow();
  }

  #question() {
    const { grade, ...values } = picked(
      this.#form.values(),
      ...NARROWED,
      "theme",
      "related",
      "clues",
      "classic",
      "anagrams",
    );
    const related = values.related || this.#form.control("source")?.value === "related";
    return {
      ...values,
      related,
      grade: TRIED.grade.test(grade) ? grade : null,
      ...picked(here().options, "dictionary", "family"),
    };
  }

  #ask(question) {
    const key = query(question);
    const forget = () => void this.#known.delete(key);
    if (!this.#known.has(key)) this.#known.set(key, ask("puzzle/choices", question).catch(forget));
    return this.#known.get(key);
  }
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
