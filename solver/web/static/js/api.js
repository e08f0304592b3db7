// Questions to the server.

import { query } from "./state.js";
import { inWords } from "./wording.js";

const WORDS_AT_ONCE = 40; // of the longest, these still fit in an address
const described = new Map();

export function address(route, options) {
  return `api/${route}?${query(options)}`;
}

/** The route's JSON, with what its headers say. A refusal is thrown, with the keys of the server's reply. */
export async function request(route, options = {}) {
  const response = await fetch(address(route, options)).catch(() => null);
  const isJson = response?.headers.get("Content-Type")?.includes("json");
  const answer = await (response?.ok && !isJson ? response.text() : response?.json())?.catch(() => null);
  if (!answer && [400, 414, 431].includes(response?.status))
    throw new Error("That is too long to send. Give fewer words.");
  if (!answer) {
    const error = new Error("The server cannot be reached. Check the connection, and try again.");
    throw Object.assign(error, { kind: "unavailable" });
  }
  if (!response.ok) throw Object.assign(new Error(inWords(answer.parts ?? [answer.error])), answer);
  const header = (name) => decodeURIComponent(response.headers.get(name) ?? "");
  const unknown = header("X-Ladder-Unknown").split(",").filter(Boolean);
  return { answer, unknown, note: header("X-Ladder-Note"), total: Number(header("X-Total-Count")) };
}

export async function ask(route, options) {
  return (await request(route, options)).answer;
}

/** A dictionary as /api/show describes it, with ways to put questions to it. */
export async function openDictionary(name) {
  if (!described.has(name)) described.set(name, await ask("show", { dictionary: name }));
  const facts = { ...described.get(name), is_spoken: described.get(name).unit !== "letter" };
  // With no blocklist the server would refuse Family.
  const fixed = (options) => ({ dictionary: name, ...(!facts.has_blocklist && options?.family && { family: false }) });
  const ofIt = (call) => (route, options) => call(route, { ...options, ...fixed(options) });
  const letters = new Letters(ofIt(ask), facts.is_spoken);
  return { ...facts, letters, address: ofIt(address), request: ofIt(request), ask: ofIt(ask) };
}

/** The letters of words, as the server cuts them. A view fetches those that it is about to draw. */
class Letters {
  #known = new Map([["", []]]);
  #ask;
  #isSpoken;

  constructor(ask, isSpoken) {
    [this.#ask, this.#isSpoken] = [ask, isSpoken];
  }

  /** Text that is still being typed has a letter for each key, or no sounds, until the server's answer comes. */
  of(word) {
    return this.#known.get(word) ?? (this.#isSpoken ? [] : [...word]);
  }

  async fetch(words) {
    const [missing, asked] = [[...new Set(words)].filter((word) => !this.#known.has(word)), []];
    while (missing.length > 0) asked.push(this.#ask("segments", { words: missing.splice(0, WORDS_AT_ONCE) }));
    for (const [word, segments] of (await Promise.all(asked)).flatMap(Object.entries)) this.#known.set(word, segments);
  }
}
