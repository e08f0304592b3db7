// The controls that say which graphemes a class has been taught: a stage, or ticks, and one to practise.

import { ask } from "../api.js";
import { el, fill } from "../dom.js";
import { listed, query } from "../state.js";
import { choice, option, toolbar } from "./controls.js";
import { alone } from "./tiles.js";

const TICKED = ["", "Those ticked"];

export class Graphemes {
  #stage = choice("Taught", "stage", [[1, "Stage 1"], TICKED], {
    "data-stands-for": "letters",
    onchange: () => this.#follow(),
  });
  #focus = choice("Practise", "focus", [["", "The newest"]]);
  #taught = el("input", { type: "hidden", name: "taught" });
  #ticks = el("div.ticks", { onchange: () => this.#gather() });
  #chart = null;
  #shown = null;
  element = [
    this.#stage,
    this.#focus,
    this.#taught,
    el("details.drawer", el("summary", "Tick the graphemes"), this.#ticks),
  ];

  /** Make the ticks and the lists agree with the `stage`, `letters` and `focus` of an address, if that has changed. */
  async show(options) {
    if (!this.#chart) this.#build((this.#chart = await ask("graphemes")));
    if (query(options) === this.#shown) return;
    this.#shown = query(options);
    const { stage, letters, focus = "" } = options.source === "phonics" ? options : {};
    this.#stage.control.value = stage ?? (letters ? "" : "1");
    this.#tick(listed(letters));
    this.#offerFocus(focus);
  }

  #build(chart) {
    const stages = [...Map.groupBy(chart, ({ stage }) => stage)];
    const some = (entries) => {
      const letters = [...new Set(entries.map(({ grapheme }) => alone(grapheme)))];
      return letters.slice(0, 6).join(" ") + (letters.length > 6 ? " …" : "");
    };
    fill(
      this.#stage.control,
      [...stages.map(([stage, entries]) => [stage, `Stage ${stage}: ${some(entries)}`]), TICKED].map(option),
    );
    const tick = ({ grapheme, examples }) =>
      el(
        "label",
        el("input", { type: "checkbox", value: grapheme }),
        el("strong", alone(grapheme)),
        " ",
        el("small", examples[0]),
      );
    fill(
      this.#ticks,
      toolbar(
        "div",
        "Graphemes, by the arrow keys",
        stages.map(([stage, entries]) => el("fieldset", el("legend", `Stage ${stage}`), entries.map(tick))),
      ),
    );
  }

  /** The stage's graphemes, and these. */
  #tick(others) {
    const stage = Number(this.#stage.control.value);
    this.#boxes.forEach(
      (box, place) => (box.checked = this.#chart[place].stage <= stage || others.includes(box.value)),
    );
  }

  #follow() {
    if (!this.#stage.control.value) return this.#gather();
    this.#taught.value = "";
    this.#tick([]);
    this.#offerFocus(this.#focus.control.value, true);
  }

  /** A comma after the last keeps a lone sh from being read as s and h. */
  #gather() {
    this.#stage.control.value = "";
    this.#taught.value = `${this.#boxes.filter((box) => box.checked).map((box) => box.value)},`;
    this.#offerFocus(this.#focus.control.value, true);
  }

  /** Only what is ticked, but for what a link asks. */
  #offerFocus(chosen, mustBeTicked) {
    const ticked = this.#chart.filter((_, place) => this.#boxes[place].checked);
    const choices = ticked.map(({ grapheme, examples }) => [grapheme, `${alone(grapheme)} as in ${examples[0]}`]);
    const isOffered = choices.some(([value]) => value === chosen);
    const own = chosen && !isOffered && !mustBeTicked ? [[chosen, chosen]] : [];
    fill(
      this.#focus.control,
      [["", this.#stage.control.value ? "The newest" : "All alike"], ...choices, ...own].map(option),
    );
    this.#focus.control.value = isOffered || own.length > 0 ? chosen : "";
  }

  get #boxes() {
    return [...this.#ticks.querySelectorAll("input")];
  }
}
