// The dictionary's figures, in all or at one length.

import { el } from "../dom.js";
import { choice, form } from "../parts/controls.js";
import { heatMap } from "../parts/heatmap.js";
import { go, link } from "../place.js";
import { counted, number } from "../wording.js";

const HEADLINES = {
  words: "words",
  edges: "links between them",
  components: "separate groups",
  largest_component: "in the largest group",
  isolated: "with no neighbour",
};

export async function figures({ length }, dictionary) {
  const [whole, swaps] = await Promise.all([
    dictionary.ask("stats", { family: true }),
    dictionary.ask("swaps", { length }),
  ]);
  const stats = length ? await dictionary.ask("stats", { length, family: true }) : whole;
  const lengths = whole.lengths.map((part) => [String(part.length), counted(part.length, "letter")]);
  const headlines = Object.entries(HEADLINES).map(([key, label]) => el("li.card", el("strong", number(stats[key])), label));
  return [
    el("h1", "The shape of ", el("bdi", dictionary.name)),
    form((values) => go("explore", { tab: "figures", ...values }),
      el("div.switches", choice("Words of", "length", [["", "any length"], ...lengths], length))),
    el("ul.headlines", headlines),
    el("div.panels",
      el("div",
        el("div.card", el("h2", "Words by length"), bars(whole.lengths, length)),
        el("div.card", el("h2", "Best connected"), el("ul.chips", stats.hubs.map(hub)))),
      swaps.length > 0 && el("div.card", el("h2", "How often letters are swapped"), heatMap(swaps))),
  ];
}

function hub({ word, degree }) {
  return el("li", el("a.chip", { href: link("explore", { word }) }, el("bdi", word), el("small", degree)));
}

function bars(lengths, chosen) {
  const most = Math.max(...lengths.map(({ words }) => words));
  const bar = ({ length, words }) => {
    const title = `${counted(words, "word")} of ${counted(length, "letter")}`;
    const attributes = {
      href: link("explore", { tab: "figures", length }), title, "aria-label": title,
      "aria-current": String(length) === chosen && "true", "--share": words / most,
    };
    return el("a.bar", attributes, el("span", length % 2 === 0 && length));
  };
  return el("div.bars", lengths.map(bar));
}
