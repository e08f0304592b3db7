// My games: every attempt that this browser has saved, at puzzles and at duels.

import { addressOf, forgetGame, savedGames } from "../attempts.js";
import { el } from "../dom.js";
import { button, confirmed } from "../parts/controls.js";
import { again, link } from "../state.js";
import { counted, VERDICTS } from "../wording.js";

export const games = { render };

async function render({ signal }) {
  addEventListener("storage", again, { signal });
  const saved = savedGames();
  return el(
    "section.narrow",
    el("h1", "My games"),
    el("p.lead", saved.length ? "This browser keeps each attempt. Choose one to go on, or to look back." : "None yet."),
    el("ul.saved", saved.map(row)),
    el(
      "div.actions",
      el("a.button", { href: link("play") }, "Today’s puzzle"),
      el("a.button", { href: link("duel", { fresh: true }) }, "A new duel"),
    ),
  );
}

function row(record) {
  const { view, dictionary, options, hinted, at } = record;
  const [title, state] = view === "duel" ? ofDuel(record) : ofPuzzle(record);
  const facts = [
    state,
    hinted.length > 0 && counted(hinted.length, "hint"),
    options.date && `puzzle of ${options.date}`,
    dictionary,
    at > 0 && new Date(at).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" }),
  ];
  const forget = async () => {
    if (!(await confirmed("Forget this game for good?", "Forget it", "Keep it"))) return;
    forgetGame(record);
    again();
  };
  return el(
    "li.card",
    el(
      "a",
      { href: addressOf(record) },
      el("strong", { dir: "auto" }, title),
      el("small", facts.filter(Boolean).join(" · ")),
    ),
    button("Forget", forget, { class: "quiet", "aria-label": `Forget ${title}` }),
  );
}

function ofPuzzle({ start, goal, words, resigned }) {
  const steps = counted(words.length, "step");
  return [
    `${start} → ${goal}`,
    resigned ? "Given up" : words.at(-1) === goal ? `Solved in ${steps}` : `${steps} so far`,
  ];
}

function ofDuel({ words, options, outcome }) {
  return [
    `Duel from ${words[0]}`,
    `${VERDICTS[outcome] ?? `${counted(words.length - 1, "move")} so far`} · ${options.level} bot`,
  ];
}
