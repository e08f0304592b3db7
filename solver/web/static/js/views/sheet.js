// Worksheet: a teacher or a setter chooses puzzles, sees the sheet and prints it.

import { el } from "../dom.js";
import { area, button, choice, copyButton, failure, field, heading, needs, numbers, ruleToggles, submit, toggle } from "../parts/controls.js";
import { Form, LIST } from "../parts/form.js";
import { aside, clueToggle, GRADES, lengthChoice, offerThemes, servable, themeChoice, unrankedNotice } from "../parts/setting.js";
import { amend, fullLink, go, here, link, newSeed, picked, without } from "../state.js";
import { counted } from "../wording.js";

const LOOKS = ["title", "bank", "given", "mark", "lower_case", "large_print", "language"];
const SOURCES = [
  ["", "Familiar words"],
  ["related", "Related pairs", needs("is_english")],
  ["pairs", "My own pairs"],
  ["words", "My own words"],
  ["chains", "Spelling chains"],
];
const USUAL_NUMBER = 6;

/** Controls that only some sources have. */
function onlyFor(sources, ...content) {
  return el("fieldset.some", { "data-sources": sources }, content);
}

const form = new Form(
  { onanswer: (values) => go("sheet", { ...picked(here().options, "seed"), ...inAddress(values) }) },
  el("fieldset.card",
    el("legend", "Puzzles"),
    choice("Made from", "source", SOURCES, { onchange: showSource }),
    onlyFor([""], themeChoice()),
    onlyFor(["pairs"], area("Pairs, one to a line", "pairs", { required: true, placeholder: "cold warm\nhead tail" })),
    onlyFor(["words", "chains"], area("Your words", "words", { ...LIST, placeholder: "cat, cot, cog, dog, dot, hot" })),
    onlyFor(["words"], toggle("Other words between", "between", "Only the ends need be your words")),
    onlyFor(["chains"], field("Only these letters", "letters", { placeholder: "satpin" })),
    onlyFor(["", "related", "words", "chains"],
      choice("How many", "number", [1, 2, 3, 4, 6, 8, 10, 12, 20, 30].map((value) => [value, value, { selected: value === USUAL_NUMBER }])),
      lengthChoice(),
      choice("Steps", "steps", numbers("Any", 2, 3, 4, 5, 6, 7, 8, 10))),
    onlyFor(["", "related", "words"], choice("Grade", "grade", [...GRADES, ["rising", "Rising"]])),
    el("div.toggles", clueToggle(), ruleToggles())),
  el("fieldset.card",
    el("legend", "Sheet"),
    field("Title", "title", { maxlength: 200, autocapitalize: "sentences" }),
    choice("First letters given", "given", numbers("None", 1, 2, 3)),
    el("div.toggles",
      toggle("Word bank", "bank", "List the missing words"),
      toggle("Marks", "mark", "Shade each new letter’s box"),
      toggle("Lower case", "lower_case", "Small letters in the boxes"),
      toggle("Large print", "large_print", "Bigger text and boxes"))),
  el("div.actions", submit("Make the sheet")),
);
form.element.classList.add("setter");

export const sheet = { controls, render };

function controls(options) {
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
  return { ...values, source: source === "chains" && source, related: source === "related", ramp, grade: !ramp && grade };
}

function sourceOf(options) {
  return options.source ?? ["pairs", "words", "related"].find((name) => options[name]) ?? "";
}

async function render({ options: asked, dictionary, signal }) {
  await offerThemes(form);
  if (Object.keys(without(asked, "family")).length === 0) return welcome();
  const [servedOptions, unserved] = servable(asked, dictionary);
  const options = { ...servedOptions, seed: asked.seed ?? (asked.date ? undefined : newSeed()) };
  signal.throwIfAborted();
  amend({ ...here().options, seed: options.seed });
  const [route, sheetRoute, noun] = options.source === "chains" ? ["chain", "chain/worksheet", "chain"] : ["puzzle", "worksheet", "puzzle"];
  const question = { ...without(options, "source", "between"), number: options.number ?? (options.pairs ? null : USUAL_NUMBER) };
  if (options.between) Object.assign(question, { words: null, theme_words: options.words });
  try {
    // A frame cannot say what went wrong, so the puzzles are asked for first. The seed gives the frame the same ones.
    const { answer, note } = await dictionary.request(route, without(question, ...LOOKS));
    const frame = sheetFrame(dictionary.address(sheetRoute, question), signal);
    const isNarrow = route === "puzzle" && options.words && !options.between && answer.some(({ par }) => par === 1);
    return el("section",
      heading(counted(answer.length, noun), ", with an answer key"),
      unserved,
      note && aside(note),
      !options.pairs && !options.words && unrankedNotice(dictionary),
      el("div.actions",
        button("Print", () => frame.contentWindow.print(), { class: "primary" }),
        isNarrow && letOthersBetween(),
        !options.pairs && button(`Other ${noun}s`, () => go("sheet", { ...here().options, seed: newSeed() }), { id: "others" }),
        copyButton("Copy link", fullLink("sheet", here().options)),
        el("a.button", { href: frame.src, target: "_blank" }, "Open by itself")),
      route === "puzzle" && playLinks(answer, options),
      frame);
  } catch (error) {
    const couldWiden = route === "puzzle" && options.words && !options.between && error.kind !== "bad_input";
    return failure(error, couldWiden && letOthersBetween());
  }
}

function welcome() {
  return el("section.narrow",
    el("h1", "Worksheets to print"),
    el("p.lead", "Choose a theme, or paste your own pairs or the week’s words. The sheet appears here, with an answer key."));
}

function letOthersBetween() {
  return button("Let other words come between", () => go("sheet", { ...here().options, between: true }));
}

function sheetFrame(src, signal) {
  const onload = () => {
    const page = frame.contentDocument;
    if (page?.contentType !== "text/html") return frame.replaceWith(aside("The sheet could not be fetched. Make it again."));
    new ResizeObserver(() => (frame.style.height = `${page.documentElement.offsetHeight + 2}px`)).observe(page.documentElement);
  };
  const frame = el("iframe.sheet", { src, title: "The worksheet", onload });
  const printInstead = (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || !frame.contentWindow) return;
    event.preventDefault();
    frame.contentWindow.print();
  };
  addEventListener("keydown", printInstead, { signal });
  return frame;
}

function playLinks(puzzles, options) {
  const rules = picked(options, "classic", "anagrams", "clues");
  const chip = ({ start, goal }) =>
    el("li", el("a.chip", { href: link("play", { start, goal, ...rules }) }, el("bdi", start), "→", el("bdi", goal)));
  return el("details.drawer", el("summary", "Links to play them on screen"), el("ul.chips", puzzles.map(chip)));
}
