// The Worksheet view's form, and how its choices are written in the address.

import { el } from "../dom.js";
import { choice, field, needs, numbers, ruleToggles, submit, toggle } from "../parts/controls.js";
import { Form } from "../parts/form.js";
import { Graphemes } from "../parts/graphemes.js";
import { pasteArea, readingOf } from "../parts/pasted.js";
import { clueToggle, GRADES, lengthChoice, PossibleChoices, themeChoice } from "../parts/setting.js";
import { asksNothing, go, here, picked, without } from "../state.js";

const KEPT_FROM_A_LINK = ["seed", "date", "language", "avoid", "family", "unique"];
const SOURCES = [
  ["", "Familiar words"],
  ["related", "Related pairs", needs("is_english")],
  ["pairs", "My own pairs"],
  ["words", "My own words"],
  ["phonics", "Phonics chains", needs("has_phonics")],
  ["chains", "Spelling chains"],
];
const SPELLED = ["", "related", "pairs", "words", "chains"];
const NO_PHONICS = "Phonics chains need the bundled English, on a server that has its phonics.";
export const USUAL_NUMBER = 6;
const NUMBERS = [
  ...[1, 2, 3, 4, 6, 8, 10, 12, 20, 30].map((value) => [value, value, { selected: value === USUAL_NUMBER }]),
  ["1 page", "To fill 1 page"],
  ["2 pages", "To fill 2 pages"],
];

/** Controls that only some sources have. */
function onlyFor(sources, ...content) {
  return el("fieldset.some", { "data-sources": sources }, content);
}

export const graphemes = new Graphemes();
const [length, [classic, anagrams]] = [lengthChoice(), ruleToggles()];

/** Once there is a sheet, it follows every change. */
export const form = new Form(
  {
    live: () => !asksNothing(here().options, "dictionary"),
    onanswer: () => go("sheet", question()),
  },
  el(
    "fieldset.card",
    el("legend", "Puzzles"),
    choice("Made from", "source", SOURCES, { onchange: showSource }),
    el("p.hint", { "data-without": "has_phonics", hidden: true }, NO_PHONICS),
    onlyFor([""], themeChoice()),
    onlyFor(
      ["pairs"],
      pasteArea("Pairs, one to a line", "pairs", { required: true, placeholder: "cold warm\nhead tail" }),
    ),
    onlyFor(
      ["words", "chains"],
      pasteArea("Your words", "text", { placeholder: "cat, cot, cog, dog", "data-stands-for": "words" }),
    ),
    onlyFor(
      ["words"],
      toggle("Other words between", "between", "Only the ends need be your words", {
        "data-stands-for": "theme_words",
      }),
    ),
    onlyFor(["chains"], field("Only these letters", "letters", { placeholder: "satpin" })),
    onlyFor(["phonics"], graphemes.element),
    onlyFor(
      ["", "related", "words", "phonics", "chains"],
      choice("How many", "number", NUMBERS),
      length,
      choice("Steps", "steps", numbers("Any", 2, 3, 4, 5, 6, 7, 8, 10)),
    ),
    onlyFor(["", "related", "words"], choice("Grade", "grade", [...GRADES, ["rising", "Rising"]])),
    el("div.toggles", clueToggle(), classic, onlyFor(SPELLED, anagrams)),
  ),
  el(
    "fieldset.card",
    el("legend", "Sheet"),
    field("Title", "title", { maxlength: 200, autocapitalize: "sentences" }),
    choice("First letters given", "given", numbers("None", 1, 2, 3)),
    el(
      "div.toggles",
      toggle("Word bank", "bank", "List the missing words"),
      toggle("Marks", "mark", "Shade each new letter’s box"),
      onlyFor(SPELLED, toggle("Lower case", "lower_case", "Beginners always have it")),
      toggle("Large print", "large_print", "Bigger text and boxes"),
    ),
  ),
  el("div.actions", submit("Make the sheet")),
);
const choices = new PossibleChoices(form);
form.element.classList.add("setter");
form.element.addEventListener("change", narrow);

export function controls(options) {
  const { pages, ramp, words, source = sourceOf(options) } = options;
  const number = pages ? `${pages} page${pages === "1" ? "" : "s"}` : options.number;
  const [letters, taught] = source === "phonics" ? [null, options.letters] : [options.letters];
  // What was pasted for another source waits there, in case that is chosen again.
  const waiting = (name, ...sources) => (sources.includes(source) ? null : form.control(name).value);
  const text = options.text ?? words?.join(", ") ?? waiting("text", "words", "chains");
  const stage = options.stage ?? (taught && "");
  const element = form.show({
    ...options,
    source,
    stage,
    number,
    text,
    pairs: options.pairs ?? waiting("pairs", "pairs"),
    letters,
    taught,
    grade: ramp ? "rising" : options.grade,
  });
  showSource();
  if (!asksNothing(options, "dictionary")) narrow();
  return element;
}

/** Until there is a sheet, the form asks nothing. */
export function typed() {
  return asksNothing(here().options, "dictionary") ? null : question();
}

/** The address has the API's options, and needs `source` only where they do not tell it. */
function question() {
  const { source, grade, number, taught, ...values } = form.values();
  const [ramp, [, pages]] = [grade === "rising", number?.match(/(\d+) page/) ?? []];
  const asked = {
    ...values,
    letters: values.letters ?? taught,
    related: source === "related",
    ramp,
    grade: !ramp && grade,
  };
  return {
    ...picked(here().options, ...KEPT_FROM_A_LINK),
    ...readingOf(here().options, asked, "text", "pairs"),
    ...asked,
    ...(pages ? { pages } : { number }),
    source: source !== sourceOf(asked) && source,
  };
}

function sourceOf({ pairs, text, words, related }) {
  return pairs ? "pairs" : text || words ? "words" : related ? "related" : "";
}

/** What can be had from a source, where that needs no asking. A list of one's own gets advice instead. */
function possibleFrom({ source, ...options }) {
  if (source === "phonics") return { length: options.stage > 2 ? [3, 4, 5] : [3, 4] }; // longer words barely link up
  return ["", "related"].includes(source || sourceOf(options)) ? null : {};
}

function narrow() {
  choices.narrow(question(), possibleFrom(question()));
}

/** The options that this dictionary and each other allow, and a sentence for any that went. */
export async function fitted(options, dictionary) {
  if (options.source !== "phonics" || dictionary.has_phonics) return choices.fitted(options, possibleFrom(options));
  const [rest, more] = await fitted(without(options, "source", "stage", "letters", "focus"), dictionary);
  return [rest, `${NO_PHONICS} ${more}`];
}

function showSource() {
  const source = form.control("source").value;
  for (const group of form.element.querySelectorAll("[data-sources]")) {
    group.hidden = group.disabled = !group.dataset.sources.split(",").includes(source);
  }
  const label = length.querySelector("span");
  const counted = source === "phonics" ? "Sounds" : "Letters";
  if (label.dataset.lettered !== counted) label.textContent = label.dataset.lettered = counted;
  form.control("text").required = source === "words";
}
