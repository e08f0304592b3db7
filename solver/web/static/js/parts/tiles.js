// Words as rows of tiles, with what each move did marked.

import { el } from "../dom.js";

/** Given two words' letters: the kind of move, the tiles that it touched, and a caption such as "l → r". */
export function moveBetween(old, now) {
  const differing = now.flatMap((letter, place) => (letter === old[place] ? [] : [place]));
  const first = differing[0] ?? now.length;
  if (now.length > old.length) return { kind: "add", tiles: [first], caption: `+ ${alone(now[first])}` };
  if (now.length < old.length) return { kind: "drop", tiles: [], gap: first, caption: `− ${alone(old[first])}` };
  if (differing.length !== 1) return { kind: "anagram", tiles: differing, caption: "anagram" };
  return { kind: "change", tiles: differing, caption: `${alone(old[first])} → ${alone(now[first])}` };
}

/** About how wide a word is as text, in Latin letters. */
export function breadth(word) {
  const wide = word.match(/[\p{sc=Han}\p{sc=Hangul}\p{sc=Tamil}\p{sc=Malayalam}]/gu) ?? [];
  return [...word.replace(/\p{Mn}/gu, "")].length + 0.6 * wide.length;
}

/** A combining mark needs something to sit on, and the grapheme oo:book is written oo. */
export function alone(letter) {
  return /^\p{M}/u.test(letter) ? `◌${letter}` : letter.replace(/:[a-z]{2,}$/, "");
}

/** A capital, unless that would pass for another letter, as the SS of ß does. */
export function capital(letter, language) {
  const locale = language || "en";
  const upper = letter.toLocaleUpperCase(locale);
  return upper.toLocaleLowerCase(locale) === letter ? upper : letter;
}

/** A screen reader hears the word whole, not tile by tile. It is written out too if its tiles do not spell it. */
export function tiles(word, { letters, language, is_spoken: isSpoken }, { move = { tiles: [] }, slots = 0 } = {}) {
  const row = letters.of(word).map((letter, place) => {
    const looks = {
      class: move.tiles.includes(place) && "marked",
      "--place": place,
      "--breadth": breadth(alone(letter)),
    };
    return el("span.tile", looks, alone(isSpoken ? letter : capital(letter, language)));
  });
  if (move.kind === "drop") row.splice(move.gap, 0, el("span.gap"));
  while (row.length < slots) row.push(el("span.tile.empty"));
  const attributes = { role: "img", "aria-label": word, lang: language || null, dir: "auto", class: move.kind };
  return el("span.word", attributes, row, letters.of(word).join("") !== word && el("span.spelled", word));
}

/** One rung: the tiles, and something to each side. With a `link`, the tiles lead somewhere. */
export function rung(word, dictionary, { before, left, right, link, kind, order = 0 } = {}) {
  const move = before && moveBetween(dictionary.letters.of(before), dictionary.letters.of(word));
  const row = tiles(word, dictionary, { move });
  return el(
    "li.rung",
    { class: kind, "--order": Math.min(order, 12) },
    el("span.aside", left),
    link ? el("a", link, row) : row,
    el("span.aside", right ?? (move && el("span", { "aria-hidden": "true" }, move.caption))),
  );
}

/** The tiles shrink to fit the longest of the words. */
export function fit(element, words, { letters }) {
  const most = Math.max(...words.map((word) => letters.of(word).length));
  element.style.setProperty("--letters", most);
  element.classList.toggle("long", most > 6);
  return element;
}

export function ladder(words, dictionary, link) {
  const rungs = words.map((word, place) => {
    const between = place > 0 && place < words.length - 1;
    return rung(word, dictionary, { before: words[place - 1], order: place, link: between && link?.(word) });
  });
  return fit(el("ol.ladder.dealt", rungs), words, dictionary);
}
