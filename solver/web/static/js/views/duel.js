// Duel: the player and the bot take turns. The server keeps nothing, so each move sends the words so far.

import { el, fill } from "../dom.js";
import { recall, remember } from "../memory.js";
import { Board } from "../parts/board.js";
import { button, choice, drawer, submit, toggle } from "../parts/controls.js";
import { rung } from "../parts/tiles.js";
import { amend, go, listed } from "../place.js";
import { counted, number } from "../wording.js";

const KINDS = [["last-move", "Last move"], ["points", "Points"]];
const LEVELS = [["random", "Random"], ["greedy", "Greedy"], ["perfect", "Perfect"]];
const LENGTHS = ["3", "4", "5", "6", "7"].map((length) => [length, length]);
const NAMES = { player: "You", bot: "Bot" };
const VERDICTS = { player: "You win!", bot: "The bot wins", tie: "A tie" };

export async function duel({ options, dictionary, signal }) {
  const { kind = "last-move", level = "greedy", length, target, seed } = options;
  const terms = { kind, level, length, target };
  const [state, alphabet] = await Promise.all([
    dictionary.ask("duel", { ...terms, seed, words: listed(options.words) }),
    dictionary.ask("alphabet"),
  ]);
  const match = new Match({ terms, state, alphabet, dictionary, signal });
  const aim = state.target
    ? `Rarer swaps score more, and the game ends at ${number(state.target)}.`
    : "Whoever cannot move loses.";
  return el("section.narrow", { onshown: () => match.board.reveal() },
    el("h1", `Duel the ${level} bot`),
    el("p.lead", `Take turns to change one letter. ${aim}`),
    newDuel(state),
    match.scores,
    match.board.element,
    match.ending);
}

function newDuel({ kind, level, length }) {
  return drawer(
    "Another duel",
    (values) => go("duel", values),
    choice("Win by", "kind", KINDS, kind),
    choice("Bot", "level", LEVELS, level),
    choice("Letters", "length", LENGTHS, String(length)),
    submit("New duel"),
  );
}

function speechToggle() {
  const control = toggle("Speak moves", "speak", Boolean(recall("speak")));
  control.addEventListener("change", ({ target }) => remember("speak", target.checked));
  return "speechSynthesis" in window && control;
}

function speak(word, language) {
  const utterance = new SpeechSynthesisUtterance(word);
  // A dictionary need not name its language, and an English voice is silent on Cyrillic.
  utterance.lang = language || (/\p{Script=Cyrillic}/u.test(word) ? "ru" : "");
  speechSynthesis.speak(utterance);
}

class Match {
  scores = el("div.scores");
  ending = el("div");
  #speech = speechToggle();
  #game;
  #state;

  constructor(game) {
    const { state, alphabet, dictionary, signal } = (this.#game = game);
    const tools = [button("Hint", () => this.board.act(() => this.#hint())), this.#speech];
    const onword = (word) => this.#move(word);
    this.board = new Board({ alphabet, language: dictionary.language, signal, tools, onword });
    this.#show(state, 0);
  }

  async #move(word) {
    const { terms, dictionary } = this.#game;
    const { words, seed } = this.#state;
    const state = await dictionary.ask("duel", { ...terms, seed, words: [...words, word] });
    if (state.problem) return this.board.refuse(state.problem.reason);
    const played = state.words.slice(words.length);
    this.#show(state, played.length);
    if (this.#speech && this.#speech.control.checked) played.forEach((move) => speak(move, dictionary.language));
  }

  async #hint() {
    const { terms: { kind, target }, dictionary } = this.#game;
    const { word } = await dictionary.ask("duel/hint", { kind, target, words: this.#state.words });
    this.board.type(word);
    this.board.say(`Try ${word}.`);
  }

  /** The last `fresh` words have just been played. */
  #show(state, fresh) {
    const { terms, dictionary: { language }, signal } = this.#game;
    if (signal.aborted) return;
    const { words, turns, seed, target, outcome, reply, choices } = (this.#state = state);
    const rungs = turns.map(({ side, word, points }, turn) =>
      rung(word, {
        before: words[turn], language, left: NAMES[side], right: target && `+${number(points)}`,
        kind: turn < turns.length - fresh ? side : `${side} fresh`,
      }),
    );
    fill(this.scores, Object.keys(NAMES).map((side) => score(side, state)));
    const lead = reply ? `The bot plays ${reply}. ` : "";
    this.board.say(outcome ? lead : `${lead}You have ${counted(choices, "move")} from ${words.at(-1)}.`);
    this.board.show(words, [rung(words[0], { language, left: "start" }), rungs], { over: Boolean(outcome) });
    fill(this.ending, outcome && verdict(state, terms));
    if (outcome && fresh) this.ending.firstChild.focus();
    amend("duel", { ...terms, seed, words });
  }
}

function score(side, { scores, target }) {
  const progress = target && el("progress", { value: scores[side], max: target, "aria-label": "Towards the target" });
  return el("p.score", { class: side }, NAMES[side], el("strong", number(scores[side])), progress);
}

function verdict({ outcome, reason, words, scores, target }, terms) {
  const tally = target ? ` You scored ${number(scores.player)}, and the bot ${number(scores.bot)}.` : "";
  return el("div.card.result", { tabindex: -1, role: "group", "aria-labelledby": "verdict score" },
    el("h2", { id: "verdict" }, VERDICTS[outcome]),
    el("p", { id: "score" }, `${reason} The duel used ${counted(words.length, "word")}.${tally}`),
    el("div.actions", button("Rematch", () => go("duel", terms), "primary")));
}
