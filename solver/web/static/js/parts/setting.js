// What Play and Worksheet share: the choices that steer a puzzle, and the notices that one may need.

import { ask } from "../api.js";
import { el } from "../dom.js";
import { picked, without } from "../state.js";
import { aside, choice, depending, needs, numbers, toggle } from "./controls.js";

const OF_ENGLISH = ["theme", "related", "clues"];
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
