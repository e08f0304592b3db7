// Play: today's puzzle, a new one by its seed, or a challenge: two words of someone's choosing.

import { el } from "../dom.js";
import {
  aside,
  choice,
  copyButton,
  needs,
  notice,
  remedyButtons,
  numbers,
  ruleToggles,
  submit,
  toggle,
} from "../parts/controls.js";
import { Drawer } from "../parts/form.js";
import {
  clueToggle,
  familiarityNotice,
  GRADES,
  lengthChoice,
  offerThemes,
  servable,
  themeChoice,
} from "../parts/setting.js";
import { amend, fullLink, go, link, newSeed, picked, query } from "../state.js";
import { rulesInWords, sentence } from "../wording.js";
import { PROGRESS, Round } from "./round.js";

const RULES = ["classic", "anagrams", "avoid"];
const STEERING = ["length", "steps", "grade", "theme", "related", "clues", "unique", "ramp"];

const drawer = new Drawer(
  "Another puzzle",
  (values) => go("play", { seed: newSeed(), ...values }),
  lengthChoice(),
  choice("Steps", "steps", numbers("Any", 3, 4, 5, 6, 7, 8, 10)),
  choice("Grade", "grade", GRADES),
  themeChoice(),
  el(
    "div.toggles",
    toggle("Related", "related", "The ends go together", needs("is_english")),
    clueToggle(),
    ruleToggles(),
  ),
  submit("New puzzle"),
);
// The ends come from a theme or from the related pairs, so choosing one clears the other.
drawer.control("theme").addEventListener("change", () => (drawer.control("related").checked = false));
drawer.control("related").addEventListener("change", () => (drawer.control("theme").value = ""));

export const play = { render, ofOneDictionary: ["start", "goal", "avoid", ...PROGRESS] };

async function render({ options: asked, dictionary, signal }) {
  const [options, unserved] = servable(asked, dictionary);
  const identity = identify(options);
  const rules = { avoid: [], ...picked(options, ...RULES, "family") };
  try {
    const [puzzle, alphabet] = await Promise.all([
      identity.start
        ? challenge(identity, rules, dictionary)
        : dictionary.ask("puzzle", identity).then(([first]) => first),
      dictionary.ask("alphabet", { characters: true }),
      offerThemes(drawer),
    ]);
    const round = new Round({ puzzle, identity, rules, alphabet, dictionary, signal });
    await round.resume(options);
    signal.throwIfAborted();
    amend({ ...identity, ...picked(options, ...PROGRESS) });
    return el(
      "section.narrow.game",
      { onshown: () => round.board.reveal() },
      el("h1", titleOf(identity)),
      el(
        "p.badges",
        el("span.badge", `Par ${puzzle.par}`),
        [puzzle.grade, identity.theme, puzzle.relation && `Related: ${puzzle.relation}`].map(badge),
      ),
      el("p.lead", rulesInWords(rules, dictionary), exclusions(identity, rules, dictionary)),
      el(
        "div.extras",
        drawer.show(identity),
        todays(identity),
        copyButton("Copy link", fullLink("play", identity), { class: "quiet" }),
      ),
      unserved,
      identity.start ? puzzle.outside.map(outsiderNotice) : familiarityNotice([puzzle], dictionary),
      round.element,
    );
  } catch (error) {
    signal.throwIfAborted();
    return noPuzzle(error, identity);
  }
}

/** The options that fix a puzzle. Today's is named by its date, so that its link keeps its meaning. */
function identify(options) {
  const rules = { ...picked(options, ...RULES), ...(!options.family && { family: false }) };
  if (options.start && options.goal) return { ...picked(options, "start", "goal", "clues"), ...rules };
  const { seed, date = seed ? undefined : today() } = options;
  return { date, seed, ...picked(options, ...STEERING), ...rules };
}

/** Its par is under all of its rules, as Solve gave it. */
async function challenge(identity, rules, dictionary) {
  const {
    start,
    goal,
    steps,
    reason,
    outside = [],
  } = await dictionary.ask("solve", { ...picked(identity, "start", "goal"), ...rules });
  if (steps === null) throw new Error(sentence(`No ladder joins these words: ${reason}`));
  if (steps === 0) throw new Error("A puzzle needs two different words.");
  return { start, goal, par: steps, outside };
}

function today() {
  const now = new Date();
  return new Date(now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

function titleOf(identity) {
  const { date, start } = identity;
  if (!date) return start ? "A challenge" : "A new puzzle";
  if (isTodays(identity)) return "Today’s puzzle";
  return date === today() ? "A puzzle for today" : `The puzzle of ${date}`;
}

/** The one that everybody gets. */
function isTodays({ date, ...choices }) {
  return date === today() && query(choices) === "";
}

function badge(text) {
  return text && el("span.badge.plain", text);
}

function exclusions({ start }, { family, avoid }, dictionary) {
  return [
    dictionary.has_blocklist && (family ? start && " Family words only." : " Family is off."),
    avoid.length > 0 && [" Avoid ", el("bdi", avoid.join(", ")), "."],
  ];
}

function outsiderNotice({ word, suggestions }) {
  return aside(
    el("bdi", word),
    " is not in the dictionary.",
    suggestions.length > 0 && ` Was it meant to be ${suggestions.join(" or ")}?`,
  );
}

function todays(identity) {
  return !isTodays(identity) && el("a.button.quiet", { href: link("play") }, "Today’s");
}

/** With the choices open, so that they can be changed. */
function noPuzzle(error, identity) {
  const choices = drawer.show(identity);
  choices.open = true;
  const inSolve =
    identity.start && el("a.button.quiet", { href: link("solve", { ...identity, clues: null }) }, "Try it in Solve");
  return el(
    "section.narrow",
    el("h1", "That did not work"),
    notice(error.message),
    el("div.actions", remedyButtons(error)),
    el("div.extras", choices, todays(identity), inSolve),
  );
}
