// Solve: two words, their best ladder, and how all the shortest ones branch.

import { announce, el } from "../dom.js";
import { branches } from "../parts/branches.js";
import { button, field, form, notice, ruleToggles, submit, toggle } from "../parts/controls.js";
import { ladder } from "../parts/tiles.js";
import { go, link, listed, rulesOf } from "../place.js";
import { counted, sentence } from "../wording.js";

const LADDERS_DRAWN = 300;
const CARROLLS = ["head", "heal", "teal", "tell", "tall", "tail"];

export async function solve({ options, dictionary, signal }) {
  const { start, goal } = options;
  const question = { start, goal, ...rulesOf(options), family: options.family === "1", avoid: listed(options.avoid) };
  const outcome = start && goal ? await answer(question, dictionary) : welcome();
  return el("section", questionForm(question, dictionary, signal), avoided(question), outcome);
}

function questionForm(question, dictionary, signal) {
  const ask = (values) => {
    const samePair = values.start === question.start && values.goal === question.goal;
    go("solve", { ...values, avoid: samePair && question.avoid });
  };
  const surprise = async () => {
    const { classic, anagrams } = element.elements;
    const rules = { classic: classic.checked, anagrams: anagrams.checked };
    try {
      const [{ start, goal }] = await dictionary.ask("puzzle", rules);
      if (!signal.aborted) go("solve", { start, goal, ...rules, family: question.family });
    } catch (error) {
      element.querySelector(".notice")?.remove();
      element.append(notice(error.message));
    }
  };
  const swap = () => {
    const { start, goal } = element.elements;
    [start.value, goal.value] = [goal.value, start.value];
    if (element.checkValidity()) element.requestSubmit();
  };
  const element = form(
    ask,
    el("div.fields",
      field("From", "start", question.start),
      el("button.round", { type: "button", id: "swap", "aria-label": "Swap the words", onclick: swap }, "⇄"),
      field("To", "goal", question.goal),
      submit("Solve")),
    el("div.switches",
      ruleToggles(question),
      toggle("Family", "family", question.family, "Leave out profanity and slurs"),
      button("Surprise me", surprise, "quiet")),
  );
  return element;
}

function avoided(question) {
  const chip = (word) => {
    const href = link("solve", { ...question, avoid: question.avoid.filter((other) => other !== word) });
    return el("a.chip", { href, "aria-label": `Allow ${word} again` }, el("s", word), "×");
  };
  return question.avoid.length > 0 && el("p.chips", "Avoiding", question.avoid.map(chip));
}

function welcome() {
  return el("div.narrow",
    el("h1", "One letter at a time"),
    el("p.lead", "Give two words, and get the shortest way between them."),
    ladder(CARROLLS),
    el("p.hint", "Lewis Carroll’s own example, from 1879."));
}

async function answer(question, dictionary) {
  try {
    const found = await dictionary.ask("solve", { ...question, all: true, limit: LADDERS_DRAWN });
    const outsiders = (found.outside ?? []).map((outsider) => outsiderNote(outsider, found, question));
    return found.steps === null ? noLadder(found, outsiders) : solution(found, outsiders, question, dictionary);
  } catch (error) {
    return el("div.narrow", el("h1", "That did not work"), notice(error.message));
  }
}

function noLadder({ start, goal, reason }, outsiders) {
  const heading = el("h1", "No ladder from ", el("bdi", start), " to ", el("bdi", goal));
  const visit = (word) => el("a.button", { href: link("explore", { word }) }, "Explore ", el("bdi", word));
  return el("div.narrow", heading, notice(sentence(reason)), outsiders, el("div.actions", visit(start), visit(goal)));
}

function solution({ start, goal, steps, ladders, count_text: count }, outsiders, question, { language }) {
  const avoiding = (word) => ({
    href: link("solve", { ...question, avoid: [...question.avoid, word] }),
    "aria-label": `Avoid ${word}`,
  });
  const heading = el("h1", el("bdi", start), " to ", el("bdi", goal), ` in ${counted(steps, "step")}`);
  const ways = count === "1" ? "The only shortest ladder." : `${counted(count, "shortest ladder")}.`;
  announce(`${heading.textContent}: ${ladders[0].join(", ")}.`);
  const { classic, anagrams } = question;
  const challenge = link("play", { start, goal, classic, anagrams });
  return el("div",
    heading,
    el("p.lead", ways, steps > 1 && " Choose a word to avoid it."),
    outsiders,
    el("div.solution",
      ladder(ladders[0], { language, link: avoiding }),
      count !== "1" && branches(ladders, count, Math.min(innerWidth - 56, 470), avoiding)),
    steps > 1 && el("div.actions", el("a.button", { href: challenge }, "Set it as a puzzle")));
}

function outsiderNote({ word, suggestions, dictionary }, found, question) {
  const end = word === found.start ? "start" : "goal";
  const chips = suggestions.map((other) => el("a.chip", { href: link("solve", { ...question, [end]: other }) }, other));
  const text = el("span", el("bdi", word), ` is not in the dictionary “${dictionary}”.`, chips.length > 0 && " Did you mean");
  return el("p.chips", text, chips);
}
