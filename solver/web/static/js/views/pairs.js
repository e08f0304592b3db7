// Explore's minimal pairs: two sounds from a chart, the words that they tell apart, and cards to print.

import { el, fill, keep } from "../dom.js";
import { Chart, chartOf } from "../parts/chart.js";
import { aside, choice, familyToggle, field, heading, numbers, option } from "../parts/controls.js";
import { change } from "../parts/failure.js";
import { Form, LIST } from "../parts/form.js";
import { typosIn } from "../parts/outsiders.js";
import { paper } from "../parts/paper.js";
import { alone } from "../parts/tiles.js";
import { go, here, picked } from "../state.js";
import { counted, inUnits, unstressed } from "../wording.js";
import { listing, paged } from "./lookups.js";

const BY_SOUND = "english-sounds";
const PLACES = [
  ["", "Anywhere"],
  ["start", "At the start"],
  ["middle", "In the middle"],
  ["end", "At the end"],
];
const CARDS = [5, 10, 20, 40];

/** The first press chooses one sound and the second the other. A third begins again. */
const chart = new Chart((segment) => {
  const { a, b } = form.values();
  if (a && !b && segment !== a) return show({ b: segment });
  [form.control("a").value, form.control("b").value] = [segment, ""];
  form.control("a").dispatchEvent(new Event("change", { bubbles: true }));
});

const bySound = el("div");

const form = new Form(
  { live: () => true, onanswer: () => show() },
  bySound,
  chart.element,
  el(
    "div.switches",
    choice("First letter", "a", [["", "Choose"]]),
    choice("Second letter", "b", [
      ["", "Choose"],
      ["none", "none: it is left out"],
    ]),
    choice("Where", "at", PLACES),
    choice("Letters", "length", numbers("Any", 2, 3, 4, 5, 6)),
    choice("Show", "limit", [["", "Every pair"], ...CARDS.map((pairs) => [pairs, `Cards: ${counted(pairs, "pair")}`])]),
  ),
  el("div.fields.small", field("Leave out these words", "avoid", LIST)),
  el("div.toggles", familyToggle()),
);

export const pairs = { label: "Minimal pairs", form, render };

function show(changes) {
  go("explore", { tab: "pairs", ...picked(here().options, "top"), ...form.values(), ...changes });
}

async function render({ options, dictionary, offered, signal }) {
  const entries = await chartOf(dictionary);
  signal.throwIfAborted();
  chart.show(entries, [options.a, options.b]);
  offer(form.control("a"), entries, options.a, options.b);
  offer(form.control("b"), entries, options.b, options.a);
  const toSounds = { dictionary: BY_SOUND, a: null, b: null };
  const isBySpelling = dictionary.is_english && !dictionary.is_spoken && offered.includes(BY_SOUND);
  fill(
    bySound,
    isBySpelling && aside("These pairs go by spelling. ", change("Go by sound", toSounds, { class: "primary" })),
  );
  if (!options.a || !options.b) {
    const ask = options.a ? `Now choose the letter to set against ${options.a}` : "Choose two letters";
    const lead = "A minimal pair is two words that differ in only one letter.";
    return [heading(inUnits(ask, dictionary)), el("p.lead", inUnits(lead, dictionary))];
  }
  const question = picked(options, "a", "b", "at", "length", "top", "avoid");
  return Promise.all([
    typosIn("avoid", options.avoid, { dictionary }),
    options.limit ? cards(question, options, dictionary, signal) : list(question, options, dictionary),
  ]);
}

/** An address may name a sound in another way, such as in ARPAbet. */
function offer(select, entries, chosen = "", other) {
  const fixed = [...select.options].filter(({ value }) => ["", "none"].includes(value));
  const listed = entries.map(({ segment, example }) =>
    option([segment, `${segment} as in ${example}`, { disabled: segment === other }]),
  );
  const known = [...fixed, ...listed];
  keep(select, known, !known.some(({ value }) => value === chosen) && option([chosen, chosen]));
  select.value = chosen;
}

async function list(question, options, dictionary) {
  const { answer, total } = await dictionary.request("minimal-pairs", { ...paged(options), ...question });
  await dictionary.letters.fetch(answer.flatMap(({ a, b }) => [a, b]));
  const chips = answer.map(({ a, b, position }) =>
    el("li.chip.pair", marked(a, b, position, dictionary), marked(b, a, position, dictionary)),
  );
  const printing = total > 0 && change("Make cards to print", { limit: CARDS[2], offset: null }, { class: "primary" });
  return listing(chips, total, options, ["The most familiar first. ", unstressed(dictionary), printing], "pair");
}

/** The word, with the segment that the other lacks marked: in its spelling, or else beside it. */
function marked(word, other, position, { letters, unit }) {
  const segments = letters.of(word).map(alone);
  const hasIt = segments.length >= letters.of(other).length;
  const shown = segments.map((one, place) => (hasIt && place + 1 === position ? el("mark", one) : one));
  if (unit !== "sound" && segments.join("") === word) return el("bdi", shown);
  const spaced = shown.map((one, place) => [place > 0 && " ", one]);
  return el("span", el("bdi", word), " ", el("span.sounds", "/", spaced, "/"));
}

/** Cards are for a class, whatever the switch says. A frame cannot say what went wrong, so they are asked for first. */
async function cards(question, { limit }, dictionary, signal) {
  const asked = { ...question, limit, family: true };
  await dictionary.ask("cards", asked);
  const { printing, alone: byItself, preview } = paper(dictionary.address("cards", asked), "The cards", signal);
  return [
    heading("Cards to print and cut out"),
    el("p.lead", "They keep to familiar words that are fit for a classroom."),
    el("div.actions", printing, byItself),
    preview,
  ];
}
