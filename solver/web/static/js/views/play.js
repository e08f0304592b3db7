// Play: today's puzzle, a new one by its seed, or a challenge: two words of someone's choosing.

import { PROGRESS, savedGame, savedGames } from "../attempts.js";
import { el } from "../dom.js";
import { aside, choice, copyButton, needs, numbers, ruleToggles, submit, suit, toggle } from "../parts/controls.js";
import { failure } from "../parts/failure.js";
import { Drawer } from "../parts/form.js";
import { asAnEnd, outsiderNotes } from "../parts/outsiders.js";
import {
  clueToggle,
  familiarityNotice,
  GRADES,
  lengthChoice,
  offerThemes,
  PossibleChoices,
  servable,
  themeChoice,
} from "../parts/setting.js";
import { again, amend, fullLink, go, link, newSeed, picked, query, without } from "../state.js";
import { noLadderBecause, rulesInWords } from "../wording.js";
import { Round } from "./round.js";

const MOST_AT_ONCE = 31;
const RULES = ["classic", "anagrams", "avoid"];
const STEERING = ["length", "steps", "grade", "theme", "related", "clues", "unique", "ramp"];

const drawer = new Drawer(
  "Another puzzle",
  (values) => go("play", { ...values, fresh: true }),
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
const choices = new PossibleChoices(drawer);
const narrow = () => drawer.details.open && choices.narrow(drawer.values());
drawer.element.addEventListener("change", narrow);
drawer.details.addEventListener("toggle", narrow);

export const play = { render, ofOneDictionary: ["start", "goal", "avoid", "nth", ...PROGRESS] };

async function render(visit) {
  const { dictionary, signal } = visit;
  suit(drawer.element, dictionary);
  const [served, unserved] = servable(visit.options, dictionary);
  const [options, dropped] = served.fresh ? await choices.fitted(served) : [served];
  try {
    const [{ puzzle, identity }, alphabet] = await Promise.all([
      puzzleOf(options, dictionary),
      dictionary.ask("alphabet", { characters: true }),
      offerThemes(drawer),
    ]);
    const rules = { avoid: [], family: true, ...picked(identity, ...RULES, "family") };
    const round = new Round({ puzzle, identity, rules, alphabet, dictionary, signal }, options);
    const [outsiders] = await Promise.all([
      outsiderNotes(puzzle.outside, visit, asAnEnd(puzzle.start)),
      round.resume(),
    ]);
    signal.throwIfAborted();
    amend({ ...identity, ...picked(options, ...PROGRESS) });
    watchTheDate(signal);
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
      extras(
        identity,
        copyButton("Copy link", () => fullLink("play", identity), { class: "quiet" }),
      ),
      unserved,
      dropped && aside(dropped),
      identity.start ? outsiders : familiarityNotice([puzzle], dictionary),
      round.element,
    );
  } catch (error) {
    signal.throwIfAborted();
    return noPuzzle(error, identify(options), visit);
  }
}

/** The options that fix a puzzle. Today's is named by its date, so that its link keeps its meaning. */
function identify(options) {
  const rules = { ...picked(options, ...RULES), ...(!options.family && { family: false }) };
  if (options.start && options.goal) return { ...picked(options, "start", "goal", "clues"), ...rules };
  const { seed = options.fresh ? newSeed() : undefined, date = seed ? undefined : today() } = options;
  return { date, seed, ...picked(options, "nth", ...STEERING), ...rules };
}

/** After an edit of the dictionary, a seed or a date may give another puzzle. A saved game then goes by its ends. */
async function puzzleOf(options, dictionary) {
  const [identity, record] = [identify(options), savedGame(options.game)];
  const saved = record?.view === "play" && record;
  if (identity.start) return { identity, puzzle: await challenge(identity, dictionary) };
  if (options.fresh) return unplayed(identity, dictionary);
  const puzzle = await setPuzzle(identity, dictionary).catch((error) => {
    if (!saved || error.kind !== "impossible") throw error;
  });
  if (!saved || (puzzle?.start === saved.start && puzzle.goal === saved.goal)) return { identity, puzzle };
  return puzzleOf({ ...options, ...picked(saved, "start", "goal"), family: false }, dictionary);
}

/** With `nth`, it is that one of a whole set. */
async function setPuzzle({ nth, ...question }, dictionary) {
  const puzzles = await (nth ? manyPuzzles(question, dictionary) : dictionary.ask("puzzle", question));
  return puzzles[nth - 1] ?? puzzles[0];
}

function manyPuzzles(question, dictionary) {
  return dictionary
    .ask("puzzle", { ...question, number: MOST_AT_ONCE })
    .catch((error) => error.found ?? Promise.reject(error));
}

/** Where puzzles are scarce, every seed gives the same few first. */
async function unplayed(identity, dictionary) {
  const ends = ({ start, goal }) => String([start, goal].sort());
  const played = savedGames()
    .filter((record) => record.dictionary === dictionary.name)
    .map(ends);
  const puzzle = await setPuzzle(identity, dictionary);
  if (!played.includes(ends(puzzle))) return { identity, puzzle };
  const puzzles = await manyPuzzles(identity, dictionary);
  const place = puzzles.findIndex((other) => !played.includes(ends(other)));
  if (place < 0) throw new Error("You have played every puzzle that these choices gave. Change one for more.");
  return { identity: { ...identity, nth: place + 1 }, puzzle: puzzles[place] };
}

/** Its par is under all of its rules, as Solve gave it. */
async function challenge(identity, dictionary) {
  const found = await dictionary.ask("solve", { family: true, ...without(identity, "clues") });
  const { start, goal, steps, reason, outside } = found;
  if (steps === null)
    throw Object.assign(new Error(`No ladder joins these words. ${noLadderBecause(reason)}`), { start, outside });
  if (steps === 0) throw new Error("A puzzle needs two different words.");
  return { start, goal, par: steps, outside };
}

/** A tab may be left overnight, and its timers put to sleep. */
function watchTheDate(signal) {
  const shown = today();
  const check = () => today() !== shown && again();
  const timer = setInterval(check, 10_000);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", check, { signal });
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

function extras(identity, last) {
  return el(
    "div.extras",
    drawer.show(identity),
    !isTodays(identity) && el("a.button.quiet", { href: link("play") }, "Today’s"),
    el("a.button.quiet", { href: link("games") }, "My games"),
    last,
  );
}

/** With the choices open, so that they can be changed. */
async function noPuzzle(error, identity, visit) {
  const inSolve =
    identity.start && el("a.button.quiet", { href: link("solve", { ...identity, clues: null }) }, "Try it in Solve");
  const content = el(
    "section.narrow.stopped",
    failure(error, { form: drawer }),
    await outsiderNotes(error.outside, visit, asAnEnd(error.start)),
    extras(identity, inSolve),
  );
  drawer.details.open = true;
  return content;
}
