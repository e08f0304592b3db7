// Text that is pasted from a document or a spreadsheet. The server reads it, as it would a file.

import { el } from "../dom.js";
import { picked } from "../state.js";
import { counted, number } from "../wording.js";
import { area, aside } from "./controls.js";

const MOST_CHARACTERS = 5000;
/** The options that answer the reader's questions. */
export const READING = ["column", "take", "member", "format"];

export function pasteArea(label, name, more) {
  const field = area(label, name, more);
  field.append(el("small", `Type or paste up to ${number(MOST_CHARACTERS)} characters. The server keeps none of it.`));
  // The field's name would otherwise take in that line.
  field.querySelector("textarea").ariaLabel = label;
  return field;
}

/** What to send of some text. It throws at once if that is too much. */
export function pasted(text, options) {
  if (text.length > MOST_CHARACTERS)
    throw new Error(`That is ${counted(text.length, "character")}, and the limit is ${number(MOST_CHARACTERS)}.`);
  return { text, ...picked(options, ...READING) };
}

/** The answers to the reader's questions hold only while the text is the same. */
export function readingOf(before, now, ...names) {
  return names.every((name) => (before[name] ?? "") === (now[name] ?? "")) ? picked(before, ...READING) : {};
}

/** `read` is as /api/read gives it. */
export function taken({ words, pairs, title, layout, left_out: leftOut }) {
  const entries = pairs.length ? pairs.map((pair) => pair.join(" → ")) : words;
  return [
    el(
      "p.taken",
      el("strong", `Read ${counted(entries.length, pairs.length ? "pair" : "word")}: `),
      el("span", { dir: "auto" }, entries.join(", ")),
    ),
    el("p.hint", title ? `“${title}” is no pair, so it is the title unless you give one.` : layout),
    leftOut.length > 0 && aside(`Left out: ${leftOut.join("; ")}.`),
  ];
}
