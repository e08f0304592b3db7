// Worksheet: a teacher or a setter chooses puzzles, sees the sheet and prints it.

import { el } from "../dom.js";
import { aside, copyButton, heading } from "../parts/controls.js";
import { change, explained, failure } from "../parts/failure.js";
import { languageSwitches } from "../parts/outsiders.js";
import { paper } from "../parts/paper.js";
import { pasted, READING, taken } from "../parts/pasted.js";
import { familiarityNotice, offerThemes, servable } from "../parts/setting.js";
import { amend, asksNothing, fullLink, here, link, newSeed, picked, without } from "../state.js";
import { counted } from "../wording.js";
import { controls, fitted, form, graphemes, typed, USUAL_NUMBER } from "./sheet-form.js";

const LOOKS = ["title", "bank", "given", "mark", "lower_case", "large_print", "language", "pages"];
const OF_THE_PAGE = ["source", "between", "text", ...READING];
const WORDS_NAMED = 20;

export const sheet = { controls, typed, render };

async function render({ options: asked, dictionary, offered, signal }) {
  await Promise.all([offerThemes(form), graphemes.show(asked)]);
  const lacksText = ["pairs", "words"].includes(asked.source) && !(asked.pairs || asked.text || asked.words);
  if (asksNothing(asked) || lacksText) return welcome();
  const [served, unserved] = servable(asked, dictionary);
  const [fit, dropped] = await fitted(served, dictionary);
  const options = { ...fit, seed: asked.seed ?? (asked.date ? undefined : newSeed()) };
  signal.throwIfAborted();
  amend(options);
  if (unserved || dropped) controls(options);
  const notices = [unserved, dropped && aside(dropped)];
  let read = null;
  try {
    read = await readText(options, dictionary);
    const made = await exercises(questionOf(options, read), options, dictionary);
    return el("section", sheetOf(made, options, dictionary, signal, [read && taken(read), notices]));
  } catch (error) {
    const mayLoosen = ["impossible", "gave_up"].includes(error.kind) && canGoBetween(options);
    const words = read ? [...read.words, ...read.pairs.flat()].slice(0, WORDS_NAMED) : [];
    const switches = words.length > 0 && (await languageSwitches(words, { dictionary, offered }));
    return el("section", failure(error, { actions: [switches, mayLoosen && between()] }), read && taken(read));
  }
}

function isOfChains({ source }) {
  return ["chains", "phonics"].includes(source);
}

function canGoBetween(options) {
  return (options.text || options.words) && !isOfChains(options) && !options.between;
}

function between() {
  return change("Let other words come between", { between: true });
}

async function readText(options, dictionary) {
  const text = options.pairs ?? options.text;
  return text && dictionary.ask("read", { ...pasted(text, options), pairs: Boolean(options.pairs) });
}

/** In the API's terms. */
function questionOf(options, read) {
  const words = read?.words ?? options.words;
  const isStaged = options.source === "phonics" && !options.letters;
  return {
    ...without(options, ...OF_THE_PAGE),
    ...(options.between ? { words: null, theme_words: words } : { words }),
    pairs: inline(read?.pairs ?? []),
    title: options.title ?? read?.title,
    stage: options.stage ?? (isStaged ? 1 : null),
    number: options.pairs || options.pages ? null : (options.number ?? USUAL_NUMBER),
  };
}

function inline(pairs) {
  return pairs.map((pair) => pair.join("-")).join();
}

/**
 * A frame cannot say what went wrong, so the puzzles are asked for first. The seed gives the frame the same ones.
 * Where fewer can be had, it takes those, and keeps the `shortfall` to show.
 */
async function exercises(question, options, dictionary, changes = {}, shortfall = null) {
  const asked = { ...question, ...changes };
  const [listing, route] = isOfChains(options) ? ["chain", "chain/worksheet"] : ["puzzle", "worksheet"];
  try {
    const reply = await (asked.pages
      ? dictionary.request(route, asked)
      : dictionary.request(listing, without(asked, ...LOOKS)));
    return {
      ...reply,
      answer: asked.pages ? null : reply.answer,
      address: dictionary.address(route, asked),
      asked,
      shortfall,
    };
  } catch (error) {
    const [name, value] = lessThatWorks(error, options);
    if (!name || name in changes) throw error;
    return exercises(
      question,
      options,
      dictionary,
      { ...changes, [name]: value },
      name === "steps" ? shortfall : error,
    );
  }
}

/** The pairs that can be set, or the server's advice: to make fewer or, with "Any" steps, shorter chains. */
function lessThatWorks({ found, remedies = [] }, options) {
  if (options.pairs) return found ? ["pairs", inline(found.map(({ start, goal }) => [start, goal]))] : [];
  const names = isOfChains(options) && !options.steps ? ["number", "steps"] : ["number"];
  const { option, value } = remedies.find((remedy) => remedy.value && names.includes(remedy.option)) ?? {};
  return [option, value];
}

function sheetOf({ answer, unknown, note, address, asked, shortfall }, options, dictionary, signal, notices) {
  const noun = isOfChains(options) ? "chain" : "puzzle";
  const { printing, alone, preview } = paper(address, "The worksheet", signal);
  const own = asked.words ?? asked.theme_words ?? [];
  return [
    heading(
      answer ? counted(answer.length, noun) : `${counted(options.pages, "page")} of ${noun}s`,
      ", with an answer key",
    ),
    notices,
    shortfall && aside(options.pairs ? explained(shortfall) : `No more ${noun}s could be made with these choices.`),
    own.length > 0 ? unusedWords(own, answer, unknown) : !options.pairs && familiarityNotice(answer ?? [], dictionary),
    warnings(note),
    !options.family &&
      aside(
        "Words unfit for a classroom may appear. ",
        dictionary.has_blocklist && change("Leave them out", { family: true }),
      ),
    el(
      "div.actions",
      printing,
      canGoBetween(options) && between(),
      !options.pairs && change(`Other ${noun}s`, { seed: newSeed() }, { id: "others" }),
      copyButton("Copy link", () => fullLink("sheet", here().options)),
      alone,
    ),
    answer && noun === "puzzle" && playLinks(answer, options),
    preview,
  ];
}

/** The server's own, but for what the page says itself, and for sentences that name the API's options. */
function warnings(note) {
  const sentences = note.split(/(?<=\.) /).filter((sentence) => sentence && !/`|^Familiar/.test(sentence));
  return sentences.length > 0 && aside(sentences.join(" "));
}

/** What a teacher gave, but will not find on the sheet. */
function unusedWords(words, exercises, unknown) {
  const used = new Set(exercises?.flatMap((exercise) => exercise.solution ?? exercise.words) ?? words);
  const unused = words.filter(
    (word) => ![word, word.toLowerCase()].some((one) => used.has(one) || unknown.includes(one)),
  );
  const lines = [
    unknown.length > 0 && `Not in the dictionary: ${unknown.join(", ")}.`,
    unused.length > 0 &&
      `Not on this sheet: ${unused.slice(0, WORDS_NAMED).join(", ")}${unused.length > WORDS_NAMED ? ", and more" : ""}.`,
  ].filter(Boolean);
  return lines.length > 0 && aside(lines.join("\n"));
}

function welcome() {
  return el(
    "section.narrow",
    el("h1", "Worksheets to print"),
    el(
      "p.lead",
      "Choose a theme or a stage of phonics, or paste your own pairs or the week’s words. The sheet appears here, with an answer key.",
    ),
  );
}

function playLinks(puzzles, options) {
  const rules = picked(options, "classic", "anagrams", "clues", "family", "avoid");
  const chip = ({ start, goal }) =>
    el("li", el("a.chip", { href: link("play", { start, goal, ...rules }) }, el("bdi", start), "→", el("bdi", goal)));
  return el("details.drawer", el("summary", "Links to play them on screen"), el("ul.chips", puzzles.map(chip)));
}
