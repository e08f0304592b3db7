// A form that outlasts the answers under it, and follows the address without undoing what is being typed.

import { el } from "../dom.js";
import { pastedWords, typedWords } from "./pasted.js";

/** For a field of several words. */
export const LIST = { "data-list": true };

export class Form {
  #shown = new Map();

  /** `onanswer` gets the values when it is sent. A `live` form is also sent by a change of any switch or choice. */
  constructor({ onanswer, live = false }, ...content) {
    const onsubmit = (event) => {
      event.preventDefault();
      onanswer(this.values());
    };
    const onchange = ({ target }) => live && target.matches("select, [type=checkbox]") && onanswer(this.values());
    this.element = el("form", { onsubmit, onchange }, content);
  }

  control(name) {
    return this.element.querySelector(`[name=${name}]`);
  }

  values() {
    const enabled = this.#controls().filter((control) => !control.matches(":disabled"));
    return Object.fromEntries(enabled.map((control) => [control.name, valueOf(control)]));
  }

  /** Only options that have changed since the last call are put in their controls. */
  show(options) {
    for (const control of this.#controls()) {
      const wanted = options[control.name] ?? defaultOf(control);
      const isNews = String(wanted) !== this.#shown.get(control);
      this.#shown.set(control, String(wanted));
      if (isNews && String(wanted) !== String(valueOf(control))) put(control, wanted);
    }
    return this.element;
  }

  #controls() {
    return [...this.element.querySelectorAll("[name]")];
  }
}

/** A form folded away under a summary. It waits for its button, since sending it ends a game. */
export class Drawer extends Form {
  constructor(summary, onanswer, ...content) {
    const send = (values) => {
      this.details.open = false;
      onanswer(values);
    };
    super({ onanswer: send }, el("div.switches", content));
    this.details = el("details.drawer", el("summary", summary), this.element);
  }

  show(options) {
    super.show(options);
    return this.details;
  }
}

function valueOf(control) {
  if (control.type === "checkbox") return control.checked;
  if (!("list" in control.dataset)) return control.value.trim();
  return control.type === "textarea" ? pastedWords(control.value).words : typedWords(control.value);
}

function defaultOf(control) {
  if (control.type === "checkbox") return false;
  return (control.querySelector("[selected]") ?? control.querySelector("option"))?.value ?? "";
}

function put(control, value) {
  if (control.type === "checkbox") control.checked = value;
  else control.value = Array.isArray(value) ? value.join(", ") : value;
  // An address may ask for more than a list offers.
  if (control.selectedIndex < 0) control.add(el("option", { value }, value));
  if (control.options) control.value = value;
}
