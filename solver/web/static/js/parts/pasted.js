// Words and pairs as people type them, or paste them from a document or a spreadsheet.

const LABEL = /^\s*(?:\d+[.)]?|\p{Ll}[.)])\s+/u;
const WORD = /^[\p{L}\p{M}]+$/u;
const COLUMN_NAME = /^(words?|spellings?)$/i;

/** Words on one line. What is no word is kept, for the server to name. */
export function typedWords(text) {
  return text
    .split(/[\s,;|/→>，、]+/)
    .map(bare)
    .filter(Boolean);
}

/** In a list that is mostly single words, a phrase is a heading or a sentence. That and any non-word are `leftOut`. */
export function pastedWords(text) {
  const rows = text.split("\n").map((line) => line.replace(LABEL, "").split("\t").map(bare).filter(Boolean));
  // A spreadsheet's other columns are examples or meanings, unless the whole is a grid of words.
  const isGrid = rows.every((cells) => cells.every((cell) => !/\s/.test(cell)));
  const cells = rows.flatMap((row) => (isGrid ? row : row.slice(0, 1)));
  const entries = cells
    .flatMap((cell) => cell.split(/[,;，、]/))
    .map(bare)
    .filter(Boolean);
  const phrases = entries.filter((entry) => /\s/.test(entry));
  const singles = 2 * phrases.length < entries.length ? entries : entries.flatMap(typedWords);
  const isWord = (entry, place) => WORD.test(entry) && !(place === 0 && !isGrid && COLUMN_NAME.test(entry));
  return { words: singles.filter(isWord), leftOut: singles.filter((entry, place) => !isWord(entry, place)) };
}

/** The first line of some pairs if it is a title: with nothing to part a pair, and not two words as the rest are. */
export function titleIn(pairs) {
  const [first, ...rest] = pairs.split("\n").filter((line) => line.trim());
  if (rest.length === 0 || /[\t,;|>→–—-]/.test(first)) return null;
  const wordsOf = (line) => typedWords(line).filter((word) => word !== "to");
  const hasCapitals = (line) => wordsOf(line).every((word) => /^\p{Lu}\p{Ll}/u.test(word));
  return wordsOf(first).length !== 2 || (hasCapitals(first) && !rest.some(hasCapitals)) ? first : null;
}

/** Without the bullets, numbers, quotes and stops around it. */
function bare(text) {
  return text.replace(/^[^\p{L}\p{M}]+|[^\p{L}\p{M}\p{N}]+$/gu, "");
}
