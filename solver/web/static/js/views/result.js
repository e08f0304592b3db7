// The end of a puzzle: the score against par, to copy without giving the words away.

import { el } from "../dom.js";
import { button, copyButton } from "../parts/controls.js";
import { ladder, moveBetween } from "../parts/tiles.js";
import { fullLink, go, link, without } from "../state.js";
import { counted } from "../wording.js";

const PRAISE = ["Perfect!", "So close!", "Well climbed!"];
const SQUARES = { change: "🟩", add: "🟦", anagram: "🟪" };

/** A player who gave up gets the `solution`. `onpeek` hears when they go to see the answers. */
export function result(outcome) {
  const { puzzle, identity, rules, dictionary, words, hinted, shown, clued, solution, isTheirs, onrestart, onpeek } =
    outcome;
  const over = words.length - 1 - puzzle.par;
  const help = [
    hinted.length > 0 && `with ${counted(hinted.length, "hint")}`,
    shown && "after the answer was shown",
  ].filter(Boolean);
  const score = [
    counted(words.length - 1, "step"),
    `${over ? `${over} over` : "on"} par`,
    clued && "with clues",
    ...help,
  ]
    .filter(Boolean)
    .join(", ");
  const praise = (help.length === 0 && PRAISE[over]) || "You got there!";
  const next = () =>
    go("play", { ...without(identity, "start", "goal", "avoid", "date", "family", "seed", "nth"), fresh: true });
  const everyWay = link("solve", {
    start: puzzle.start,
    goal: puzzle.goal,
    ...rules,
    family: rules.family || undefined,
  });
  return el(
    "div.card.result",
    { tabindex: -1, role: "group", "aria-labelledby": "verdict score" },
    el(
      "h2",
      { id: "verdict" },
      isTheirs ? (solution ? "They gave up" : "Their result") : solution ? "Here is one way" : praise,
    ),
    el("p", { id: "score" }, solution ? `Par is ${counted(puzzle.par, "step")}.` : `${score}.`),
    solution && ladder(solution, dictionary),
    el(
      "div.actions",
      isTheirs && button("Play it yourself", onrestart, { class: "primary" }),
      !(solution || isTheirs) && copyButton("Copy result", () => shared(outcome, score), { class: "primary" }),
      button("Next puzzle", next),
      !isTheirs && button("Try again", onrestart),
      el("a.button", { href: everyWay, onclick: onpeek, onauxclick: onpeek }, "See the best ladders"),
    ),
  );
}

function shared({ puzzle, identity, dictionary, words, hinted }, score) {
  const cuts = words.map((word) => dictionary.letters.of(word));
  const row = (word, step) => squares(cuts[step], cuts[step + 1]) + (hinted.includes(word) ? " 💡" : "");
  const rows = words.slice(1).map(row);
  const title = ["Ladder", identity.date, `${puzzle.start} → ${puzzle.goal}`].filter(Boolean).join(" · ");
  return [title, score, ...rows, fullLink("play", identity)].join("\n");
}

function squares(before, word) {
  const move = moveBetween(before, word);
  const row = word.map((_, place) => (move.tiles.includes(place) ? SQUARES[move.kind] : "⬜"));
  if (move.kind === "drop") row.splice(move.gap, 0, "🔸");
  return row.join("");
}
