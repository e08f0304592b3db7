// Solve: two words, their best ladder, and all that are as good.

import { ask } from "../api.js";
import { announce, el } from "../dom.js";
import { branches } from "../parts/branches.js";
import { aside, button, choice, familyToggle, field, needs, notice, ruleToggles, submit } from "../parts/controls.js";
import { explained, failure } from "../parts/failure.js";
import { Form, isSwitch, LIST } from "../parts/form.js";
import { asAnEnd, outsiderNotes, typosIn } from "../parts/outsiders.js";
import { ladder } from "../parts/tiles.js";
import { amend, go, here, link, listed, picked, without } from "../state.js";
import { counted, inLine, MEASURES, noLadderBecause, number } from "../wording.js";
import { welcome } from "./welcome.js";

const RANKINGS = [
  ["", MEASURES.steps],
  ["tiles", MEASURES.tiles],
  ["familiar", MEASURES.familiar, needs("has_frequencies")],
];
const BEST = { steps: "shortest", tiles: "cheapest", familiar: "most familiar" };
const OPTIONS = listed(
  "start goal classic anagrams family by avoid via all strict top limit count random seed steps longest method seconds",
);
const UNRANKED = "This dictionary does not say which words are familiar, so these are the fewest steps.";
const ONE_OR_OTHER = "Words to pass through go only with Fewest steps, and give one ladder, not a count of all.";
const ADVICE = {
  classic: "Turn Classic off",
  anagrams: "Turn Anagrams on",
  family: "Turn Family off",
  avoid: "Avoid no words",
  via: "Pass through any words",
  top: "Allow rarer words",
};

const clash = el("p.hint", { "aria-live": "polite" });

const more = el(
  "details.drawer",
  el("summary", "More choices"),
  el(
    "div.switches",
    choice("Find", "by", RANKINGS),
    el("div.fields.small", field("Avoid", "avoid", LIST), field("Pass through", "via", LIST)),
    clash,
  ),
);

const complaint = el("p.notice", { "aria-live": "assertive" });

const form = new Form(
  { live: isSwitch, onanswer: () => go("solve", typed()) },
  el(
    "div.fields",
    field("From", "start", { required: true }),
    button("⇄", swap, { class: "round", "aria-label": "Swap the words" }),
    field("To", "goal", { required: true }),
    submit("Solve"),
  ),
  el("div.toggles", ruleToggles(), familyToggle()),
  el("div.extras", more, button("Surprise me", surprise, { class: "quiet" })),
  complaint,
);

form.element.addEventListener("input", keepApart);

export const solve = { controls, typed, render };

function controls(options) {
  complaint.textContent = "";
  if (options.by || options.via?.length) more.open = true;
  const element = form.show({ ...options, by: options.by === "steps" || options.via?.length ? "" : options.by });
  keepApart();
  return element;
}

function typed() {
  return { ...here().options, ...form.values() };
}

/** The server cannot seek the cheapest ladder through given words. */
function keepApart() {
  const [by, via] = [form.control("by"), form.control("via")];
  [by.disabled, via.disabled] = [Boolean(via.value.trim()), Boolean(by.value)];
  clash.textContent = by.disabled || via.disabled ? ONE_OR_OTHER : "";
}

function swap() {
  const { start, goal, via, ...rest } = typed();
  go("solve", { ...rest, start: goal, goal: start, via: via?.toReversed() });
}

async function surprise() {
  const [values, place] = [without(form.values(), "via"), location.hash];
  try {
    const [{ start, goal }] = await ask("puzzle", {
      ...picked(values, "classic", "anagrams", "avoid"),
      ...picked(here().options, "dictionary"),
    });
    if (place === location.hash) go("solve", { ...values, start, goal });
  } catch (error) {
    complaint.textContent = explained(error);
  }
}

async function render(visit) {
  const { options, dictionary } = visit;
  const question = { ...picked(options, ...OPTIONS), avoid: options.avoid ?? [], via: options.via ?? [] };
  const isUnranked = question.by === "familiar" && !dictionary.has_frequencies;
  if (isUnranked || question.via.length > 0) delete question.by;
  const [outcome, typos] = await Promise.all([
    options.start && options.goal ? answer(question, visit).catch(failure) : welcome(dictionary),
    Promise.all(["avoid", "via"].map((name) => typosIn(name, question[name], visit))),
  ]);
  return el("section", restrictions(question), typos, isUnranked && aside(UNRANKED), outcome);
}

/** Each avoided word, and each option of a link that the form has no control for, as a chip that lifts it. */
function restrictions(question) {
  const chip = (label, changes, content) =>
    el("a.chip", { href: link("solve", { ...question, ...changes }), "aria-label": label }, content, "×");
  const avoided = question.avoid.map((word) =>
    chip(`Allow ${word} again`, { avoid: question.avoid.filter((other) => other !== word) }, el("s", word)),
  );
  const others = Object.entries(without(question, ...Object.keys(form.values()), "all"))
    .filter(([, value]) => value)
    .map(([name, value]) =>
      chip(`Drop ${name}`, { [name]: null }, el("span", value === true ? name : `${name} ${value}`)),
    );
  return [avoided.length > 0 && el("p.chips", "Avoiding", avoided), others.length > 0 && el("p.chips", "With", others)];
}

async function answer(question, visit) {
  const { dictionary } = visit;
  const isSingle =
    question.via.length > 0 || question.steps || question.longest || question.random || question.method === "genetic";
  const found = await dictionary.ask("solve", { ...question, all: !isSingle });
  const [outsiders, via] = await Promise.all([
    outsiderNotes(found.outside, visit, asAnEnd(found.start)),
    question.via.length > 0 ? dictionary.ask("outsiders", { words: question.via }).then(({ spelled }) => spelled) : [],
    dictionary.letters.fetch(found.ladders[0] ?? []),
  ]);
  if (found.steps === null) return noLadder(found, outsiders, question);
  return solution(found, outsiders, { ...question, via }, dictionary);
}

function noLadder({ start, goal, reason, advice = [], gave_up: gaveUp }, outsiders, question) {
  const title = el(
    "h1",
    gaveUp ? "No ladder found from " : "No ladder from ",
    el("bdi", start),
    " to ",
    el("bdi", goal),
  );
  const remedy = ({ option, value, steps }) =>
    button(`${ADVICE[option]}: ${counted(steps, "step")}`, () => go("solve", { ...question, [option]: value }), {
      class: "primary",
    });
  const visit = (word) => el("a.button", { href: link("explore", { word }) }, el("span", "Explore ", el("bdi", word)));
  return el(
    "div.narrow",
    title,
    outsiders,
    notice(gaveUp ? "The search gave up, though a ladder may exist." : noLadderBecause(reason)),
    advice.length > 0 && [el("p.lead", "One change would give a ladder:"), el("div.actions", advice.map(remedy))],
    el("div.actions", visit(start), visit(goal)),
  );
}

function solution(found, outsiders, question, dictionary) {
  const { start, goal, steps, ladders, count_text: count } = found;
  const best = BEST[question.by ?? "steps"];
  const avoiding = (word) =>
    !question.via.includes(word) && {
      href: link("solve", { ...question, avoid: [...question.avoid, word] }),
      "aria-label": `Avoid ${word}`,
    };
  const title = el("h1", el("bdi", start), " to ", el("bdi", goal), ` in ${counted(steps, "step")}`);
  announce(`${title.textContent}: ${ladders[0].join(", ")}.`);
  const hasRivals = count && count !== "1";
  const marked = dictionary.has_frequencies
    ? "The most familiar is marked."
    : "With no frequencies to rank them by, the first is marked.";
  const isPlayable = steps > 1 && count && !question.top;
  const challenge = link("play", { start, goal, ...picked(question, "classic", "anagrams", "family", "avoid") });
  return el(
    "div",
    title,
    el("p.lead", summary(found, best), steps > 1 && " Choose a word to avoid it."),
    outsiders,
    el(
      "div.solution",
      ladder(ladders[0], dictionary, avoiding),
      hasRivals &&
        best === BEST.steps &&
        branches(ladders, { count, marked, link: avoiding, language: dictionary.language }),
    ),
    hasRivals && listing(found, best, question.all),
    isPlayable && el("div.actions", el("a.button", { href: challenge }, "Set it as a puzzle")),
  );
}

function summary({ count_text: count, cost, optimal }, best) {
  if (!count)
    return optimal === false ? "The best that was found in the time." : optimal && "Proved the best under these rules.";
  const price = best === BEST.tiles ? `, at ${counted(cost, "point")}` : "";
  return count === "1" ? `The only ${best} ladder${price}.` : `${counted(count, `${best} ladder`)}${price}.`;
}

function listing({ ladders, count_text: count }, best, open) {
  const share = String(ladders.length) === count ? "all" : `the first ${number(ladders.length)} of the`;
  return el(
    "details.drawer.listing",
    { open, ontoggle: ({ target }) => target.isConnected && amend({ ...here().options, all: target.open }) },
    el("summary", `List ${share} ${counted(count, `${best} ladder`)}`),
    el(
      "ol",
      ladders.map((words) => el("li", { dir: "auto" }, inLine(words))),
    ),
  );
}
