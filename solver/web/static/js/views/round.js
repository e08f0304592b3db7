// One puzzle in play: its moves, hints and clues, and what is saved of them.

import { ANOTHER, Attempt, puzzleSubject } from "../attempts.js";
import { el, fill } from "../dom.js";
import { Board } from "../parts/board.js";
import { aside, button, confirmed } from "../parts/controls.js";
import { standingOf } from "../parts/standing.js";
import { rung } from "../parts/tiles.js";
import { amend, go, picked, without } from "../state.js";
import { recall, remember } from "../storage.js";
import { counted } from "../wording.js";
import { result } from "./result.js";

export class Round {
  #game;
  #attempt;
  #seen; // the key that says that this puzzle's answer has been shown
  #avoided; // as the dictionary spells them
  #showStanding;
  #broken = el("div");
  #clue = el("p.clue", { "aria-live": "polite" });
  #ending = el("div");

  /** It takes up the game in the `address`, or else the latest that is saved. */
  constructor(game, address) {
    const { puzzle, identity, rules, dictionary, alphabet, signal } = (this.#game = game);
    const subject = puzzleSubject(dictionary.name, puzzle, rules);
    const facts = {
      view: "play",
      dictionary: dictionary.name,
      subject,
      options: identity,
      ...picked(puzzle, "start", "goal"),
    };
    [this.#attempt, this.#seen] = [new Attempt(facts, address), `seen ${subject}`];
    const [standing, showStanding] = standingOf(this.#attempt, signal);
    const tool = (label, work) => button(label, () => this.board.act(work));
    const tools = [
      tool("Undo", () => this.#undo()),
      tool("Hint", () => this.#hint()),
      tool("Give up", () => this.#resign()),
    ];
    const onword = (word) => this.#move(word);
    this.board = new Board({ alphabet, dictionary, signal, status: this.#clue, tools, onword });
    [this.element, this.#showStanding] = [[this.#broken, standing, this.board.element, this.#ending], showStanding];
  }

  /** Show the game as far as it is valid. Nothing is saved. */
  async resume() {
    const { progress } = this.#attempt;
    const { words, reason } = await this.#validPart(progress.words).catch((error) => {
      if (error.kind !== "bad_input") throw error; // an empty board would pass for a game that was lost
      return { words: [], reason: error.message };
    });
    await this.#game.dictionary.letters.fetch([this.#game.puzzle.start, this.#game.puzzle.goal]);
    progress.words = words;
    fill(this.#broken, reason && aside(`Some moves break this puzzle’s rules, and are not shown. ${reason}`));
    const isOver = progress.resigned || words.at(-1) === this.#game.puzzle.goal;
    if (isOver && this.#attempt.standing === "theirs") remember(this.#seen, true, "session");
    await this.#show(progress.resigned && (await this.#solution()));
  }

  get #progress() {
    return this.#attempt.progress;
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
    if (!this.#save({ hinted: [word] })) return;
    this.board.suggest(word);
    this.board.say(left ? `Try ${word}, and then ${counted(left, "more step")}.` : `${word} is one step away.`);
  }

  /** The answer is fetched first, so that a game never ends without it. */
  async #resign() {
    if (!(await confirmed("Give up, and see the answer?", "Show the answer", "Keep playing"))) return;
    await this.#play({ resigned: true }, await this.#solution());
    remember(this.#seen, true);
  }

  async #restart() {
    const isOwn = this.#attempt.standing !== "theirs";
    const question = `Begin again? This result ${this.#attempt.lasts ? "stays in My games" : "is not saved"}.`;
    if (!isOwn || (await confirmed(question, "Begin again", "Keep it here")))
      go("play", { ...this.#game.identity, game: ANOTHER });
  }

  async #play(changes, solution) {
    const moved = changes.words?.length > this.#progress.words.length;
    if (!this.#save(changes)) return;
    await this.#show(solution, moved);
    this.#ending.firstChild?.focus();
  }

  /** False if the player has gone elsewhere meanwhile. */
  #save(changes) {
    if (this.#game.signal.aborted) return false;
    const shown = Boolean(this.#progress.shown || recall(this.#seen) || recall(this.#seen, "session"));
    this.#attempt.save({ ...changes, shown, clued: Boolean(this.#progress.clued || this.#game.identity.clues) });
    amend({ ...this.#game.identity, ...this.#progress });
    fill(this.#broken);
    this.#showStanding();
    return true;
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
    await this.#game.dictionary.letters.fetch(words.filter(Boolean));
    return words.filter(Boolean);
  }

  /** A player who gave up is shown a `solution`. */
  async #show(solution, moved) {
    const { puzzle, identity, dictionary } = this.#game;
    const [words, { hinted, resigned }] = [this.#ladder, this.#progress];
    const over = words.at(-1) === puzzle.goal || Boolean(resigned);
    this.#showStanding();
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
    const [onrestart, onpeek] = [() => this.#restart(), () => remember(this.#seen, true)];
    const isTheirs = this.#attempt.standing === "theirs";
    fill(
      this.#ending,
      over && result({ ...this.#game, ...this.#progress, words, solution, isTheirs, onrestart, onpeek }),
    );
    if (identity.clues && !over) await this.#showClue(words);
  }

  async #showClue(words) {
    const { letters } = this.#game.dictionary;
    const { word, clue } = await this.#next(words).catch(() => ({}));
    if (clue) await letters.fetch([word]).catch(() => {});
    const size = clue && counted(letters.of(word).length, this.#game.dictionary.unit);
    fill(this.#clue, clue ? [el("strong", "Clue: "), `${clue} (${size})`] : "The next word has no clue.");
    this.board.reveal();
  }
}
