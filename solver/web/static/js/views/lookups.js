// Explore's tabs that look words up: neighbours, racks and patterns.

import { el, fill } from "../dom.js";
import { constellation } from "../parts/constellation.js";
import { button, familyToggle, field, heading, ruleToggles, submit, toggle } from "../parts/controls.js";
import { Form } from "../parts/form.js";
import { accentedLetters } from "../parts/keyboard.js";
import { go, link, picked } from "../state.js";
import { counted, number } from "../wording.js";

const PAGE = 200;
const accentKeys = el("div.accents", { role: "group", "aria-label": "Accented letters" });

export const neighbours = {
  label: "Neighbours",
  form: lookupForm(null, field("Word", "word"), "Explore", ruleToggles()),
  async render({ options, dictionary }) {
    const rules = picked(options, "classic", "anagrams", "family");
    const start = options.word ?? (await bestConnected(dictionary));
    if (!start) return el("h1", "Give a word");
    const graph = await dictionary.ask("graph", { start, ...rules });
    const [{ word: centre, in_dictionary: known }, ...around] = graph.nodes;
    await dictionary.letters.fetch(graph.nodes.map(({ word }) => word));
    const visit = (word) => link("explore", { word, ...rules });
    // The picture does not wait for these, since the server may be slow to match a pattern.
    const spellings = el("p.chips");
    const offer = (matches) => {
      const others = matches.map(({ word }) => word !== centre && el("a.chip", { href: visit(word) }, word));
      if (others.some(Boolean)) fill(spellings, known ? "With accents" : "Did you mean", others);
    };
    dictionary.ask("match", { pattern: centre, any_accent: true, family: rules.family }).then(offer, () => {});
    return [
      heading(el("bdi", centre), ` has ${around.length ? counted(around.length, "neighbour") : "no neighbours"}`),
      el("p.lead", !known && "It is not in the dictionary. ", around.length > 0 && "Choose one to go on from there."),
      spellings,
      constellation(graph, dictionary, visit),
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
    accentKeys,
  ),
  async render({ options, dictionary, signal }) {
    const isTile = (letter) => !(letter in dictionary.played_as);
    dictionary.ask("alphabet", { characters: true }).then(
      (alphabet) => signal.aborted || fill(accentKeys, accentedLetters(alphabet).filter(isTile).map(accentKey)),
      () => {},
    );
    if (!options.letters)
      return [el("h1", "What can your tiles make?"), el("p.lead", "Give up to 30 tiles, with ? for a blank.")];
    const { answer, total } = await dictionary.request("rack", paged(options, "letters", "longest", "exact"));
    await dictionary.letters.fetch(answer.filter(({ blanks }) => blanks).map(({ word }) => word));
    const chips = answer.map(({ word, score, blanks }) =>
      wordChip(word, el("bdi", blanks ? withBlanks(word, blanks, dictionary) : word), el("small", score)),
    );
    return listing(chips, total, options, "Best score first. A letter from a blank is underlined.");
  },
};

export const pattern = {
  label: "Pattern",
  form: lookupForm(
    "pattern",
    field("Pattern", "pattern", { placeholder: "c_l*" }),
    "Find words",
    toggle("Exact accents", "exact_accents", "Otherwise e also finds é"),
  ),
  async render({ options, dictionary }) {
    const help = "Use _ or ? for one letter, and * for any run of them.";
    if (!options.pattern) return [el("h1", "Stuck on a crossword?"), el("p.lead", help)];
    const question = { pattern: options.pattern.replaceAll(" ", ""), any_accent: !options.exact_accents };
    const { answer, total } = await dictionary.request("match", { ...paged(options), ...question });
    return listing(
      answer.map(({ word }) => wordChip(word, word)),
      total,
      options,
      help,
    );
  },
};

export function wordChip(word, ...content) {
  return el("li", el("a.chip", { href: link("explore", { word }) }, content));
}

function lookupForm(tab, entry, action, toggles, below) {
  const onanswer = (values) => go("explore", { tab, ...values });
  return new Form(
    { live: true, onanswer },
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
  const input = rack.form.control("letters");
  const insert = () => input.setRangeText(letter, input.selectionStart, input.selectionEnd, "end");
  return button(letter, insert, { class: "round", onmousedown: (event) => event.preventDefault() });
}

function paged(options, ...names) {
  return { ...picked(options, ...names, "family", "offset"), limit: PAGE };
}

function listing(chips, total, options, help) {
  const offset = Number(options.offset ?? 0);
  const turn = (label, to, id) =>
    el("a.button", { id, href: link("explore", { ...options, offset: to || null }) }, label);
  const pager = (place) =>
    chips.length < total &&
    el(
      "nav.actions",
      { "aria-label": `Pages, ${place} the words` },
      offset > 0 && turn("Previous", Math.max(0, Math.min(offset, total) - PAGE), place === "above" && "previous"),
      chips.length > 0 && el("span", `${number(offset + 1)} to ${number(offset + chips.length)}`),
      offset + PAGE < total && turn("Next", offset + PAGE, place === "above" && "next"),
    );
  return [
    heading(total ? counted(total, "word") : "No words"),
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
