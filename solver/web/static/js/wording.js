// Phrases that the views share.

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

export function rulesInWords({ classic, anagrams }) {
  const move = classic ? "Change one letter" : "Change, add or drop one letter";
  return `${move} at a time${anagrams ? ", or rearrange them all" : ""}.`;
}
