// Forms, switches and notices.

import { el } from "../dom.js";

/** What a field for a word needs, or a phone would correct and capitalise it. */
export const VERBATIM = {
  type: "text", dir: "auto", maxlength: 128,
  autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false",
};

export function button(label, onclick, kind = "") {
  return el("button", { type: "button", class: kind, onclick }, label);
}

export function submit(label) {
  return el("button.primary", { type: "submit", id: "submit" }, label);
}

export function notice(...content) {
  return el("p.notice", { role: "alert" }, content);
}

export function field(label, name, value, placeholder) {
  const input = el("input", { ...VERBATIM, id: name, name, value, placeholder, required: true });
  return el("label.field", el("span", label), input);
}

export function toggle(label, name, checked, title) {
  return el("label.toggle", { title }, el("input", { type: "checkbox", id: name, name, checked }), label);
}

/** `choices` are pairs of a value and its label. */
export function choice(label, name, choices, chosen) {
  const options = choices.map(([value, text]) => el("option", { value, selected: value === chosen }, text));
  return el("label.choice", el("span", label), el("select", { id: name, name }, options));
}

export function ruleToggles({ classic, anagrams }) {
  return [
    toggle("Classic", "classic", classic, "Only change letters; never add or drop"),
    toggle("Anagrams", "anagrams", anagrams, "Rearranging the letters is a move too"),
  ];
}

/** Calls `onanswer` with its values when it is sent, and when a switch changes on a complete form. */
export function form(onanswer, ...content) {
  const onsubmit = (event) => {
    event.preventDefault();
    const value = (control) => (control.type === "checkbox" ? control.checked : control.value.trim());
    const named = [...element.elements].filter((control) => control.name);
    onanswer(Object.fromEntries(named.map((control) => [control.name, value(control)])));
  };
  const onchange = ({ target }) => {
    const live = target.type !== "text" && !element.closest("details");
    if (live && element.checkValidity()) element.requestSubmit();
  };
  const element = el("form", { onsubmit, onchange }, content);
  return element;
}

/** A form folded away under a summary. It waits for its button, since sending it ends a game. */
export function drawer(summary, onanswer, ...content) {
  return el("details.drawer", el("summary", summary), form(onanswer, el("div.switches", content)));
}

/** The clipboard needs HTTPS or localhost. Elsewhere the text is shown, selected, to copy by hand. */
export function copyButton(label, text) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      element.textContent = "Copied";
    } catch {
      const area = el("textarea", { readonly: true, rows: 5, "aria-label": "Your result" }, text);
      element.replaceWith(area);
      area.select();
    }
  };
  const element = button(label, copy, "primary");
  return element;
}
