// Questions to the server.

import { query } from "./state.js";
import { optionInWords } from "./wording.js";

const WORDS_AT_ONCE = 40; // of the longest, these still fit in an address
const described = new Map();

export function address(route, options) {
  return `api/${route}?${query(options)}`;
}

/** The route's JSON, the given words that the dictionary lacks, and a cut list's length. A refusal is thrown. */
export async function request(route, options = {}) {
  const response = await fetch(address(route, options)).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!answer && [400, 414, 431].includes(response?.status))
    throw new Error("That is too long to send. Give fewer words.");
  if (!answer) throw new Error("The server cannot be reached. Check the connection, and try again.");
  if (!response.ok) {
    const { error, kind, parts = [error], remedies = [], found } = answer;
    const message = parts.map((part) => (part.option ? optionInWords(part) : part)).join("");
    throw Object.assign(new Error(message), { kind, remedies, found });
  }
  const unknown = decodeURIComponent(response.headers.get("X-Ladder-Unknown") ?? "")
    .split(",")
    .filter(Boolean);
  return { answer, unknown, total: Number(response.headers.get("X-Total-Count")) };
}

export async function ask(route, options) {
  return (await request(route, options)).answer;
}

/** A dictionary as /api/show describes it, with ways to put questions to it. */
export async function openDictionary(name) {
  if (!described.has(name)) described.set(name, await ask("show", { dictionary: name }));
  // With no blocklist the server would refuse Family.
  const fixed = { dictionary: name, ...(!described.get(name).has_blocklist && { family: null }) };
  const ofIt = (call) => (route, options) => call(route, { ...options, ...fixed });
  const letters = new Letters(ofIt(ask));
  return { ...described.get(name), letters, address: ofIt(address), request: ofIt(request), ask: ofIt(ask) };
}

/** The letters of words, as the server cuts them. A view fetches those that it is about to draw. */
class Letters {
  #known = new Map([["", []]]);
  #ask;

  constructor(ask) {
    this.#ask = ask;
  }

  /** Text that is still being typed has a letter for each key, until the server's answer comes. */
  of(word) {
    return this.#known.get(word) ?? [...word];
  }

  async fetch(words) {
    const [missing, asked] = [[...new Set(words)].filter((word) => !this.#known.has(word)), []];
    while (missing.length > 0) asked.push(this.#ask("segments", { words: missing.splice(0, WORDS_AT_ONCE) }));
    for (const [word, segments] of (await Promise.all(asked)).flatMap(Object.entries)) this.#known.set(word, segments);
  }
}
