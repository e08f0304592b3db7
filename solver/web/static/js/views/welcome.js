// What Solve shows before it is asked anything: a ladder in the dictionary's own words.

import { el } from "../dom.js";
import { ladder } from "../parts/tiles.js";
import { listed } from "../state.js";

/** By the dictionary's language, or its unit if that is no letter. */
const EXAMPLES = {
  en: "head heal teal tell tall tail",
  ru: "коза кола пола полк волк",
  es: "gato gano gana rana",
  fr: "jour joue joie soie soir",
  de: "kalt halt hart wart warm",
  pt: "bola bala cala casa",
  it: "sole sola sala sana lana luna",
  sound: "cat caught core door dog",
  grapheme: "ship shape shake cake",
};

export async function welcome(dictionary) {
  const words = await example(dictionary).catch(() => []);
  return el(
    "div.narrow",
    el("h1", `One ${dictionary.unit} at a time`),
    el("p.lead", "Give two words, and get the shortest way between them. ", dictionary.what_counts),
    words.length > 0 && ladder(words, dictionary),
    words.join(" ") === EXAMPLES.en && el("p.hint", "Lewis Carroll’s own example, from 1879."),
  );
}

/** A dictionary that lacks the usual words shows a puzzle of its own. */
async function example(dictionary) {
  const usual = listed(EXAMPLES[dictionary.unit] ?? EXAMPLES[dictionary.is_english ? "en" : dictionary.language]);
  const isValid = usual.length > 0 && (await dictionary.ask("check", { words: usual })).valid;
  const words = isValid ? usual : (await dictionary.ask("puzzle", { seed: 1 }))[0].solution;
  await dictionary.letters.fetch(words);
  return words;
}
