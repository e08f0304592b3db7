// The Worksheet view's form, and how its choices are written in the address.

import { el } from "../dom.js";
import { area, choice, field, needs, numbers, ruleToggles, submit, toggle } from "../parts/controls.js";
import { Form, LIST } from "../parts/form.js";
import { titleIn } from "../parts/pasted.js";
import { clueToggle, GRADES, lengthChoice, themeChoice } from "../parts/setting.js";
import { go, here, picked } from "../state.js";

const KEPT_FROM_A_LINK = ["seed", "date", "language", "avoid", "family", "unique"];
const SOURCES = [
  ["", "Familiar words"],
  ["related", "Related pairs", needs("is_english")],
  ["pairs", "My own pairs"],
  ["words", "My own words"],
  ["chains", "Spelling chains"],
];
export const USUAL_NUMBER = 6;

/** Controls that only some sources have. */
function onlyFor(sources, ...content) {
  return el("fieldset.some", { "data-sources": sources }, content);
}

export const form = new Form(
  {
    onanswer: (values) => go("sheet", { ...picked(here().options, ...KEPT_FROM_A_LINK), ...inAddress(titled(values)) }),
  },
  el(
    "fieldset.card",
    el("legend", "Puzzles"),
    choice("Made from", "source", SOURCES, { onchange: showSource }),
    onlyFor([""], themeChoice()),
    onlyFor(["pairs"], area("Pairs, one to a line", "pairs", { required: true, placeholder: "cold warm\nhead tail" })),
    onlyFor(["words", "chains"], area("Your words", "words", { ...LIST, placeholder: "cat, cot, cog, dog, dot, hot" })),
    onlyFor(["words"], toggle("Other words between", "between", "Only the ends need be your words")),
    onlyFor(["chains"], field("Only these letters", "letters", { placeholder: "satpin" })),
    onlyFor(
      ["", "related", "words", "chains"],
      choice(
        "How many",
        "number",
        [1, 2, 3, 4, 6, 8, 10, 12, 20, 30].map((value) => [value, value, { selected: value === USUAL_NUMBER }]),
      ),
      lengthChoice(),
      choice("Steps", "steps", numbers("Any", 2, 3, 4, 5, 6, 7, 8, 10)),
    ),
    onlyFor(["", "related", "words"], choice("Grade", "grade", [...GRADES, ["rising", "Rising"]])),
    el("div.toggles", clueToggle(), ruleToggles()),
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
      toggle("Lower case", "lower_case", "Small letters in the boxes"),
      toggle("Large print", "large_print", "Bigger text and boxes"),
    ),
  ),
  el("div.actions", submit("Make the sheet")),
);
form.element.classList.add("setter");

export function controls(options) {
  const element = form.show({ ...options, source: sourceOf(options), grade: options.ramp ? "rising" : options.grade });
  showSource();
  return element;
}

function showSource() {
  const source = form.control("source").value;
  for (const group of form.element.querySelectorAll("[data-sources]")) {
    group.hidden = group.disabled = !group.dataset.sources.split(",").includes(source);
  }
  form.control("words").required = source === "words";
}

/** The address has the API's options, and needs `source` only for chains. */
function inAddress({ source, grade, ...values }) {
  const ramp = grade === "rising";
  return {
    ...values,
    source: source === "chains" && source,
    related: source === "related",
    ramp,
    grade: !ramp && grade,
  };
}

/** A title that was pasted with the pairs moves to its own field. */
function titled(values) {
  const title = values.pairs && !values.title && titleIn(values.pairs);
  return title ? { ...values, title: title.trim(), pairs: values.pairs.replace(title, "").trim() } : values;
}

function sourceOf(options) {
  return options.source ?? ["pairs", "words", "related"].find((name) => options[name]) ?? "";
}
