// What is shown in place of an answer: the cause, in the screen's own labels, and a button for each way on.

import { el } from "../dom.js";
import { again, go, here } from "../state.js";
import { inWords, remedyInWords, withGroupsExplained } from "../wording.js";
import { button, labelOf, notice } from "./controls.js";

const PASSING = ["unavailable", "busy", "fault"];

/** The labels are those of the `form`, or else of the view's lasting controls. */
export function failure(error, { form, actions } = {}) {
  const choices = error.choices?.map(({ options, summary }) =>
    change(options.column ? `Column ${options.column}: ${summary}` : summary, options, { dir: "auto" }),
  );
  const remedies = error.remedies?.map((remedy) =>
    change(remedyInWords(remedy, labelsIn(form)), { [remedy.option]: remedy.value }),
  );
  return el(
    "div.narrow",
    el("h1", error.question ?? "That did not work"),
    notice(explained(error, form).replace(error.question ?? "", "")),
    el("div.actions", choices ?? remedies, PASSING.includes(error.kind) && button("Try again", again), actions),
  );
}

export function explained({ parts, message }, form) {
  return withGroupsExplained(parts ? inWords(parts, labelsIn(form)) : message);
}

/** A button that asks the same question with some options changed. */
export function change(label, changes, more) {
  return button(label, () => go(here().view, { ...here().options, ...changes }), more);
}

function labelsIn(form) {
  const root = form?.element ?? document.getElementById("controls");
  return (option) => {
    const controls = root.querySelectorAll(`[name="${option}"], [data-stands-for~="${option}"]`);
    const shown = [...controls].find((control) => !control.closest("[hidden]"));
    return shown && labelOf(shown);
  };
}
