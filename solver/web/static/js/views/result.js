// The end of a puzzle: the score against par, to copy without giving the words away.

import { el } from "../dom.js";
import { button, copyButton } from "../parts/controls.js";
import { clusters, ladder, moveBetween } from "../parts/tiles.js";
import { go, link, newSeed } from "../place.js";
import { counted } from "../wording.js";

const PRAISE = ["Perfect!", "So close!", "Well climbed!"];
const SQUARES = { change: "🟩", add: "🟦", anagram: "🟪" };

export function result(outcome) {
  const { puzzle, identity, rules, dictionary, words, hinted, won, restart } = outcome;
  const over = words.length - 1 - puzzle.par;
  const hints = hinted.length ? `, with ${counted(hinted.length, "hint")}` : "";
  const score = `${counted(words.length - 1, "step")}, ${over ? `${over} over` : "on"} par${hints}`;
  const { length, steps } = identity;
  const everyWay = link("solve", { start: puzzle.start, goal: puzzle.goal, ...rules, family: true });
  return el("div.card.result", { tabindex: -1, role: "group", "aria-labelledby": "verdict score" },
    el("h2", { id: "verdict" }, won ? (PRAISE[over] ?? "You got there!") : "Here is one way"),
    el("p", { id: "score" }, won ? `${score}.` : `Par is ${counted(puzzle.par, "step")}.`),
    !won && ladder(puzzle.solution, dictionary),
    el("div.actions",
      won && copyButton("Copy result", shared(outcome, score)),
      button("Next puzzle", () => go("play", { seed: newSeed(), length, steps, ...rules })),
      button("Try again", restart),
      el("a.button", { href: everyWay }, "See the best ladders")));
}

function shared({ puzzle, identity, dictionary, words, hinted }, score) {
  const rows = words.slice(1).map((word, step) => squares(words[step], word) + (hinted.includes(word) ? " 💡" : ""));
  const address = new URL(link("play", { ...identity, dictionary: dictionary.name }), location.href);
  const title = ["Ladder", identity.date, `${puzzle.start} → ${puzzle.goal}`].filter(Boolean).join(" · ");
  return [title, score, ...rows, address].join("\n");
}

function squares(before, word) {
  const move = moveBetween(before, word);
  const row = clusters(word).map((_, place) => (move.tiles.includes(place) ? SQUARES[move.kind] : "⬜"));
  if (move.kind === "drop") row.splice(move.gap, 0, "🔸");
  return row.join("");
}
