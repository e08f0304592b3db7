// A dictionary's sounds, graphemes or letters, each on a button with a word that has it.

import { el, fill } from "../dom.js";
import { button, toolbar } from "./controls.js";

const charts = new Map();

export async function chartOf(dictionary) {
  if (!charts.has(dictionary.name)) charts.set(dictionary.name, await dictionary.ask("chart"));
  return charts.get(dictionary.name);
}

/** It lasts, as a form does, so that a button keeps the focus while the answer changes. */
export class Chart {
  element = el("div");
  #entries = null;
  #onpick;

  constructor(onpick) {
    this.#onpick = onpick;
  }

  /** `entries` are as /api/chart gives them. With `chosen`, each button says whether it is among those. */
  show(entries, chosen) {
    const key = ({ segment, example }) =>
      button([el("strong", segment), " ", el("small", example)], () => this.#onpick(segment), { value: segment });
    if (entries !== this.#entries)
      fill(this.element, entries.length > 0 && toolbar("div.chart", "Chart", entries.map(key)));
    this.#entries = entries;
    for (const one of chosen ? this.element.querySelectorAll("button") : [])
      one.ariaPressed = String(chosen.includes(one.value));
  }
}
