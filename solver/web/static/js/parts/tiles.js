// Words as rows of tiles, with what each move did marked.

import { el } from "../dom.js";

/** Each letter with its combining marks. */
export function clusters(word) {
  return word.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

/** The kind of move, the tiles that it touched, and a caption such as "l → r". */
export function moveBetween(before, word) {
  const [old, now] = [[...before], [...word]];
  const differing = now.flatMap((letter, place) => (letter === old[place] ? [] : [place]));
  const first = differing[0] ?? now.length;
  const tileOf = (place) => clusters(now.slice(0, place + 1).join("")).length - 1;
  if (now.length > old.length) return { kind: "add", tiles: [tileOf(first)], caption: `+ ${alone(now[first])}` };
  if (now.length < old.length) {
    const gap = first ? tileOf(first - 1) + 1 : 0;
    return { kind: "drop", tiles: [], gap, caption: `− ${alone(old[first])}` };
  }
  const tiles = differing.map(tileOf);
  if (differing.length !== 1) return { kind: "anagram", tiles, caption: "anagram" };
  return { kind: "change", tiles, caption: `${alone(old[first])} → ${alone(now[first])}` };
}

/** A combining mark needs something to sit on. */
export function alone(letter) {
  return /^\p{M}/u.test(letter) ? `◌${letter}` : letter;
}

/** A capital, unless that would pass for another letter, as the SS of ß does. */
export function capital(letter, language) {
  const locale = language || "en";
  const upper = letter.toLocaleUpperCase(locale);
  return upper.toLocaleLowerCase(locale) === letter ? upper : letter;
}

/** A screen reader hears the word whole, not tile by tile. */
export function tiles(word, { before, language, slots = 0 } = {}) {
  const move = before ? moveBetween(before, word) : { tiles: [] };
  const row = clusters(word).map((letter, place) =>
    el("span.tile", { class: move.tiles.includes(place) && "marked", "--place": place }, capital(letter, language)),
  );
  if (move.kind === "drop") row.splice(move.gap, 0, el("span.gap"));
  while (row.length < slots) row.push(el("span.tile.empty"));
  const attributes = { role: "img", "aria-label": word, lang: language || null, dir: "auto", class: move.kind };
  return el("span.word", attributes, row);
}

/** One rung: the tiles, and something to each side. With a `link`, the tiles lead somewhere. */
export function rung(word, { before, language, left, right, link, kind, order = 0 } = {}) {
  const row = tiles(word, { before, language });
  return el(
    "li.rung",
    { class: kind, "--order": Math.min(order, 12) },
    el("span.aside", left),
    link ? el("a", link, row) : row,
    el("span.aside", right ?? (before && el("span", { "aria-hidden": "true" }, moveBetween(before, word).caption))),
  );
}

/** The tiles shrink to fit the longest of the words. */
export function fit(element, words) {
  const letters = Math.max(...words.map((word) => clusters(word).length));
  element.style.setProperty("--letters", letters);
  element.classList.toggle("long", letters > 6);
  return element;
}

export function ladder(words, { language, link } = {}) {
  const rungs = words.map((word, place) => {
    const between = place > 0 && place < words.length - 1;
    return rung(word, { before: words[place - 1], language, order: place, link: between && link?.(word) });
  });
  return fit(el("ol.ladder.dealt", rungs), words);
}
