// Buttons, fields, switches and notices.

import { announce, el } from "../dom.js";
import { chooseFamily } from "../state.js";
import { inUnits } from "../wording.js";

/** What a field for a word needs, or a phone would correct and capitalise it. */
export const VERBATIM = {
  dir: "auto",
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: "false",
};

export function button(label, onclick, more = {}) {
  return el("button", { type: "button", onclick, ...more }, label);
}

export function submit(label) {
  return el("button.primary", { type: "submit" }, label);
}

export function notice(...content) {
  return el("p.notice", { role: "alert" }, content);
}

/** Nothing has gone wrong, but the visitor should know. */
export function aside(...content) {
  return el("p.notice", content);
}

/** A heading that a screen reader hears, since the focus may stay in a form. */
export function heading(...content) {
  const element = el("h1", content);
  announce(element.textContent);
  return element;
}

export function field(label, name, more = {}) {
  return el("label.field", el("span", label), el("input", { type: "text", ...VERBATIM, name, ...more }));
}

export function area(label, name, more = {}) {
  return el("label.field", el("span", label), el("textarea", { ...VERBATIM, name, rows: 5, ...more }));
}

let ids = 0;

/** `help` is shown under the label, since a phone cannot hover. */
export function toggle(label, name, help, more = {}) {
  const id = help && `help-${(ids += 1)}`;
  const input = el("input", { type: "checkbox", name, "aria-describedby": id, ...more });
  return el("div.toggle", el("label", input, el("span", label)), help && el("small", { id, ...lettered(help) }, help));
}

/** `choices` are each a value, its label and any attributes. The default is the first, unless one is `selected`. */
export function choice(label, name, choices, more = {}) {
  const id = `label-${(ids += 1)}`;
  const select = el("select", { name, "aria-labelledby": id, ...more }, choices.map(option));
  return el("label.choice", el("span", { id, ...lettered(label) }, label), select);
}

export function option([value, text, attributes]) {
  return el("option", { value, ...lettered(text), ...attributes }, text);
}

export function labelOf(control) {
  return control.closest("label").querySelector("span").textContent;
}

/** Marks text that `suit` must reword for a dictionary of sounds. */
function lettered(text) {
  return typeof text === "string" && /letter/i.test(text) ? { "data-lettered": text } : {};
}

/** Choices of a number, after one with no value. */
export function numbers(blank, ...values) {
  return [["", blank], ...values.map((value) => [value, value])];
}

export function ruleToggles() {
  return [toggle("Classic", "classic", "Never add or drop a letter"), anagramToggle()];
}

export function anagramToggle() {
  return toggle("Anagrams", "anagrams", "Rearranging is a move too");
}

export function familyToggle() {
  const help = depending("has_blocklist", "No profanity or slurs", "No blocklist covers this dictionary");
  const onchange = ({ target }) => chooseFamily(target.checked);
  return toggle("Family", "family", help, { onchange, ...needs("has_blocklist") });
}

/** For a control that only some dictionaries can serve, by a key of /api/show. */
export function needs(quality) {
  return { "data-needs": quality };
}

/** One text for a dictionary with that quality, and another for one without. */
export function depending(quality, withIt, withoutIt) {
  return [
    el("span", { "data-with": quality }, withIt),
    el("span", { "data-without": quality, hidden: true }, withoutIt),
  ];
}

/** Offer and say only what is true of this dictionary. */
export function suit(element, dictionary) {
  const each = (attribute, act) =>
    element.querySelectorAll(`[data-${attribute}]`).forEach((one) => act(one, dictionary[one.dataset[attribute]]));
  each("needs", (one, has) => (one.disabled = !has));
  each("with", (one, has) => (one.hidden = !has));
  each("without", (one, has) => (one.hidden = has));
  each("lettered", (one) => (one.textContent = inUnits(one.dataset.lettered, dictionary)));
}

/** Tab stops at it once, and the arrows go from button to button. A click leaves the focus where it was. */
export function toolbar(selector, label, ...content) {
  const onkeydown = ({ key, target }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const shown = [...element.querySelectorAll("button, input")].filter((one) => !one.closest("[hidden]"));
    if (step) shown.at((shown.indexOf(target) + step) % shown.length).focus();
  };
  const onmousedown = (event) => event.preventDefault();
  const element = el(selector, { role: "toolbar", "aria-label": label, onmousedown, onkeydown }, content);
  const buttons = [...element.querySelectorAll("button, input")];
  const first = buttons.find((one) => !one.closest("[hidden]"));
  for (const one of buttons) one.tabIndex = one === first ? 0 : -1;
  return element;
}

/** The clipboard needs HTTPS or localhost. Elsewhere the text is shown, selected, to copy by hand. */
export function copyButton(label, textNow, more) {
  const copy = async () => {
    const text = textNow();
    try {
      await navigator.clipboard.writeText(text);
      element.textContent = "Copied";
      announce("Copied.");
    } catch {
      const box = el("textarea", { readonly: true, rows: text.split("\n").length + 1, "aria-label": label }, text);
      element.replaceWith(box);
      box.focus();
      box.select();
    }
  };
  const element = button(label, copy, { onblur: () => (element.textContent = label), ...more });
  return element;
}

/** Resolves to whether the visitor agreed. */
export function confirmed(question, yes, no) {
  return new Promise((resolve) => {
    const onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
    const dialog = el(
      "dialog.card",
      { onclose, "aria-labelledby": "question" },
      el("p", { id: "question" }, question),
      el(
        "div.actions",
        button(no, () => dialog.close()),
        button(yes, () => dialog.close("yes"), { class: "primary" }),
      ),
    );
    document.getElementById("output").append(dialog);
    dialog.showModal();
  });
}
