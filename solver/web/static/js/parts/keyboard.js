// An on-screen keyboard in a dictionary's alphabet.

import { el } from "../dom.js";
import { alone, breadth, capital } from "./tiles.js";

const LAYOUTS = [
  ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  ["йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю"],
  ["ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
].map((rows) => rows.map((row) => [...row]));
const MAX_KEYS = 72;
const ROW = 11;
const RARE = 1 / 2000;

/** `alphabet` is as /api/alphabet gives its characters. Rare letters outside the layout, as é is in English, fold away. */
export function keyboard(alphabet, language, { onletter, ondelete, onenter }) {
  const { rows, rare } = arrange(alphabet.slice(0, MAX_KEYS));
  const key = (label, onclick, more) => el("button.key", { type: "button", tabindex: -1, onclick, ...more }, label);
  const letter = (text) => {
    const face = alone(capital(text, language));
    return key(face, () => onletter(text), { "aria-label": text, lang: language || null, "--breadth": breadth(face) });
  };
  const extras = el(
    "div",
    { hidden: true },
    inRows(rare).map((row) => el("div.keys", row.map(letter))),
  );
  const unfold = ({ target }) => {
    extras.hidden = !extras.hidden;
    target.ariaExpanded = String(!extras.hidden);
  };
  const keys = rows.map((row) => row.map(letter));
  keys.at(-1).unshift(key("Enter", onenter, { class: "wide" }));
  keys.at(-1).push(key("⌫", ondelete, { class: "wide", "aria-label": "Delete" }));
  if (rare.length) {
    const shortest = keys.reduce((least, row) => (row.length < least.length ? row : least));
    shortest.push(key("…", unfold, { "aria-label": "More letters", "aria-expanded": "false" }));
  }
  const onmousedown = (event) => event.preventDefault(); // typing goes on in the entry after a click
  keys[0][0].tabIndex = 0;
  const attributes = { role: "toolbar", "aria-label": "Keyboard", onmousedown, onkeydown: stepThroughKeys };
  return el(
    "div.keyboard",
    attributes,
    extras,
    keys.map((row) => el("div.keys", row)),
  );
}

/** Tab stops at the keyboard once, and the arrows go from key to key. */
function stepThroughKeys({ key, target, currentTarget }) {
  const keys = [...currentTarget.querySelectorAll(".key")].filter((one) => !one.closest("[hidden]"));
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) keys.at((keys.indexOf(target) + step) % keys.length).focus();
}

export function hasEveryKey(alphabet) {
  return alphabet.length <= MAX_KEYS;
}

/** Korean and Chinese have far too many usual characters, and are left to the device's own keyboard. */
export function fitsKeyboard(alphabet) {
  return alphabet.filter(usualIn(alphabet)).length <= 2 * MAX_KEYS;
}

/** The usual letters that have an accent, such as é, ñ and ё. */
export function accentedLetters(alphabet) {
  const isAccented = (letter) => /\p{M}|[ßłøđæœı]/u.test(letter.normalize("NFD").slice(-1));
  const usual = alphabet.slice(0, MAX_KEYS).filter(usualIn(alphabet));
  return usual
    .map(({ letter }) => letter)
    .filter(isAccented)
    .sort();
}

/** A test for the entries that are not rare. */
function usualIn(alphabet) {
  const total = alphabet.reduce((sum, { uses }) => sum + uses, 0);
  return ({ uses }) => uses >= RARE * total;
}

function arrange(alphabet) {
  const isUsual = usualIn(alphabet);
  const letters = alphabet.map(({ letter }) => letter);
  const leading = letters.slice(0, 4);
  const layout = LAYOUTS.find((rows) => leading.every((letter) => rows.flat().includes(letter))) ?? [];
  const others = alphabet.filter(({ letter }) => !layout.flat().includes(letter));
  const sorted = (some) => some.map(({ letter }) => letter).sort();
  const usual = sorted(others.filter(isUsual));
  const rare = sorted(others.filter((entry) => !isUsual(entry)));
  return { rows: [...inRows(usual), ...layout], rare };
}

/** Rows of about equal length. */
function inRows(letters) {
  const count = Math.ceil(letters.length / ROW);
  const size = Math.ceil(letters.length / count);
  return Array.from({ length: count }, (_, row) => letters.slice(row * size, (row + 1) * size));
}
