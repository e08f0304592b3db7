// A form that outlasts the answers under it, and always shows the question that they answer.

import { el } from "../dom.js";
import { query, without } from "../state.js";

/** For a field of several words. */
export const LIST = { "data-list": true };

export class Form {
  #shown = null;

  /** `onanswer` gets the values when it is sent. It is also sent by a change of any control for which it is `live`. */
  constructor({ onanswer, live = () => false }, ...content) {
    const onsubmit = (event) => {
      event.preventDefault();
      onanswer(this.values());
    };
    const onchange = ({ target }) => live(target) && onanswer(this.values());
    this.element = el("form", { onsubmit, onchange }, content);
  }

  control(name) {
    return this.element.querySelector(`[name=${name}]`);
  }

  /** Those of disabled controls are null. */
  values() {
    const entries = this.#controls().map((one) => [one.name, one.matches(":disabled") ? null : valueOf(one)]);
    return Object.fromEntries(entries);
  }

  /** While the question stays the same, what has been typed since stays too. */
  show(options) {
    const question = query(without(options, "dictionary"));
    for (const control of question === this.#shown ? [] : this.#controls()) {
      const wanted = options[control.name] ?? defaultOf(control);
      if (String(wanted) !== String(valueOf(control))) put(control, wanted);
    }
    this.#shown = question;
    return this.element;
  }

  #controls() {
    return [...this.element.querySelectorAll("[name]")];
  }
}

/** For a form that is `live` for all but typing. */
export function isSwitch(control) {
  return control.matches("select, [type=checkbox]");
}

/** A form folded away under a summary. It waits for its button, since sending it leaves the game on the board. */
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
  return control.value.split(/[\s,;|→>，、]+/).filter(Boolean);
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
