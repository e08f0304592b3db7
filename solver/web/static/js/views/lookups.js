// Explore's tabs that look words up: neighbours, racks and patterns.

import { el, fill } from "../dom.js";
import { Chart, chartOf } from "../parts/chart.js";
import { constellation } from "../parts/constellation.js";
import { button, familyToggle, field, heading, ruleToggles, submit, toggle } from "../parts/controls.js";
import { Form, isSwitch } from "../parts/form.js";
import { accentedLetters } from "../parts/keyboard.js";
import { outsiderNotes } from "../parts/outsiders.js";
import { go, link, picked } from "../state.js";
import { counted, inUnits, number, soundsOf } from "../wording.js";

const PAGE = 200;
const NO_TOURNAMENT_LIST = "These are everyday words, and no tournament’s list.";
const accentKeys = el("div.accents", { role: "group", "aria-label": "Accented letters" });
const rackChart = new Chart((sound) => insert(rack.form.control("letters"), `${sound} `));
const patternChart = new Chart((sound) => {
  insert(pattern.form.control("pattern"), `${sound} `);
  pattern.form.control("by_sound").checked = true;
});

export const neighbours = {
  label: "Neighbours",
  form: lookupForm(null, field("Word", "word"), "Explore", ruleToggles()),
  async render(visit) {
    const { options, dictionary } = visit;
    const rules = picked(options, "classic", "anagrams", "family");
    const start = options.word ?? (await bestConnected(dictionary));
    if (!start) return el("h1", "Give a word");
    const graph = await dictionary.ask("graph", { start, ...rules });
    const [{ word: centre, in_dictionary: known }, ...around] = graph.nodes;
    await dictionary.letters.fetch(graph.nodes.map(({ word }) => word));
    const onward = (word) => link("explore", { word, ...rules });
    // The picture does not wait for these, since the server may be slow to match a pattern.
    const spellings = el("p.chips");
    const offer = (matches) => {
      const others = matches.map(({ word }) => word !== centre && el("a.chip", { href: onward(word) }, word));
      if (others.some(Boolean)) fill(spellings, known ? "With accents" : "Did you mean", others);
    };
    dictionary.ask("match", { pattern: centre, any_accent: true, family: rules.family }).then(offer, () => {});
    return [
      heading(el("bdi", centre), ` has ${around.length ? counted(around.length, "neighbour") : "no neighbours"}`),
      el("p.lead", around.length > 0 && "Choose one to go on from there."),
      !known && (await outsiderNotes([{ word: centre, suggestions: [] }], visit)),
      spellings,
      constellation(graph, dictionary, onward),
    ];
  },
};

export const rack = {
  label: "Rack",
  form: lookupForm(
    "rack",
    field("Tiles", "letters", { placeholder: "retain?" }),
    "Find words",
    [toggle("Longest", "longest", "Only the longest words"), toggle("Every tile", "exact", "Words that use them all")],
    [accentKeys, rackChart.element],
  ),
  async render({ options, dictionary, signal }) {
    const isTile = (letter) => !(letter in dictionary.played_as);
    dictionary.ask("alphabet", { characters: true }).then(
      (alphabet) => signal.aborted || fill(accentKeys, accentedLetters(alphabet).filter(isTile).map(accentKey)),
      () => {},
    );
    rackChart.show(dictionary.is_spoken ? await chartOf(dictionary) : []);
    const words = [dictionary.is_bundled && NO_TOURNAMENT_LIST, dictionary.what_counts].filter(Boolean).join(" ");
    if (!options.letters) {
      const how = dictionary.is_spoken ? `Choose ${dictionary.unit}s from the chart` : "Give up to 30 tiles";
      return [el("h1", "What can your tiles make?"), el("p.lead", `${how}, with ? for a blank. ${words}`)];
    }
    const letters = dictionary.is_spoken ? slashed(options.letters) : options.letters;
    const { answer, total } = await dictionary.request("rack", { ...paged(options, "longest", "exact"), letters });
    await dictionary.letters.fetch(
      answer.filter(({ blanks }) => blanks || dictionary.is_spoken).map(({ word }) => word),
    );
    const shown = (word, blanks) =>
      dictionary.is_spoken
        ? withSounds(word, dictionary)
        : el("bdi", blanks ? withBlanks(word, blanks, dictionary) : word);
    const chips = answer.map(({ word, score, blanks }) => wordChip(word, shown(word, blanks), el("small", score)));
    const blanks = dictionary.is_spoken ? "" : "A letter from a blank is underlined.";
    return listing(chips, total, options, `Best score first. ${blanks} ${words}`);
  },
};

export const pattern = {
  label: "Pattern",
  form: lookupForm(
    "pattern",
    field("Pattern", "pattern", { placeholder: "c_l*" }),
    "Find words",
    [
      el(
        "span.some",
        { "data-without": "is_spoken" },
        toggle("Exact accents", "exact_accents", "Otherwise e also finds é"),
      ),
      el(
        "span.some",
        { "data-with": "is_spoken", hidden: true },
        toggle("By sound", "by_sound", "Otherwise by spelling"),
      ),
    ],
    patternChart.element,
  ),
  async render({ options, dictionary }) {
    patternChart.show(dictionary.is_spoken ? await chartOf(dictionary) : []);
    const isBySound = dictionary.is_spoken && (options.by_sound || options.pattern?.startsWith("/"));
    const help = inUnits(
      "Use _ or ? for one letter, and * for any run of them.",
      isBySound ? dictionary : { unit: "letter" },
    );
    if (!options.pattern) return [el("h1", "Stuck on a crossword?"), el("p.lead", help)];
    const wanted = isBySound ? slashed(options.pattern) : options.pattern.replaceAll(" ", "");
    const question = { ...paged(options), pattern: wanted, any_accent: !options.exact_accents };
    const { answer, total } = await dictionary.request("match", question);
    if (dictionary.is_spoken) await dictionary.letters.fetch(answer.map(({ word }) => word));
    return listing(
      answer.map(({ word }) => wordChip(word, withSounds(word, dictionary))),
      total,
      options,
      help,
    );
  },
};

export function wordChip(word, ...content) {
  return el("li", el("a.chip", { href: link("explore", { word }) }, content));
}

function withSounds(word, dictionary) {
  const sounds = soundsOf(word, dictionary);
  return [el("bdi", word), sounds && el("span.sounds", sounds)];
}

function slashed(text) {
  return `/${text.replaceAll("/", "")}/`;
}

function lookupForm(tab, entry, action, toggles, below) {
  const onanswer = (values) => go("explore", { tab, ...values });
  return new Form(
    { live: isSwitch, onanswer },
    el("div.fields", entry, submit(action)),
    below,
    el("div.toggles", toggles, familyToggle()),
  );
}

/** Somewhere to begin. A huge dictionary may have no figures to give in time, and can still be explored. */
function bestConnected(dictionary) {
  return dictionary.ask("stats", { family: true }).then(
    ({ hubs }) => hubs[0]?.word,
    () => null,
  );
}

/** Many keyboards lack the accented letters that are tiles of their own. */
function accentKey(letter) {
  const onmousedown = (event) => event.preventDefault();
  return button(letter, () => insert(rack.form.control("letters"), letter), { class: "round", onmousedown });
}

function insert(input, text) {
  input.setRangeText(text, input.selectionStart, input.selectionEnd, "end");
}

export function paged(options, ...names) {
  return { ...picked(options, ...names, "family", "offset"), limit: PAGE };
}

export function listing(chips, total, options, help, noun = "word") {
  const offset = Number(options.offset ?? 0);
  const turn = (label, to, id) =>
    el("a.button", { id, href: link("explore", { ...options, offset: to || null }) }, label);
  const pager = (place) =>
    chips.length < total &&
    el(
      "nav.actions",
      { "aria-label": `Pages, ${place} the ${noun}s` },
      offset > 0 && turn("Previous", Math.max(0, Math.min(offset, total) - PAGE), place === "above" && "previous"),
      chips.length > 0 && el("span", `${number(offset + 1)} to ${number(offset + chips.length)}`),
      offset + PAGE < total && turn("Next", offset + PAGE, place === "above" && "next"),
    );
  return [
    heading(total ? counted(total, noun) : `No ${noun}s`),
    el("p.lead", help),
    pager("above"),
    el("ul.chips", chips),
    pager("below"),
  ];
}

function withBlanks(word, blanks, { letters, played_as: playedAs }) {
  const segments = letters.of(word);
  const tiles = segments.map((letter) => playedAs[letter] ?? letter);
  const shown = [...segments];
  // A tile may span several letters, or a letter several tiles, so blanks are matched whole or else piece by piece.
  for (const blank of blanks.split(",").flatMap((tile) => (tiles.includes(tile) ? [tile] : [...tile]))) {
    const place = tiles.includes(blank)
      ? tiles.lastIndexOf(blank)
      : tiles.findLastIndex((tile) => tile.includes(blank));
    tiles[place] = tiles[place].replace(blank, "");
    shown[place] = el("u", segments[place]);
  }
  return [shown, segments.join("") !== word && ` (${word})`];
}
