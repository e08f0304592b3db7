// Play: today's puzzle, a new one by its seed, or two words of someone's choosing.

import { el, fill } from "../dom.js";
import { recall, remember } from "../memory.js";
import { Board } from "../parts/board.js";
import { button, choice, drawer, ruleToggles, submit } from "../parts/controls.js";
import { rung } from "../parts/tiles.js";
import { amend, go, link, listed, newSeed, rulesOf } from "../place.js";
import { counted, rulesInWords, sentence } from "../wording.js";
import { result } from "./result.js";

export async function play({ options, dictionary, signal }) {
  const rules = rulesOf(options);
  const identity = { ...identify(options), ...rules };
  const [puzzle, alphabet] = await Promise.all([fetchPuzzle(identity, dictionary), dictionary.ask("alphabet")]);
  const round = new Round({ puzzle, identity, rules, alphabet, dictionary, signal });
  await round.resume(options);
  return el("section.narrow", { onshown: () => round.board.reveal() },
    el("h1", titleOf(identity)),
    el("p.badges", el("span.badge", `Par ${puzzle.par}`), puzzle.grade && el("span.badge.plain", puzzle.grade)),
    el("p.lead", rulesInWords(rules)),
    newPuzzle(identity),
    round.board.element,
    round.ending);
}

/** The options that fix a puzzle. Today's is named by its date, so that its link keeps its meaning. */
function identify({ start, goal, date, seed, length, steps }) {
  if (start && goal) return { start, goal };
  return { date: seed ? date : (date ?? today()), seed, length, steps };
}

function today() {
  const now = new Date();
  return new Date(now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

function titleOf({ date, start }) {
  if (!date) return start ? "A challenge" : "A new puzzle";
  return date === today() ? "Today’s puzzle" : `The puzzle of ${date}`;
}

async function fetchPuzzle(identity, dictionary) {
  if (!identity.start) return (await dictionary.ask("puzzle", identity))[0];
  const { start, goal, steps, ladders, reason } = await dictionary.ask("solve", identity);
  if (steps === null) throw new Error(sentence(`No ladder joins these words: ${reason}`));
  if (steps === 0) throw new Error("A puzzle needs two different words.");
  return { start, goal, par: steps, solution: ladders[0] };
}

function newPuzzle(identity) {
  const numbers = (...values) => [["", "Any"], ...values.map((value) => [String(value), value])];
  return drawer(
    "Another puzzle",
    (values) => go("play", { seed: newSeed(), ...values }),
    choice("Letters", "length", numbers(3, 4, 5, 6, 7), identity.length),
    choice("Par", "steps", numbers(3, 4, 5, 6, 7, 8, 10), identity.steps),
    ruleToggles(identity),
    submit("New puzzle"),
    identity.date !== today() && el("a.button", { href: link("play") }, "Today’s"),
  );
}

class Round {
  ending = el("div");
  #game;
  #key;
  #words = [];
  #hinted = [];
  #resigned = false;

  constructor(game) {
    const { puzzle, rules, dictionary, alphabet, signal } = (this.#game = game);
    this.#key = JSON.stringify([dictionary.name, puzzle.start, puzzle.goal, rules]);
    const tool = (label, work) => button(label, () => this.board.act(work));
    const tools = [tool("Undo", () => this.#undo()), tool("Hint", () => this.#hint()), tool("Give up", () => this.#resign())];
    const onword = (word) => this.#move(word);
    this.board = new Board({ alphabet, language: dictionary.language, signal, tools, onword });
  }

  /** Take up the game in the address, or else the one that this browser kept, as far as it is still valid. */
  async resume(options) {
    const saved = options.words || options.resigned ? options : (recall(this.#key) ?? {});
    const { words, problem } = await this.#check([this.#game.puzzle.start, ...listed(saved.words)]);
    this.#words = words.slice(0, problem?.index);
    this.#hinted = listed(saved.hinted);
    this.#resigned = Boolean(saved.resigned);
    this.#show();
  }

  #check(words) {
    const { dictionary, puzzle, rules } = this.#game;
    return dictionary.ask("check", { words, goal: puzzle.goal, ...rules });
  }

  async #move(word) {
    const { words, problem, finished } = await this.#check([...this.#words, word]);
    if (problem) return this.board.refuse(problem.reason);
    this.#words = words;
    this.#show({ moved: true });
    if (!finished) this.board.say(`${words.at(-1)}: ${counted(words.length - 1, "step")} so far.`);
  }

  #undo() {
    if (this.#words.length === 1) return this.board.say("There is nothing to undo.");
    this.board.say(`Took back ${this.#words.pop()}.`);
    this.#show();
  }

  async #hint() {
    const { dictionary, puzzle, rules } = this.#game;
    const question = { word: this.#words.at(-1), goal: puzzle.goal, used: this.#words, family: true, ...rules };
    const { word, steps_left: left } = await dictionary.ask("hint", question);
    if (!word) return this.board.refuse("No hint leads on from here. Undo a step.");
    this.#hinted = [...new Set([...this.#hinted, word])];
    this.#show();
    this.board.type(word);
    this.board.say(left ? `Try ${word}, and then ${counted(left, "more step")}.` : `${word} is one step away.`);
  }

  #resign() {
    this.#resigned = true;
    this.#show({ moved: true });
  }

  #restart() {
    [this.#words, this.#resigned] = [this.#words.slice(0, 1), false];
    this.board.say("");
    this.#show();
  }

  #show({ moved } = {}) {
    const { puzzle, identity, dictionary: { language }, signal } = this.#game;
    if (signal.aborted) return;
    const words = this.#words;
    const won = words.at(-1) === puzzle.goal;
    const over = won || this.#resigned;
    const rungs = words.map((word, step) =>
      rung(word, {
        before: words[step - 1], language, order: step,
        left: this.#hinted.includes(word) ? `hint ${step}` : step || "start",
        kind: word === puzzle.goal ? "won" : moved && !over && step === words.length - 1 && "fresh",
      }),
    );
    const below = rung(puzzle.goal, { language, left: "goal", kind: "goal" });
    this.board.show([puzzle.goal, ...words], rungs, { below, over });
    const outcome = { ...this.#game, words, hinted: this.#hinted, won, restart: () => this.#restart() };
    fill(this.ending, over && result(outcome));
    if (over && moved) this.ending.firstChild.focus();
    const progress = { words: words.slice(1).join(), hinted: this.#hinted.join(), resigned: this.#resigned };
    amend("play", { ...identity, ...progress });
    remember(this.#key, progress);
  }
}
