// How often changes exchange each pair of letters.

import { el } from "../dom.js";
import { counted } from "../wording.js";
import { alone } from "./tiles.js";

const MAX_LETTERS = 100; // more than any alphabet has, but Chinese has thousands

/** `swaps` is as /api/swaps gives it, commonest first. */
export function heatMap(swaps, { unit }) {
  const ranked = busiestFirst(swaps);
  const letters = ranked.slice(0, MAX_LETTERS).sort((a, b) => a.localeCompare(b));
  const counts = new Map(
    swaps.flatMap(({ letters: [a, b], edges }) => [
      [`${a} ${b}`, edges],
      [`${b} ${a}`, edges],
    ]),
  );
  const describe = (a, b) => `${alone(a)} ↔ ${alone(b)}: ${counted(counts.get(`${a} ${b}`) ?? 0, "link")}`;
  const cell = (a, b) => {
    // A square root, or one swap such as d and s would leave the others blank.
    const heat = Math.sqrt((counts.get(`${a} ${b}`) ?? 0) / swaps[0].edges);
    return a === b ? el("td.same") : el("td", { "--heat": `${100 * heat}%`, "aria-label": describe(a, b) });
  };
  const readout = el("figcaption", `The commonest swap is ${describe(...swaps[0].letters)}.`);
  const onpointerover = ({ target }) => (readout.textContent = target.ariaLabel ?? readout.textContent);
  const heading = (letter, scope) => el("th", { scope }, alone(letter));
  const rows = letters.map((a) =>
    el(
      "tr",
      heading(a, "row"),
      letters.map((b) => cell(a, b)),
    ),
  );
  const head = el(
    "tr",
    el("td.same"),
    letters.map((letter) => heading(letter, "col")),
  );
  const table = el("table", { onpointerover, "--letters": letters.length + 1 }, head, rows);
  return el(
    "figure.heat",
    el(
      "p.hint",
      letters.length < ranked.length ? `The ${letters.length} busiest of ` : "All ",
      counted(ranked.length, unit),
      ", scrolling sideways if need be.",
    ),
    el("div", { tabindex: 0, role: "region", "aria-label": "Swaps" }, table),
    readout,
  );
}

function busiestFirst(swaps) {
  const uses = new Map();
  for (const { letters, edges } of swaps) {
    for (const letter of letters) uses.set(letter, (uses.get(letter) ?? 0) + edges);
  }
  return [...uses].sort((a, b) => b[1] - a[1]).map(([letter]) => letter);
}
