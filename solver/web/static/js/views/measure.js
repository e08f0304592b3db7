// Explore's measures: the neighbourhoods of pasted words, as a table and as CSV.

import { el } from "../dom.js";
import { aside, heading, ruleToggles, submit, toggle } from "../parts/controls.js";
import { Form, isSwitch } from "../parts/form.js";
import { pasteArea, pasted, readingOf } from "../parts/pasted.js";
import { go, here, picked } from "../state.js";
import { counted, unstressed } from "../wording.js";

const COLUMNS = {
  length: "Length",
  frequency: "Frequency",
  density: "Neighbours",
  changes: "By change",
  adds: "By add",
  drops: "By drop",
  old20: "OLD20",
  mean_frequency: "Their mean frequency",
  clustering: "Clustering",
};

const form = new Form(
  {
    live: isSwitch,
    onanswer: (values) => go("explore", { tab: "measure", ...values, ...readingOf(here().options, values, "text") }),
  },
  el("div.fields.pasting", pasteArea("Words or non-words", "text", { required: true }), submit("Measure")),
  el(
    "div.toggles",
    ruleToggles(),
    el(
      "span.some",
      { "data-with": "is_spoken", hidden: true },
      toggle("Merge homophones", "merge_homophones", "Count pronunciations"),
    ),
  ),
);

export const measure = { label: "Measure", form, render };

async function render({ options, dictionary }) {
  if (!options.text) {
    const nonWords = dictionary.is_spoken ? ` Write a non-word as its ${dictionary.unit}s between slashes.` : "";
    return [
      el("h1", "Measure words for a study"),
      el("p.lead", `Paste a list, or a table with a column of words.${nonWords}`),
    ];
  }
  const question = {
    ...pasted(options.text, options),
    ...picked(options, "classic", "anagrams", "merge_homophones"),
  };
  const { rows, layout } = await dictionary.ask("measure/text", question);
  const faults = rows.filter(({ error }) => error).length;
  if (faults === rows.length)
    throw new Error(`Nothing could be measured. ${rows[0].error} Put each word on its own line.`);
  const labels = { ...COLUMNS, ...(dictionary.unit === "sound" && { old20: "PLD20" }) };
  const head = ["Word", dictionary.is_spoken && `Its ${dictionary.unit}s`, ...Object.values(labels)].filter(Boolean);
  const download = { href: dictionary.address("measure/csv", question), download: "measures.csv" };
  return [
    heading(`${counted(rows.length - faults, "word")} measured`),
    el("p.lead", `Read as ${layout}. ${labels.old20} is the mean distance to the 20 nearest words.`),
    faults > 0 && aside(`${counted(faults, "row")} could not be measured.`),
    el("div.actions", el("a.button.primary", download, "Download CSV")),
    el(
      "div.measures",
      { tabindex: 0, role: "region", "aria-label": "Measures" },
      el(
        "table",
        el(
          "tr",
          head.map((text) => el("th", { scope: "col" }, text)),
        ),
        rows.map((row) => line(row, dictionary)),
      ),
    ),
    el(
      "p.hint",
      `The CSV has your own columns and more measures. There, Neighbours is “density” and ${labels.old20} “old20”. `,
      unstressed(dictionary),
      dictionary.credit,
    ),
  ];
}

function line(row, { is_spoken: isSpoken }) {
  const figures = Object.keys(COLUMNS).map((key) => row[key]?.toLocaleString("en", { maximumFractionDigits: 2 }));
  const cells = [...(isSpoken ? [row.segments.join(" ")] : []), ...figures];
  return el(
    "tr",
    el("th", { scope: "row", dir: "auto" }, row.word),
    row.error ? el("td.problem", { colspan: cells.length }, row.error) : cells.map((text) => el("td", text)),
  );
}
