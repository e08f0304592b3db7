// Phrases that the views share.

export const MEASURES = { steps: "Fewest steps", tiles: "Cheapest tiles", familiar: "Most familiar words" };
export const VERDICTS = { player: "You win!", bot: "The bot wins", tie: "A tie" };
export const GROUPS = "A group is all the words that ladders can join to one another.";
const REMEDIES = { family: "Allow words unfit for a classroom", top: "Allow rarer words" };

/**
 * An error's `parts` as text, with each option called by `labelOf` it. A later sentence that names an option with no
 * label is left out, since it tells of a control that the screen lacks.
 */
export function inWords(parts, labelOf = () => null) {
  const sentences = [[]];
  for (const part of parts) {
    const [first, ...later] = part.option ? [part] : part.split(/(?<=[.?])(?=\s)/);
    sentences.at(-1).push(first);
    sentences.push(...later.map((piece) => [piece]));
  }
  const isShown = (pieces, place) => place === 0 || pieces.every(({ option }) => !option || labelOf(option));
  const worded = (piece) => (piece.option ? optionInWords(piece, labelOf) : piece);
  return sentences.filter(isShown).flat().map(worded).join("");
}

/** For the button that makes a change of one option. */
export function remedyInWords({ option, value }, labelOf) {
  if (option === "dictionary") return `Switch to ${value}`;
  return REMEDIES[option] ?? `${value ? "Try" : "Go without"} ${optionInWords({ option, value }, labelOf)}`;
}

function optionInWords({ option, value }, labelOf) {
  if (option === "by" && value) return `“${MEASURES[value]}”`;
  const label = labelOf(option) ? `“${labelOf(option)}”` : option.replaceAll("_", " ");
  return value && value !== true ? `${label} set to ${value}` : label;
}

/** Text about letters, as it is true of this dictionary. */
export function inUnits(text, { unit }) {
  return text.replaceAll("letter", unit).replaceAll("Letter", unit[0].toUpperCase() + unit.slice(1));
}

/** A word's sounds, to stand beside it where they are what a move changes. */
export function soundsOf(word, { unit, letters }) {
  return unit === "sound" && !word.startsWith("/") ? `/${letters.of(word).join(" ")}/` : "";
}

export function unstressed({ unit, is_bundled: isBundled }) {
  return unit === "sound" && isBundled ? "The sounds are American, and without stress, so ʌ stands for ə too. " : "";
}

export function number(value) {
  return BigInt(value).toLocaleString("en");
}

/** Such as "1 step" or "48,789 words". */
export function counted(value, noun) {
  return `${number(value)} ${noun}${String(value) === "1" ? "" : "s"}`;
}

/** The steps of a ladder, on one line. */
export function inLine(words) {
  return words.join(" – ");
}

export function noLadderBecause(reason) {
  return withGroupsExplained(`That is because ${reason}.`);
}

export function withGroupsExplained(text) {
  return /\ba group of\b/.test(text) && !text.includes(GROUPS) ? `${text} ${GROUPS}` : text;
}

export function rulesInWords({ classic, anagrams }, dictionary) {
  const move = `${classic ? "Change" : "Change, add or drop"} one ${dictionary.unit}`;
  return `${move} at a time${anagrams ? ", or rearrange them all" : ""}. ${ownRules(dictionary)}`.trim();
}

export function ownRules({ unit, what_counts: whatCounts }) {
  return `${unit === "sound" ? "Type words as they are spelled. " : ""}${whatCounts}`.trim();
}
