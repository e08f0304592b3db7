// What is said of words that the dictionary lacks: what may have been meant, and which language has them.

import { el } from "../dom.js";
import { here, link } from "../state.js";
import { change } from "./failure.js";

/** `outside` is as the API gives it. `amended(word, other)` gives the options that put the other in the word's place. */
export async function outsiderNotes(outside = [], { dictionary, offered }, amended) {
  if (outside.length === 0) return null;
  const { view, options } = here();
  const words = outside.map(({ word }) => word);
  const { languages } = await dictionary.ask("outsiders", { words }).catch(() => ({ languages: [] }));
  const note = ({ word, suggestions }) => {
    const chip = (other) => el("a.chip", { href: link(view, { ...options, ...amended(word, other) }) }, other);
    const text = [` is not in the dictionary “${dictionary.name}”.`, suggestions.length > 0 && " Did you mean"];
    return el("p.chips", el("span", el("bdi", word), text), suggestions.map(chip));
  };
  const switches = languages.filter((name) => offered.includes(name));
  return [
    outside.map(note),
    dictionary.what_counts && el("p.hint", dictionary.what_counts),
    switches.length > 0 &&
      el(
        "div.actions",
        switches.map((name) => change(`Switch to ${name}`, { dictionary: name }, { class: "primary" })),
      ),
  ];
}

/** For a view whose question has a `start` and a `goal`, given the start as the dictionary spells it. */
export function asAnEnd(start) {
  return (word, other) => ({ [word === start ? "start" : "goal"]: other });
}
