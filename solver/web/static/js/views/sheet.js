// Worksheet: a teacher or a setter chooses puzzles, sees the sheet and prints it.

import { el } from "../dom.js";
import { aside, button, copyButton, failure, heading } from "../parts/controls.js";
import { paper } from "../parts/paper.js";
import { pastedWords } from "../parts/pasted.js";
import { familiarityNotice, offerThemes, servable } from "../parts/setting.js";
import { amend, asksNothing, fullLink, go, here, link, newSeed, picked, without } from "../state.js";
import { counted } from "../wording.js";
import { controls, form, USUAL_NUMBER } from "./sheet-form.js";

const LOOKS = ["title", "bank", "given", "mark", "lower_case", "large_print", "language"];
const WORDS_NAMED = 20;

export const sheet = { controls, render };

async function render({ options: asked, dictionary, signal }) {
  await offerThemes(form);
  if (asksNothing(asked)) return welcome();
  const [servedOptions, unserved] = servable(asked, dictionary);
  const options = { ...servedOptions, seed: asked.seed ?? (asked.date ? undefined : newSeed()) };
  signal.throwIfAborted();
  amend({ ...here().options, seed: options.seed });
  try {
    return sheetOf(await exercises(options, dictionary), options, dictionary, unserved);
  } catch (error) {
    const isImpossible = ["impossible", "gave_up"].includes(error.kind);
    const isOfOwnWords = isImpossible && options.words && !options.source && !options.between;
    return failure(error, isOfOwnWords && change("Let other words come between", { between: true }));
  }
}

/** A frame cannot say what went wrong, so the puzzles are asked for first. The seed gives the frame the same ones. */
async function exercises(options, dictionary) {
  const question = {
    ...without(options, "source", "between"),
    number: options.number ?? (options.pairs ? null : USUAL_NUMBER),
  };
  if (options.between) Object.assign(question, { words: null, theme_words: options.words });
  const attempt = (changes, shortfall) =>
    dictionary.request(options.source ? "chain" : "puzzle", without({ ...question, ...changes }, ...LOOKS)).then(
      (reply) => ({ ...reply, question: { ...question, ...changes }, shortfall }),
      (error) => {
        const [name, value] = lessThatWorks(error, options);
        if (!name || name in changes) throw error;
        return attempt({ ...changes, [name]: value }, name === "steps" ? shortfall : error);
      },
    );
  return attempt({});
}

/** The pairs that can be set, or the server's advice: to make fewer or, with "Any" steps, shorter chains. */
function lessThatWorks({ found = [], remedies = [] }, options) {
  if (options.pairs)
    return found.length > 0 ? ["pairs", found.map(({ start, goal }) => `${start}-${goal}`).join()] : [];
  const names = options.source && !options.steps ? ["number", "steps"] : ["number"];
  const { option, value } = remedies.find(({ option, value }) => value && names.includes(option)) ?? {};
  return [option, value];
}

function sheetOf({ answer, unknown, question, shortfall }, options, dictionary, unserved) {
  const [route, noun] = options.source ? ["chain/worksheet", "chain"] : ["worksheet", "puzzle"];
  const address = dictionary.address(route, question);
  const printing = button("Print", () => print(), { class: "primary", disabled: true });
  return el(
    "section",
    heading(counted(answer.length, noun), ", with an answer key"),
    unserved,
    shortfall && aside(options.pairs ? shortfall.message : `No more ${noun}s could be made with these choices.`),
    options.words
      ? unusedWords(options.words, answer, unknown)
      : !options.pairs && familiarityNotice(answer, dictionary),
    !options.family &&
      aside(
        "Words unfit for a classroom may appear. ",
        dictionary.has_blocklist && change("Leave them out", { family: true }),
      ),
    el(
      "div.actions",
      printing,
      options.words && !options.source && !options.between && change("Let other words come between", { between: true }),
      !options.pairs && change(`Other ${noun}s`, { seed: newSeed() }, { id: "others" }),
      copyButton("Copy link", fullLink("sheet", here().options)),
      el("a.button", { href: address, target: "_blank" }, "Open by itself"),
    ),
    !options.source && playLinks(answer, options),
    paper(address, () => (printing.disabled = false)),
  );
}

/** What a teacher gave, but will not find on the sheet. */
function unusedWords(words, exercises, unknown) {
  const used = new Set(exercises.flatMap((exercise) => exercise.solution ?? exercise.words));
  const pasted = pastedWords(form.control("words").value);
  const unused = words.filter((word) => !used.has(word.toLowerCase()) && !unknown.includes(word.toLowerCase()));
  const lines = [
    String(pasted.words) === String(words) &&
      pasted.leftOut.length > 0 &&
      `Not single words, so left out: ${pasted.leftOut.join(", ")}.`,
    unknown.length > 0 && `Not in the dictionary: ${unknown.join(", ")}.`,
    unused.length > 0 &&
      `Not on this sheet: ${unused.slice(0, WORDS_NAMED).join(", ")}${unused.length > WORDS_NAMED ? ", and more" : ""}.`,
  ].filter(Boolean);
  return lines.length > 0 && aside(lines.join("\n"));
}

function change(label, changes, more) {
  return button(label, () => go("sheet", { ...here().options, ...changes }), more);
}

function welcome() {
  return el(
    "section.narrow",
    el("h1", "Worksheets to print"),
    el(
      "p.lead",
      "Choose a theme, or paste your own pairs or the week’s words. The sheet appears here, with an answer key.",
    ),
  );
}

function playLinks(puzzles, options) {
  const rules = picked(options, "classic", "anagrams", "clues", "family", "avoid");
  const chip = ({ start, goal }) =>
    el("li", el("a.chip", { href: link("play", { start, goal, ...rules }) }, el("bdi", start), "→", el("bdi", goal)));
  return el("details.drawer", el("summary", "Links to play them on screen"), el("ul.chips", puzzles.map(chip)));
}
