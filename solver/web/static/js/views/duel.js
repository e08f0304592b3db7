// Duel: the player and the bot take turns. The server keeps nothing, so each move sends the words so far.

import { el, fill } from "../dom.js";
import { Board } from "../parts/board.js";
import { anagramToggle, button, choice, submit, toggle } from "../parts/controls.js";
import { Drawer } from "../parts/form.js";
import { rung } from "../parts/tiles.js";
import { amend, asksNothing, go, picked, recall, remember } from "../state.js";
import { counted, number, unitOf } from "../wording.js";

const NAMES = { player: "You", bot: "Bot" };
const VERDICTS = { player: "You win!", bot: "The bot wins", tie: "A tie" };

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

export const duel = { render, ofOneDictionary: ["words", "seed"] };

async function render(visit) {
  const { options, dictionary } = visit;
  const saved = recall(["duel", dictionary.name]);
  if (!saved || !leadsTo(saved, options)) return open(visit);
  // An edit of the dictionary may have spoilt the saved one.
  return open({ ...visit, options: { family: true, ...saved.options } }).catch((error) => {
    if (error.kind !== "bad_input") throw error;
    return open(visit);
  });
}

/** An address that asks for no duel leads to the saved one, if that is unfinished. So does any earlier point in it. */
function leadsTo({ options: saved, outcome }, options) {
  if (asksNothing(options)) return !outcome && (saved.family ?? true) === options.family;
  const isSame = ["seed", "kind", "level"].every((name) => String(saved[name]) === options[name]);
  return isSame && (options.words ?? []).every((word, place) => word === saved.words[place]);
}

async function open({ options, dictionary, signal }) {
  const { target, kind = target ? "points" : "last-move", level = "greedy", family } = options;
  const terms = { kind, level, ...picked(options, "length", "target", "anagrams"), ...(!family && { family }) };
  const [state, alphabet] = await Promise.all([
    dictionary.ask("duel", { ...terms, ...picked(options, "seed", "words") }),
    dictionary.ask("alphabet", { characters: true }),
  ]);
  await dictionary.letters.fetch(state.words);
  signal.throwIfAborted();
  const match = new Match({ terms, state, alphabet, dictionary, signal });
  return el(
    "section.narrow.game",
    { onshown: () => match.board.reveal() },
    el("h1", `Duel the ${level} bot`),
    el("p.lead", rulesOf(state, terms, dictionary)),
    el("div.extras", drawer.show({ ...terms, length: state.length })),
    match.board.element,
    match.ending,
  );
}

function rulesOf({ target }, { anagrams }, dictionary) {
  const move = `change one ${unitOf(dictionary)}${anagrams ? ", or rearrange them all" : ""}`;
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
  ending = el("div");
  #scores = el("div.scores");
  #speech = speechToggle();
  #game;
  #state;

  constructor(game) {
    const { state, alphabet, dictionary, signal } = (this.#game = game);
    const tools = [button("Hint", () => this.board.act(() => this.#hint())), this.#speech];
    const onword = (word) => this.#move(word);
    const status = state.target && this.#scores;
    this.board = new Board({ alphabet, dictionary, signal, status, tools, onword });
    this.#show(state, 0);
  }

  async #move(word) {
    const { terms, dictionary, signal } = this.#game;
    const { words, seed } = this.#state;
    const state = await dictionary.ask("duel", { ...terms, seed, words: [...words, word] });
    await dictionary.letters.fetch(state.words);
    if (signal.aborted) return;
    if (state.problem) throw new Error(state.problem.reason);
    const played = state.words.slice(words.length);
    remember(["duel", dictionary.name], { options: { ...terms, seed, words: state.words }, outcome: state.outcome });
    this.#show(state, played.length);
    if (this.#speech && recall("speak")) played.forEach((move) => speak(move, dictionary.language));
  }

  async #hint() {
    const { terms, dictionary } = this.#game;
    const question = { ...picked(terms, "kind", "target", "anagrams", "family"), words: this.#state.words };
    const { word } = await dictionary.ask("duel/hint", question);
    this.board.suggest(word);
    this.board.say(`Try ${word}.`);
  }

  /** The last `fresh` words have just been played. */
  #show(state, fresh) {
    const { terms, dictionary } = this.#game;
    const { words, turns, seed, target, outcome, reply, choices } = (this.#state = state);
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
    fill(this.ending, outcome && verdict(state, terms));
    if (outcome && fresh) this.ending.firstChild.focus();
    amend({ ...terms, seed, words });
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

function verdict({ outcome, reason, words, scores, target }, terms) {
  const ending = target
    ? `You scored ${number(scores.player)}, and the bot ${number(scores.bot)}.`
    : `${outcome === "player" ? "You" : "The bot"} moved last.`;
  return el(
    "div.card.result",
    { tabindex: -1, role: "group", "aria-labelledby": "verdict score" },
    el("h2", { id: "verdict" }, VERDICTS[outcome]),
    el("p", { id: "score" }, `${reason} ${ending} The duel used ${counted(words.length, "word")}.`),
    el(
      "div.actions",
      button("Rematch", () => go("duel", terms), { class: "primary" }),
    ),
  );
}
