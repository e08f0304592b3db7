// One puzzle in play: its moves, hints and clues, and what is saved of them.

import { el, fill } from "../dom.js";
import { Board } from "../parts/board.js";
import { aside, button, confirmed } from "../parts/controls.js";
import { rung } from "../parts/tiles.js";
import { amend, go, link, picked, recall, remember, savedGame, saveGame, watchStored, without } from "../state.js";
import { counted, unitOf } from "../wording.js";
import { result } from "./result.js";

/** The options that hold a player's progress. `shown` and `clued` say that it was made with that help. */
export const PROGRESS = ["words", "hinted", "resigned", "shown", "clued"];

export class Round {
  #game;
  #key;
  #progress;
  #avoided; // as the dictionary spells them
  #warning = el("div");
  #clue = el("p.clue", { "aria-live": "polite" });
  #ending = el("div");

  constructor(game) {
    const { puzzle, rules, dictionary, alphabet, signal } = (this.#game = game);
    const moves = { classic: Boolean(rules.classic), anagrams: Boolean(rules.anagrams) };
    this.#key = [dictionary.name, puzzle.start, puzzle.goal, moves, ...rules.avoid.toSorted()];
    watchStored(this.#key, () => this.#progress && this.#warn(), signal);
    const tool = (label, work) => button(label, () => this.board.act(work));
    const tools = [
      tool("Undo", () => this.#undo()),
      tool("Hint", () => this.#hint()),
      tool("Give up", () => this.#resign()),
    ];
    const onword = (word) => this.#move(word);
    this.board = new Board({ alphabet, dictionary, signal, status: this.#clue, tools, onword });
    this.element = [this.#warning, this.board.element, this.#ending];
  }

  /** Show the game in the address, or else the saved one, as far as it is valid. Nothing is saved. */
  async resume(options) {
    const saved = savedGame(this.#key);
    const given =
      options.words || options.resigned ? { words: [], hinted: [], ...picked(options, ...PROGRESS) } : saved;
    const { words, reason } = await this.#validPart(given.words).catch((error) => {
      if (error.kind !== "bad_input") throw error; // an empty board would invite a move that replaces the game
      return { words: [], reason: error.message };
    });
    this.#progress = { ...picked(given, ...PROGRESS), words };
    const isOver = given.resigned || words.at(-1) === this.#game.puzzle.goal;
    if (isOver && position(this.#progress) !== position(saved)) remember(["seen", this.#key], true, "session");
    this.#warn(reason);
    await this.#show();
  }

  /** Say if a move here would replace other saved moves, and the `reason` why some could not be shown. */
  #warn(reason) {
    const saved = savedGame(this.#key);
    const differs = (saved.words.length > 0 || saved.resigned) && position(saved) !== position(this.#progress);
    const reopen = (event) => {
      event.preventDefault(); // the address may be this one already
      go("play", this.#game.identity);
    };
    const back = el("a", { href: link("play", this.#game.identity), onclick: reopen }, "Open the saved game");
    fill(
      this.#warning,
      (reason || differs) &&
        aside(
          reason && `Some moves break this puzzle’s rules, and are not shown. ${reason} `,
          differs && ["Playing on here will replace your saved game of this puzzle. ", !reason && back],
        ),
    );
  }

  get #ladder() {
    return [this.#game.puzzle.start, ...this.#progress.words];
  }

  /** The moves before the first that breaks a rule, as the dictionary spells them, and the reason. */
  async #validPart(moves, checked = 0) {
    const { dictionary, puzzle, rules } = this.#game;
    const question = {
      words: [puzzle.start, ...moves],
      ...picked(puzzle, "start", "goal"),
      ...without(rules, "avoid"),
    };
    const { words, problem, finished } = await dictionary.ask("check", question);
    if (finished) words[words.length - 1] = puzzle.goal; // for which a homophone may stand
    await dictionary.letters.fetch(words); // before a move is saved, so that it can then be drawn
    for (let place = checked + 1; place < (problem?.index ?? words.length); place += 1) {
      const reason = await this.#whyBarred(words[place - 1], words[place]);
      if (reason) return { words: words.slice(1, place), reason };
    }
    return { words: words.slice(1, problem?.index), reason: problem?.reason };
  }

  /** A challenge's par leaves out what Family does, so there a player must too. */
  async #whyBarred(before, word) {
    const { dictionary, identity, puzzle, rules } = this.#game;
    if (word === puzzle.goal) return null;
    const near =
      identity.start &&
      rules.family &&
      (await dictionary.ask("neighbours", { word: before, ...without(rules, "avoid") }));
    if (near && !near.some((other) => other.word === word)) return "That word is left out of family games.";
    this.#avoided ??= rules.avoid.length > 0 ? (await dictionary.ask("check", { words: rules.avoid })).words : [];
    return this.#avoided.includes(word) && `${word} is one of the words to avoid.`;
  }

  async #move(word) {
    const { words, reason } = await this.#validPart([...this.#progress.words, word], this.#progress.words.length);
    if (reason) throw new Error(reason);
    this.board.say(`${words.at(-1)}: ${counted(words.length, "step")} so far.`);
    await this.#play({ words });
  }

  async #undo() {
    const { words } = this.#progress;
    this.board.say(words.length ? `Took back ${words.at(-1)}.` : "There is nothing to undo.");
    if (words.length) await this.#play({ words: words.slice(0, -1) });
  }

  async #hint() {
    const { word, left } = await this.#next(this.#ladder);
    if (!word) throw new Error("No hint leads on from here. Undo a step.");
    this.#progress.hinted = union(this.#progress.hinted, [word]);
    saveGame(this.#key, { hinted: union(savedGame(this.#key).hinted, [word]) });
    if (this.#game.signal.aborted) return;
    amend({ ...this.#game.identity, ...this.#progress });
    this.board.suggest(word);
    this.board.say(left ? `Try ${word}, and then ${counted(left, "more step")}.` : `${word} is one step away.`);
  }

  async #resign() {
    if (await confirmed("Give up, and see the answer?", "Show the answer", "Keep playing"))
      await this.#play({ resigned: true });
  }

  /** Beginning someone else's game again is no move of one's own. */
  async #restart() {
    this.board.say("");
    await this.#play({ words: [], resigned: false }, { saving: !this.#warning.hasChildNodes() });
    this.board.focus();
  }

  /** The only way that the saved moves change. Help that was once had is never forgotten. */
  async #play(changes, { saving = true } = {}) {
    if (this.#game.signal.aborted) return;
    const [before, saved] = [this.#progress, savedGame(this.#key)];
    const shown = Boolean(before.shown || before.resigned || saved.seen || recall(["seen", this.#key], "session"));
    const clued = Boolean(before.clued || saved.clued || this.#game.identity.clues);
    this.#progress = { ...before, ...changes, hinted: union(before.hinted, saved.hinted), shown, clued };
    if (saving) saveGame(this.#key, { resigned: false, ...this.#progress });
    amend({ ...this.#game.identity, ...this.#progress });
    this.#warn();
    await this.#show({ moved: changes.words?.length > before.words.length });
    this.#ending.firstChild?.focus();
  }

  /** The setter's own next word, while the player keeps to that way. It alone is sure to have a clue. */
  async #next(words) {
    const {
      dictionary,
      identity,
      puzzle: { solution, clues, goal, par },
      rules,
    } = this.#game;
    if (words.every((word, place) => solution?.[place] === word)) {
      return { word: solution[words.length], left: par - words.length, clue: clues?.[words.length] };
    }
    const question = { word: words.at(-1), goal, used: words, clues: identity.clues, ...rules };
    // Even without Family, a clean way is taken if it is as short.
    const found = await Promise.all(
      [...new Set([true, rules.family])].map((family) => dictionary.ask("hint", { ...question, family })),
    );
    const { word, steps_left: left, clue } = found.find((hint) => hint.steps_left === found.at(-1).steps_left);
    return { word, left, clue };
  }

  async #solution() {
    const words = [this.#game.puzzle.start];
    while (words.at(-1) && words.at(-1) !== this.#game.puzzle.goal) words.push((await this.#next(words)).word);
    return words.filter(Boolean);
  }

  async #show({ moved } = {}) {
    const { puzzle, identity, dictionary } = this.#game;
    const [words, { hinted, resigned }] = [this.#ladder, this.#progress];
    const won = words.at(-1) === puzzle.goal;
    const over = won || Boolean(resigned);
    const solution = over && !won && (await this.#solution());
    await dictionary.letters.fetch([puzzle.goal, ...words, ...(solution || [])]);
    const rungs = words.map((word, step) =>
      rung(word, dictionary, {
        before: words[step - 1],
        order: step,
        left: hinted.includes(word) ? `hint ${step}` : step || "start",
        kind: word === puzzle.goal ? "won" : moved && step === words.length - 1 && "fresh",
      }),
    );
    const below = rung(puzzle.goal, dictionary, { left: "goal", kind: "goal" });
    this.board.show([puzzle.goal, ...words], rungs, { below, over });
    const [onrestart, onpeek] = [() => this.#restart(), () => saveGame(this.#key, { seen: true })];
    fill(this.#ending, over && result({ ...this.#game, ...this.#progress, words, solution, onrestart, onpeek }));
    if (identity.clues && !over) await this.#showClue(words);
  }

  async #showClue(words) {
    const { letters } = this.#game.dictionary;
    const { word, clue } = await this.#next(words).catch(() => ({}));
    if (clue) await letters.fetch([word]);
    const size = clue && counted(letters.of(word).length, unitOf(this.#game.dictionary));
    fill(this.#clue, clue ? [el("strong", "Clue: "), `${clue} (${size})`] : "The next word has no clue.");
    this.board.reveal();
  }
}

function position({ words, resigned }) {
  return String([words, Boolean(resigned)]);
}

function union(some, others) {
  return [...new Set([...some, ...others])];
}
