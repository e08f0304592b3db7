// Phrases that the views share.

const LABELS = {
  length: "Letters",
  number: "How many",
  words: "Your words",
  via: "Pass through",
  theme_words: "Other words between",
};
export const MEASURES = { steps: "Fewest steps", tiles: "Cheapest tiles", familiar: "Most familiar words" };

/** One of the API's options, by the label that the page gives it, and with any value. */
export function optionInWords({ option, value }) {
  if (option === "by" && value) return `“${MEASURES[value]}”`;
  const label = `“${LABELS[option] ?? option[0].toUpperCase() + option.slice(1).replaceAll("_", " ")}”`;
  return value && value !== true ? `${label} set to ${value}` : label;
}

/** For the button that makes a change of one option. */
export function remedyInWords({ option, value }) {
  if (option === "family" && value === false) return "Allow words unfit for a classroom";
  return `${value ? "Try" : "Go without"} ${optionInWords({ option, value })}`;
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

export function sentence(text) {
  return text.endsWith(".") ? text : `${text}.`;
}

export function unitOf({ alphabet }) {
  return { sounds: "sound", graphemes: "grapheme" }[alphabet] ?? "letter";
}

export function rulesInWords({ classic, anagrams }, dictionary) {
  const move = `${classic ? "Change" : "Change, add or drop"} one ${unitOf(dictionary)}`;
  return `${move} at a time${anagrams ? ", or rearrange them all" : ""}.`;
}
