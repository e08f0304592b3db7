// Saved games. Each attempt at a puzzle or a duel has a record of its own, which changes only by a move from its
// latest position. A move from anywhere else, such as an old address or a stale tab, begins another attempt.

import { link, listed, picked, query } from "./state.js";
import { forget, recall, remember, storedKeys } from "./storage.js";

/** The options that hold a player's progress. `shown` and `clued` say that it was made with that help. */
export const PROGRESS = ["game", "words", "hinted", "resigned", "shown", "clued"];
/** As the `game` of an address, it passes over the attempts that are saved. */
export const ANOTHER = "new";
const RECORD = "game ";
/** The `game` of an attempt that the browser would not keep. It lives in its address, and is still one's own. */
const UNSAVED = "unsaved";

/** The latest first. Each has its `view`, `dictionary`, `options`, `subject` and progress. */
export function savedGames() {
  const records = storedKeys().filter((key) => key.startsWith(RECORD));
  return records.flatMap((key) => recall(key) ?? []).sort((a, b) => b.at - a.at);
}

export function savedGame(id) {
  return recall(RECORD + id);
}

export function forgetGame({ game }) {
  forget(RECORD + game);
}

export function addressOf(record) {
  return link(record.view, { dictionary: record.dictionary, ...record.options, ...picked(record, ...PROGRESS) });
}

/** What the attempts at one puzzle have in common, however it was come by. */
export function puzzleSubject(dictionary, { start, goal }, { classic, anagrams, avoid = [] }) {
  const moves = { classic: Boolean(classic), anagrams: Boolean(anagrams) };
  return JSON.stringify([dictionary, start, goal, moves, ...avoid.toSorted()]);
}

export function duelSubject(dictionary, opening, { seed, kind, level, target, anagrams }) {
  return JSON.stringify([dictionary, opening, ...[seed, kind, level, target ?? "", Boolean(anagrams)].map(String)]);
}

export class Attempt {
  #facts;
  #opening;

  /** `facts` are the record's, but for its progress. Any `opening` words are no one's moves. */
  constructor(facts, address, opening = []) {
    [this.#facts, this.#opening] = [facts, opening];
    this.progress = { words: opening, hinted: [], ...picked(address, ...PROGRESS) };
    if (address.game && this.standing === "new" && this.lasts) this.progress.hinted = []; // those were a friend's
    if (address.game) return;
    if (!this.#hasMoves) {
      this.progress = { ...this.progress, ...picked(this.others[0] ?? {}, ...PROGRESS) };
      return;
    }
    // An address that was typed, or is from an older page, names no attempt.
    const further = this.others.filter(({ words }) =>
      this.progress.words.every((word, place) => word === words[place]),
    );
    this.progress.game = (further.find((record) => position(record) === position(this.progress)) ?? further[0])?.game;
  }

  /** The saved attempts at the same puzzle or duel, the latest first. */
  get others() {
    return savedGames().filter(({ subject }) => subject === this.#facts.subject);
  }

  get record() {
    const record = savedGame(this.progress.game);
    return record?.subject === this.#facts.subject ? record : null;
  }

  /** "new" before any move, "latest" or "earlier" in a saved attempt, or else "theirs". */
  get standing() {
    if (!this.record) return this.#hasMoves && this.lasts ? "theirs" : "new";
    return position(this.record) === position(this.progress) ? "latest" : "earlier";
  }

  get lasts() {
    return this.progress.game !== UNSAVED;
  }

  /** Under other options it is another attempt. A hint stays with any that branches from the one that had it. */
  save(changes) {
    const goesOn = this.standing === "latest" && inOrder(this.record.options) === inOrder(this.#facts.options);
    const hints = [this.record, this.progress, changes].flatMap((each) => each?.hinted ?? []);
    const game = goesOn ? this.progress.game : newId();
    this.progress = { ...this.progress, ...changes, game, hinted: [...new Set(hints)] };
    if (!remember(RECORD + game, { ...this.#facts, ...this.progress, at: Date.now() })) this.progress.game = UNSAVED;
  }

  get #hasMoves() {
    return this.progress.words.length > this.#opening.length || Boolean(this.progress.resigned);
  }
}

function position({ words, resigned }) {
  return String([words, Boolean(resigned)]);
}

function inOrder(options) {
  return String(query(options).split("&").sort());
}

function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Before Ladder 2.0, a puzzle had one record under its subject, and a dictionary one duel. */
export function adoptOlderGames() {
  for (const key of storedKeys().filter((name) => name.startsWith("[") && recall(name))) {
    const [parts, old, game] = [JSON.parse(key), recall(key), newId()];
    const record = parts.length === 2 ? olderDuel(parts[1], old) : olderPuzzle(parts, old);
    if (old.seen || old.resigned) remember(`seen ${record.subject}`, true);
    if (record.words.length + record.hinted.length === 0 && !record.resigned) forget(key);
    else if (remember(RECORD + game, { ...record, game, at: 0 })) forget(key);
  }
}

/** Which words were barred was not kept, so none is. */
function olderPuzzle([dictionary, start, goal, moves, ...avoid], old) {
  const options = { start, goal, ...moves, avoid, family: false };
  const subject = puzzleSubject(dictionary, options, options);
  const progress = { ...picked(old, ...PROGRESS), words: listed(old.words), hinted: listed(old.hinted) };
  return { view: "play", dictionary, subject, options, start, goal, ...progress };
}

function olderDuel(dictionary, { options: { words, ...options }, outcome }) {
  return {
    view: "duel",
    dictionary,
    subject: duelSubject(dictionary, words[0], options),
    options,
    words,
    hinted: [],
    outcome,
  };
}
