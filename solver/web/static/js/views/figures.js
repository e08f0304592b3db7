// Explore's tabs about the whole dictionary, or its words of one length: records and figures.

import { el } from "../dom.js";
import { anagramToggle, choice, familyToggle, heading, notice } from "../parts/controls.js";
import { explained } from "../parts/failure.js";
import { Form, isSwitch } from "../parts/form.js";
import { heatMap } from "../parts/heatmap.js";
import { go, link, picked } from "../state.js";
import { counted, GROUPS, inLine, inUnits, number } from "../wording.js";
import { wordChip } from "./lookups.js";

const LENGTHS = Array.from({ length: 14 }, (_, place) => [place + 2, counted(place + 2, "letter")]);
const USUAL_LENGTH = 4;
const PAIRS_SHOWN = 30;
const HEADLINES = {
  words: "words",
  edges: "links between them",
  components: "separate groups",
  largest_component: "in the largest group",
  isolated: "with no neighbour",
};

export const records = {
  label: "Records",
  form: lengthForm(
    "records",
    LENGTHS.map(([length, text]) => [length, text, { selected: length === USUAL_LENGTH }]),
    anagramToggle(),
  ),
  async render({ options, dictionary }) {
    const { length = USUAL_LENGTH } = options;
    const rules = picked(options, "anagrams", "family");
    const card = (title, route, describe) =>
      dictionary
        .ask(route, { length, ...rules, limit: PAIRS_SHOWN })
        .then(
          (record) => recordOf(record, describe(record), rules),
          (error) => notice(explained(error)),
        )
        .then((content) => el("div.card", el("h2", title), content));
    const cards = await Promise.all([
      card("Farthest apart", "farthest", ({ steps }) => `${counted(steps, "step")} apart`),
      card("Most ways between", "widest", ({ count_text: count }) => `with ${counted(count, "shortest ladder")}`),
    ]);
    return [
      heading(`Records among words of ${counted(length, dictionary.unit)}`),
      el("p.lead", "Every word on the way has that length too. Choose a pair to solve it."),
      el("div.records", cards),
    ];
  },
};

export const figures = {
  label: "Figures",
  form: lengthForm("figures", [["", "any length"], ...LENGTHS]),
  async render({ options: { length, family }, dictionary }) {
    const [whole, swaps] = await Promise.all([
      dictionary.ask("stats", { family }),
      dictionary.ask("swaps", { length }),
    ]);
    const stats = length ? await dictionary.ask("stats", { length, family }) : whole;
    const scope = length ? `words of ${counted(length, dictionary.unit)}` : "words";
    const headlines = Object.entries(HEADLINES).map(([key, label]) =>
      el("li.card", el("strong", number(stats[key])), key === "words" ? scope : label),
    );
    const hub = ({ word, degree }) => wordChip(word, el("bdi", word), el("small", degree));
    return [
      heading(length ? `The ${scope} in ` : "The shape of ", el("bdi", dictionary.name)),
      family &&
        dictionary.has_blocklist &&
        el("p.lead", "Family keeps words off this page, but the figures count them all."),
      el("ul.headlines", headlines),
      el("p.hint", GROUPS),
      el(
        "div.panels",
        el(
          "div",
          el("div.card", el("h2", "All its words, by length"), bars(whole.lengths, length, dictionary)),
          el("div.card", el("h2", `Best connected ${scope}`), el("ul.chips", stats.hubs.map(hub))),
        ),
        swaps.length > 0 &&
          el(
            "div.card",
            el("h2", `${inUnits("Letters", dictionary)} swapped in ${length ? scope : "all its words"}`),
            heatMap(swaps, dictionary),
          ),
      ),
    ];
  },
};

function lengthForm(tab, lengths, toggle) {
  const onanswer = (values) => go("explore", { tab, ...values });
  return new Form(
    { live: isSwitch, onanswer },
    el("div.toggles", choice("Words of", "length", lengths), toggle, familyToggle()),
  );
}

function recordOf({ pairs, pair_count: total, ladder }, feat, rules) {
  if (!total) return el("p", "No two of these words are linked.");
  const chip = ([start, goal]) =>
    el(
      "li",
      el(
        "a.chip",
        { href: link("solve", { start, goal, classic: true, ...rules }) },
        el("bdi", start),
        "↔",
        el("bdi", goal),
      ),
    );
  return [
    el(
      "p",
      el("strong", `${counted(total, "pair")} ${feat}.`),
      pairs.length < total && ` These are the first ${pairs.length}.`,
    ),
    el("ul.chips", pairs.map(chip)),
    el("p.hint", { dir: "auto" }, inLine(ladder)),
  ];
}

function bars(lengths, chosen, { unit }) {
  const most = Math.max(...lengths.map(({ words }) => words));
  const bar = ({ length, words }) => {
    const title = `${counted(words, "word")} of ${counted(length, unit)}`;
    const attributes = {
      id: `length-${length}`,
      href: link("explore", { tab: "figures", length }),
      title,
      "aria-label": title,
      "aria-current": String(length) === chosen && "true",
      "--share": words / most,
    };
    return el("a.bar", attributes, el("span", length % 2 === 0 && length));
  };
  return el("div.bars", lengths.map(bar));
}
