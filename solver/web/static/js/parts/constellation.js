// A word with its neighbours around it.

import { el, svg } from "../dom.js";
import { soundsOf } from "../wording.js";
import { alone, breadth, moveBetween } from "./tiles.js";

const [HEIGHT, LETTER, PADDING, GAP] = [32, 10, 20, 6];
const KINDS = ["change", "add", "drop", "anagram"];

/** `graph` is as /api/graph gives it. `link(word)` is where a neighbour leads. */
export function constellation({ nodes, edges }, dictionary, link) {
  const { letters, language } = dictionary;
  const widthOf = (word) => PADDING + LETTER * (breadth(word) + 0.65 * breadth(soundsOf(word, dictionary)));
  const [centre, ...around] = nodes.map(({ word }) => word);
  const room = Math.max(Math.min(innerWidth - 32, 780), 1.4 * widthOf(centre) + 8); // a wider picture is scaled down
  const stars = around.map((word) => {
    const segments = letters.of(word);
    return {
      word,
      segments,
      sounds: soundsOf(word, dictionary),
      move: moveBetween(letters.of(centre), segments),
      width: widthOf(word),
    };
  });
  // Words that differ at the same place are neighbours of each other too, so they sit together.
  const rank = ({ move }) => 100 * KINDS.indexOf(move.kind) + (move.tiles[0] ?? move.gap);
  stars.sort((a, b) => rank(a) - rank(b));
  const sun = { word: centre, x: 0, y: 0, width: 1.4 * widthOf(centre) };
  const placed = scatter(sun, stars, room);
  const top = Math.min(...placed.map(({ y }) => y)) - HEIGHT;
  const height = Math.max(...placed.map(({ y }) => y)) + HEIGHT - top;
  const byWord = new Map(placed.map((star) => [star.word, star]));
  const lines = edges.map(({ source, target }) => line(byWord.get(source), byWord.get(target), source === centre));
  const light = (word) =>
    edges.forEach(({ source, target }, place) => lines[place].classList.toggle("lit", [source, target].includes(word)));
  const frame = {
    viewBox: `${-room / 2} ${top} ${room} ${height}`,
    width: room,
    role: "group",
    "aria-label": `The neighbours of ${centre}`,
  };
  const kinds = KINDS.filter((kind) => stars.some(({ move }) => move.kind === kind));
  return el(
    "figure.constellation",
    { lang: language || null },
    svg(
      "svg",
      frame,
      lines,
      svg("g.node.centre", box(sun, 1.4 * HEIGHT), svg("text", centre, beside(soundsOf(centre, dictionary)))),
      placed.slice(1).map((star) => node(star, link, light)),
    ),
    el(
      "figcaption",
      { lang: "en" },
      kinds.map((kind) => el("span.legend", { class: kind }, kind)),
    ),
  );
}

/** Each word goes out along its own ray until it finds room. At the picture's edge it turns up or down. */
function scatter(sun, stars, room) {
  const placed = [sun];
  const nearest = Math.min(110 + 3 * stars.length, 190);
  stars.forEach((star, place) => {
    const angle = (2 * Math.PI * place) / stars.length - Math.PI / 2;
    const [across, down] = [Math.cos(angle) * Math.min(1.45, room / 460), Math.sin(angle)];
    const edge = Math.max(0, (room - star.width) / 2 - 4);
    for (let distance = nearest; ; distance += 4) {
      const x = Math.max(-edge, Math.min(edge, across * distance));
      const y = down * distance + Math.abs(across * distance - x) * (down < 0 ? -1 : 1);
      if (placed.every((other) => apart({ ...star, x, y }, other))) return void placed.push({ ...star, x, y });
    }
  });
  return placed;
}

function apart(a, b) {
  return Math.abs(a.x - b.x) >= (a.width + b.width) / 2 + GAP || Math.abs(a.y - b.y) >= HEIGHT + GAP;
}

function line(from, to, spoke) {
  return svg("line.line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, class: !spoke && "faint" });
}

function box({ x, y, width }, height) {
  return svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: height / 3 });
}

function beside(sounds) {
  return sounds && svg("tspan.sounds", " ", sounds);
}

function node(star, link, light) {
  const { word, segments, sounds, move, x, y } = star;
  const marked = (letter, place) => (move.tiles.includes(place) ? svg("tspan.marked", letter) : letter);
  const said = beside(sounds && ["/", segments.map((sound, place) => [place > 0 && " ", marked(sound, place)]), "/"]);
  const letters = segments.map(alone).join("") === word && !sounds ? segments.map(alone).map(marked) : [word, said];
  const attributes = {
    href: link(word),
    class: move.kind,
    "aria-label": `${word} (${move.kind})`,
    onpointerenter: () => light(word),
    onpointerleave: () => light(null),
  };
  return svg("a.node", attributes, box(star, HEIGHT), svg("text", { x, y }, letters));
}
