// Where a game is played: its rungs, a row to type in, a line of feedback and the keyboard.

import { announce, el, fill } from "../dom.js";
import { VERBATIM } from "./controls.js";
import { hasEveryKey, keyboard } from "./keyboard.js";
import { clusters, fit, tiles } from "./tiles.js";

export class Board {
  #language;
  #words = [];
  #busy = false;
  #input;
  #typed = el("span", { "aria-hidden": "true" });
  #entry;
  #list = el("ol.ladder");
  #feedback = el("p.feedback");
  #dock;

  /** `onword` is given each word that the player enters. `tools` are buttons to show above the keys. */
  constructor({ alphabet, language, signal, tools, onword }) {
    this.#language = language;
    const enter = () => {
      const word = this.#input.value.trim();
      if (/[\s,]/.test(word)) this.refuse("Enter one word, in letters only.");
      else if (word) this.act(() => onword(word));
    };
    this.#input = this.#makeInput(hasEveryKey(alphabet), enter);
    this.#entry = el("li.rung.entry", el("span.aside"), el("label", this.#typed, this.#input), el("span.aside"));
    const keys = keyboard(alphabet, language, {
      onletter: (letter) => this.type((this.#refused ? "" : this.#input.value) + letter),
      ondelete: () => this.type([...this.#input.value].slice(0, -1).join("")),
      onenter: enter,
    });
    const onmousedown = (event) => event.preventDefault(); // or Enter would press the tool again
    this.#dock = el("div.dock", this.#feedback, el("div.actions", { onmousedown }, tools), keys);
    this.element = el("div.board", this.#list, this.#dock);
    addEventListener("keydown", (event) => this.#catchTyping(event), { signal });
  }

  /** `words` are those on the rungs, the one to move from last. `below` goes under the entry. */
  show(words, rungs, { below, over }) {
    const focused = document.activeElement === this.#input;
    this.#words = words;
    this.#dock.hidden = over;
    this.#list.classList.toggle("over", over);
    fill(this.#list, rungs, !over && [this.#entry, below]);
    this.type("");
    if (focused) this.#input.focus({ preventScroll: true });
    this.reveal();
  }

  /** Scroll the entry clear of the keyboard. */
  reveal() {
    this.#entry.style.setProperty("--dock", `${this.#dock.offsetHeight}px`);
    this.#entry.scrollIntoView({ block: "nearest" });
  }

  type(text) {
    if (this.#input.value !== text) this.#input.value = text;
    const slots = clusters(this.#words.at(-1)).length;
    fill(this.#typed, tiles(text.trim().toLocaleLowerCase(this.#language || "en"), { language: this.#language, slots }));
    fit(this.#list, [...this.#words, text]);
    this.#entry.classList.remove("refused");
  }

  say(sentence) {
    this.#feedback.className = "feedback";
    this.#feedback.textContent = sentence;
    announce(sentence);
  }

  refuse(sentence) {
    this.say(sentence);
    this.#feedback.classList.add("problem");
    this.#entry.classList.add("refused");
  }

  /** Do one thing at a time, and show why if it fails. */
  async act(work) {
    if (this.#busy) return;
    this.#busy = true;
    this.element.classList.add("waiting");
    this.#entry.classList.remove("refused");
    try {
      await work();
    } catch (error) {
      this.refuse(error.message);
    } finally {
      this.#busy = false;
      this.element.classList.remove("waiting");
    }
  }

  /** A refused word stays to be corrected, but a new letter starts afresh. */
  get #refused() {
    return this.#entry.classList.contains("refused");
  }

  /** A real field lies unseen over the tiles, for screen readers, pasting and input methods. */
  #makeInput(ownKeys, enter) {
    return el("input", {
      ...VERBATIM, maxlength: 64, "aria-label": "Your next word", "data-focus": true,
      inputmode: ownKeys ? "none" : "text",
      onbeforeinput: ({ inputType }) => void (this.#refused && inputType === "insertText" && this.type("")),
      oninput: () => this.type(this.#input.value),
      onkeydown: (event) => event.key === "Enter" && !event.isComposing && enter(),
    });
  }

  #catchTyping({ key, target, ctrlKey, metaKey }) {
    const typing = /^[\p{L}\p{M}]$/u.test(key) || key === "Backspace";
    if (typing && !ctrlKey && !metaKey && !target.matches("select, textarea, [type=text]")) this.#input.focus();
  }
}
