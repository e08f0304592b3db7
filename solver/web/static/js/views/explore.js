// Explore: a word's neighbourhood, racks, patterns and the dictionary's figures.

import { announce, el } from "../dom.js";
import { constellation } from "../parts/constellation.js";
import { field, form, notice, ruleToggles, submit, toggle } from "../parts/controls.js";
import { go, link, rulesOf } from "../place.js";
import { counted } from "../wording.js";
import { figures } from "./figures.js";

const LISTED = 200;
const TABS = new Map([
  ["neighbours", ["Neighbours", neighbours]],
  ["rack", ["Rack", rack]],
  ["pattern", ["Pattern", pattern]],
  ["figures", ["Figures", figures]],
]);

export async function explore({ options, dictionary }) {
  const chosen = TABS.has(options.tab) ? options.tab : "neighbours";
  const tabs = [...TABS].map(([tab, [label]]) =>
    el("a", { id: `tab-${tab}`, href: link("explore", { tab }), "aria-current": tab === chosen && "page" }, label),
  );
  const [, panel] = TABS.get(chosen);
  return el("section", el("nav.tabs", { "aria-label": "Explore" }, tabs), await panel(options, dictionary));
}

function visit(word) {
  return link("explore", { word });
}

/** A refusal is shown under the form, so that what was typed can be mended. */
function failure(error) {
  return [el("h1", "That did not work"), notice(error.message)];
}

function heading(...content) {
  const element = el("h1", content);
  announce(element.textContent);
  return element;
}

async function neighbours(options, dictionary) {
  const rules = rulesOf(options);
  const word = options.word ?? (await bestConnected(dictionary));
  const picture = (graph) => {
    const [{ word: centre, in_dictionary: known }, ...around] = graph.nodes;
    return [
      heading(el("bdi", centre), ` has ${around.length ? counted(around.length, "neighbour") : "no neighbours"}`),
      el("p.lead", !known && "It is not in the dictionary. ", around.length > 0 && "Choose one to go on from there."),
      constellation(graph, Math.min(innerWidth - 32, 780), (other) => link("explore", { word: other, ...rules })),
    ];
  };
  return [
    form((values) => go("explore", values),
      el("div.fields", field("Word", "word", word), submit("Explore")),
      el("div.switches", ruleToggles(rules))),
    word ? await dictionary.ask("graph", { start: word, ...rules }).then(picture, failure) : el("h1", "Give a word"),
  ];
}

/** Somewhere to begin. A huge dictionary may have no figures to give in time, and can still be explored. */
function bestConnected(dictionary) {
  return dictionary.ask("stats", { family: true }).then(({ hubs }) => hubs[0]?.word, () => null);
}

async function rack(options, dictionary) {
  const question = { letters: options.letters, longest: options.longest === "1", exact: options.exact === "1" };
  const chip = ({ word, score, blanks }) =>
    el("a.chip", { href: visit(word) }, el("bdi", withBlanks(word, blanks)), el("small", score));
  return [
    form((values) => go("explore", { tab: "rack", ...values }),
      el("div.fields", field("Tiles", "letters", question.letters, "retain?"), submit("Find words")),
      el("div.switches", toggle("Longest", "longest", question.longest), toggle("Every tile", "exact", question.exact))),
    question.letters
      ? await words(dictionary, "rack", question, chip, "Best score first. A letter from a blank is underlined.")
      : [el("h1", "What can your tiles make?"), el("p.lead", "Give up to 30 tiles, with ? for a blank.")],
  ];
}

async function pattern(options, dictionary) {
  const help = "Use _ or ? for one letter, and * for any run of them.";
  const chip = ({ word }) => el("a.chip", { href: visit(word) }, word);
  return [
    form((values) => go("explore", { tab: "pattern", ...values }),
      el("div.fields", field("Pattern", "pattern", options.pattern, "c_l*"), submit("Find words"))),
    options.pattern
      ? await words(dictionary, "match", { pattern: options.pattern }, chip, help)
      : [el("h1", "Stuck on a crossword?"), el("p.lead", help)],
  ];
}

function words(dictionary, route, question, chip, help) {
  const list = (found) => [
    heading(found.length > LISTED ? `The first ${LISTED} words` : counted(found.length, "word").replace(/^0/, "No")),
    el("p.lead", help),
    el("ul.chips", found.slice(0, LISTED).map((entry) => el("li", chip(entry)))),
  ];
  return dictionary.ask(route, { ...question, limit: LISTED + 1 }).then(list, failure);
}

function withBlanks(word, blanks) {
  const letters = [...word];
  for (const blank of blanks) letters[letters.lastIndexOf(blank)] = el("u", blank);
  return letters;
}
