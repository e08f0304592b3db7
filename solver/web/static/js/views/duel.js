// Duel: the player and the bot take turns. The server keeps nothing, so each move sends the words so far.

import { ask } from "../api.js";
import { Attempt, duelSubject, PROGRESS, savedGames } from "../attempts.js";
import { el, fill } from "../dom.js";
import { Board } from "../parts/board.js";
import { anagramToggle, button, choice, submit, suit, toggle } from "../parts/controls.js";
import { failure } from "../parts/failure.js";
import { Drawer } from "../parts/form.js";
import { standingOf } from "../parts/standing.js";
import { rung } from "../parts/tiles.js";
import { amend, asksNothing, go, here, link, picked } from "../state.js";
import { recall, remember } from "../storage.js";
import { counted, number, ownRules, VERDICTS } from "../wording.js";

const NAMES = { player: "You", bot: "Bot" };

const drawer = new Drawer(
  "Another duel",
  (values) => go("duel", values),
  choice("Win by", "kind", [
    ["last-move", "Last move"],
    ["points", "Points"],
  ]),
  choice("Bot", "level", [
    ["random", "Random"],
    ["greedy", "Greedy"],
    ["perfect", "Perfect"],
  ]),
  choice(
    "Letters",
    "length",
    [3, 4, 5, 6, 7].map((length) => [length, length]),
  ),
  anagramToggle(),
  submit("New duel"),
);

drawer.details.addEventListener("toggle", () => drawer.details.open && offerLengths());

export const duel = { render, ofOneDictionary: ["seed", ...PROGRESS] };

/** An address that asks for no duel leads to the latest, if that is unfinished. */
async function render(visit) {
  const { options, dictionary, signal } = visit;
  suit(drawer.element, dictionary);
  const latest = savedGames().find((record) => record.view === "duel" && record.dictionary === dictionary.name);
  const goesOn =
    asksNothing(options) && latest && !latest.outcome && (latest.options.family ?? true) === options.family;
  try {
    const resumed = goesOn && { ...options, ...latest.options, ...picked(latest, ...PROGRESS) };
    // An edit of the dictionary may have spoilt it.
    const spoilt = (error) => (resumed && error.kind === "bad_input" ? open(visit) : Promise.reject(error));
    return await open({ ...visit, options: resumed || options }).catch(spoilt);
  } catch (error) {
    signal.throwIfAborted();
    const content = el("section.narrow.stopped", failure(error, { form: drawer }), extras(options));
    drawer.details.open = true;
    return content;
  }
}

async function open({ options, dictionary, signal }) {
  const { target, kind = target ? "points" : "last-move", level = "greedy", family } = options;
  const rules = { kind, level, ...picked(options, "length", "target", "anagrams"), ...(!family && { family }) };
  const [given, alphabet] = await Promise.all([
    dictionary.ask("duel", { ...rules, ...picked(options, "seed", "words") }),
    dictionary.ask("alphabet", { characters: true }),
  ]);
  const [terms, [opening]] = [{ ...rules, seed: given.seed }, given.words];
  const facts = {
    view: "duel",
    dictionary: dictionary.name,
    subject: duelSubject(dictionary.name, opening, terms),
    options: terms,
  };
  const attempt = new Attempt(facts, { ...options, words: given.words }, [opening]);
  const { words } = attempt.progress;
  const state = String(words) === String(given.words) ? given : await dictionary.ask("duel", { ...terms, words });
  await dictionary.letters.fetch(state.words);
  signal.throwIfAborted();
  const match = new Match({ rules, terms, state, attempt, alphabet, dictionary, signal });
  return el(
    "section.narrow.game",
    { onshown: () => match.board.reveal() },
    el("h1", `Duel the ${level} bot`),
    el("p.lead", rulesOf(state, terms, dictionary), " ", ownRules(dictionary)),
    extras({ ...rules, length: state.length }),
    match.element,
  );
}

/** Only those at which some words are a change apart. Should the server not say, all are offered. */
async function offerLengths() {
  const stats = await ask("stats", { ...picked(here().options, "dictionary"), classic: true }).catch(() => null);
  const isLinked = (value) => stats.lengths.some(({ length, edges }) => length === Number(value) && edges > 0);
  for (const one of drawer.control("length").options) one.disabled = Boolean(stats) && !isLinked(one.value);
}

function extras(rules) {
  return el("div.extras", drawer.show(rules), el("a.button.quiet", { href: link("games") }, "My games"));
}

function rulesOf({ target }, { anagrams }, dictionary) {
  const move = `change one ${dictionary.unit}${anagrams ? ", or rearrange them all" : ""}`;
  const turns = `Take turns to ${move}, and repeat no word.`;
  if (!target) return `${turns} Whoever cannot move loses.`;
  return `${turns} Rarer swaps score more. At ${number(target)} points, or when no move is left, the higher score wins.`;
}

function speechToggle() {
  const onchange = ({ target }) => remember("speak", target.checked);
  return (
    "speechSynthesis" in window && toggle("Speak moves", "speak", null, { checked: Boolean(recall("speak")), onchange })
  );
}

function speak(word, language) {
  const utterance = new SpeechSynthesisUtterance(word);
  // A dictionary need not name its language, and an English voice is silent on Cyrillic.
  utterance.lang = language || (/\p{Script=Cyrillic}/u.test(word) ? "ru" : "");
  speechSynthesis.speak(utterance);
}

class Match {
  #ending = el("div");
  #showStanding;
  #scores = el("div.scores");
  #speech = speechToggle();
  #game;
  #state;

  constructor(game) {
    const { state, attempt, alphabet, dictionary, signal } = (this.#game = game);
    const tools = [button("Hint", () => this.board.act(() => this.#hint())), this.#speech];
    const onword = (word) => this.#move(word);
    const status = state.target && this.#scores;
    this.board = new Board({ alphabet, dictionary, signal, status, tools, onword });
    const [standing, showStanding] = standingOf(attempt, signal);
    [this.element, this.#showStanding] = [[standing, this.board.element, this.#ending], showStanding];
    this.#show(state, 0);
  }

  async #move(word) {
    const { terms, attempt, dictionary, signal } = this.#game;
    const { words } = this.#state;
    const state = await dictionary.ask("duel", { ...terms, words: [...words, word] });
    await dictionary.letters.fetch(state.words);
    if (signal.aborted) return;
    if (state.problem) throw new Error(state.problem.reason);
    const played = state.words.slice(words.length);
    attempt.save(picked(state, "words", "outcome"));
    this.#show(state, played.length);
    if (this.#speech && recall("speak")) played.forEach((move) => speak(move, dictionary.language));
  }

  async #hint() {
    const { terms, attempt, dictionary, signal } = this.#game;
    const question = { ...picked(terms, "kind", "target", "anagrams", "family"), words: this.#state.words };
    const { word } = await dictionary.ask("duel/hint", question);
    if (signal.aborted) return;
    attempt.save({ hinted: [word] });
    this.#show(this.#state, 0);
    this.board.suggest(word);
    this.board.say(`Try ${word}.`);
  }

  /** The last `fresh` words have just been played. */
  #show(state, fresh) {
    const { rules, terms, attempt, dictionary } = this.#game;
    const { words, turns, target, outcome, reply, choices } = (this.#state = state);
    const rungs = turns.map(({ side, word, points }, turn) =>
      rung(word, dictionary, {
        before: words[turn],
        left: NAMES[side],
        right: target && `+${number(points)}`,
        kind: turn < turns.length - fresh ? side : `${side} fresh`,
      }),
    );
    if (target)
      fill(
        this.#scores,
        Object.keys(NAMES).map((side) => score(side, state)),
      );
    const lead = reply ? `The bot plays ${reply}. ` : "";
    this.board.say(outcome ? lead : `${lead}You have ${counted(choices, "move")} from ${words.at(-1)}.`);
    this.board.show(words, [rung(words[0], dictionary, { left: "start" }), rungs], { over: Boolean(outcome) });
    fill(this.#ending, outcome && verdict(state, rules, attempt));
    if (outcome && fresh) this.#ending.firstChild.focus();
    this.#showStanding();
    amend({ ...terms, ...picked(attempt.progress, ...PROGRESS) });
  }
}

function score(side, { scores, target }) {
  const progress = el("progress", {
    value: scores[side],
    max: target,
    "aria-label": `${NAMES[side]}, towards the target`,
  });
  return el("p.score", { class: side }, NAMES[side], progress, el("strong", number(scores[side])));
}

function verdict({ outcome, reason, words, scores, target }, rules, { standing, progress: { hinted } }) {
  const isTheirs = standing === "theirs";
  const player = isTheirs ? "They" : "You";
  const ending = target
    ? `${player} scored ${number(scores.player)}, and the bot ${number(scores.bot)}.`
    : `${outcome === "player" ? player : "The bot"} moved last.`;
  const help = hinted.length > 0 ? ` ${player} had ${counted(hinted.length, "hint")}.` : "";
  return el(
    "div.card.result",
    { tabindex: -1, role: "group", "aria-labelledby": "verdict score" },
    el("h2", { id: "verdict" }, isTheirs ? "Their duel" : VERDICTS[outcome]),
    el("p", { id: "score" }, `${reason} ${ending} The duel used ${counted(words.length, "word")}.${help}`),
    el(
      "div.actions",
      button(isTheirs ? "Duel it yourself" : "Rematch", () => go("duel", rules), { class: "primary" }),
    ),
  );
}
