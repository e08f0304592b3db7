// A picture of how the shortest ladders branch and rejoin.

import { el, svg } from "../dom.js";
import { counted, number } from "../wording.js";
import { breadth } from "./tiles.js";

const [ROW, PILL, LETTER, PADDING, GAP] = [62, 30, 9.5, 18, 8];

/** `ladders` come best first, and as many are drawn as fit. `link(word)` is where a word leads. */
export function branches(ladders, { count, marked, link, language }) {
  const room = Math.min(innerWidth - 56, 470);
  const pill = PADDING + LETTER * Math.max(...ladders.flat().map(breadth));
  const { levels, drawn } = gather(ladders, Math.max(2, Math.floor(room / (pill + GAP))));
  const moves = movesOf(drawn);
  untangle(levels, moves);
  const widest = Math.max(...levels.map((level) => level.length));
  const column = Math.max(pill + GAP, Math.min(pill + 44, room / widest));
  const [width, height] = [widest * column, (levels.length - 1) * ROW + PILL + 4];
  const spots = new Map(
    levels.flatMap((level, row) =>
      level.map((word, place) => [word, [width / 2 + offset(level, place) * column, 2 + PILL / 2 + row * ROW]]),
    ),
  );
  const best = new Set(ladders[0]);
  const lines = moves.map((move) =>
    line(
      move,
      spots,
      move.every((word) => best.has(word)),
    ),
  );
  const light = (word) => lines.forEach((path, place) => path.classList.toggle("lit", moves[place].includes(word)));
  const ends = [ladders[0][0], ladders[0].at(-1)];
  const words = [...spots].map(([word, spot]) =>
    node(word, spot, pill, { best: best.has(word), link: !ends.includes(word) && link(word), light }),
  );
  const frame = { viewBox: `0 0 ${width} ${height}`, width, role: "group", "aria-label": "The words, step by step" };
  const share = String(drawn.length) === count ? "All" : `${number(drawn.length)} of the`;
  return el(
    "figure.branches",
    { lang: language || null }, // which chooses the font
    svg("svg", frame, lines, words),
    el("figcaption", { lang: "en" }, `${share} ${counted(count, "shortest ladder")}. ${marked}`),
  );
}

/** The words at each step, from the ladders that keep every level within `most` words. */
function gather(ladders, most) {
  const levels = ladders[0].map(() => new Set());
  const drawn = ladders.filter((words) => {
    const fits = words.every((word, step) => levels[step].has(word) || levels[step].size < most);
    if (fits) words.forEach((word, step) => levels[step].add(word));
    return fits;
  });
  return { levels: levels.map((level) => [...level]), drawn };
}

function movesOf(ladders) {
  const moves = ladders.flatMap((words) => words.slice(1).map((word, step) => `${words[step]}\n${word}`));
  return [...new Set(moves)].map((move) => move.split("\n"));
}

/** Sweep down and up, putting each word near the mean of its neighbours, so that few lines cross. */
function untangle(levels, moves) {
  for (const sweep of [levels, levels.toReversed(), levels, levels.toReversed(), levels]) {
    sweep.slice(1).forEach((level, step) => {
      const pull = new Map(level.map((word) => [word, meanPlace(word, sweep[step], moves)]));
      level.sort((a, b) => pull.get(a) - pull.get(b));
    });
  }
}

function meanPlace(word, level, moves) {
  const near = moves.filter((move) => move.includes(word)).flat();
  const places = level.flatMap((other, place) => (near.includes(other) ? [place] : []));
  return places.reduce((sum, place) => sum + place) / places.length;
}

function offset(level, place) {
  return place - (level.length - 1) / 2;
}

function line([from, to], spots, best) {
  const [[x1, y1], [x2, y2]] = [spots.get(from), spots.get(to)];
  const middle = (y1 + y2) / 2;
  const d = `M${x1} ${y1 + PILL / 2}C${x1} ${middle} ${x2} ${middle} ${x2} ${y2 - PILL / 2}`;
  return svg("path.line", { d, class: best && "best" });
}

function node(word, [x, y], width, { best, link, light }) {
  return svg(
    link ? "a.node" : "g.node",
    { ...link, class: best && "best", onpointerenter: () => light(word), onpointerleave: () => light(null) },
    svg("rect", { x: x - width / 2, y: y - PILL / 2, width, height: PILL, rx: 9 }),
    svg("text", { x, y }, word),
  );
}
