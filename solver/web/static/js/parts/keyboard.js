// An on-screen keyboard in a dictionary's alphabet.

import { el } from "../dom.js";
import { toolbar } from "./controls.js";
import { alone, breadth, capital } from "./tiles.js";

const QWERTZ = "qwertzuiop asdfghjkl yxcvbnm";
const NORDIC = "qwertyuiopå asdfghjklöä zxcvbnm";
/** A dictionary takes its language's, or else the first that has its commonest letters. */
const LAYOUTS = {
  en: "qwertyuiop asdfghjkl zxcvbnm",
  ru: "йцукенгшщзхъ фывапролджэё ячсмитьбю",
  el: "ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  de: "qwertzuiopü asdfghjklöä yxcvbnmß",
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  pt: "qwertyuiop asdfghjklç zxcvbnm",
  tr: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
  uk: "йцукенгшщзхї фівапролджє ячсмитьбю",
  da: "qwertyuiopå asdfghjklæø zxcvbnm",
  ...Object.fromEntries(["nb", "nn", "no"].map((code) => [code, "qwertyuiopå asdfghjkløæ zxcvbnm"])),
  ...Object.fromEntries(["sv", "fi"].map((code) => [code, NORDIC])),
  ...Object.fromEntries(["cs", "sk", "hu", "hr", "sl", "bs"].map((code) => [code, QWERTZ])),
};
const MAX_KEYS = 72;
const ROW = 11;
const RARE = 1 / 2000;

/** `alphabet` is as /api/alphabet gives its characters. Rare letters outside the layout, as é is in English, fold away. */
export function keyboard(alphabet, language, { onletter, ondelete, onenter }) {
  const { rows, rare } = arrange(alphabet.slice(0, MAX_KEYS), language);
  const key = (label, onclick, more) => el("button.key", { type: "button", onclick, ...more }, label);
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
  return toolbar(
    "div.keyboard",
    "Keyboard",
    extras,
    keys.map((row) => el("div.keys", row)),
  );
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

function arrange(alphabet, language) {
  const isUsual = usualIn(alphabet);
  const letters = alphabet.map(({ letter }) => letter);
  const leading = letters.slice(0, 4);
  const fits = (keys) => keys && leading.every((letter) => keys.includes(letter));
  const keys = [LAYOUTS[language], ...Object.values(LAYOUTS)].find(fits);
  const layout = keys?.split(" ").map((row) => [...row]) ?? [];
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
