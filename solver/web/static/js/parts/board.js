// Where a game is played: its rungs, a row to type in, a line of feedback and the keyboard.

import { announce, el, fill, keep } from "../dom.js";
import { VERBATIM } from "./controls.js";
import { fitsKeyboard, hasEveryKey, keyboard } from "./keyboard.js";
import { fit, tiles } from "./tiles.js";

export class Board {
  #dictionary;
  #signal;
  #onword;
  #words = [];
  #work = Promise.resolve();
  #waiting = 0;
  #input;
  #typed = el("span", { "aria-hidden": "true" });
  #entry;
  #list = el("ol.ladder");
  #feedback = el("p.feedback");
  #dock;

  /** `onword` is given each word that the player enters. `status` and `tools` are shown above the keys. */
  constructor({ alphabet, dictionary, signal, status, tools, onword }) {
    [this.#dictionary, this.#signal, this.#onword] = [dictionary, signal, onword];
    this.#input = this.#makeInput(hasEveryKey(alphabet));
    this.#entry = el("li.rung.entry", el("span.aside"), el("label", this.#typed, this.#input), el("span.aside"));
    const keys = keyboard(alphabet, dictionary.language, {
      onletter: (letter) => this.#type((this.#refused ? "" : this.#input.value) + letter),
      ondelete: () => this.#type([...this.#input.value].slice(0, -1).join("")),
      onenter: () => this.#enter(),
    });
    const onmousedown = (event) => event.preventDefault(); // or Enter would press the tool again
    this.#dock = el(
      "div.dock",
      status,
      this.#feedback,
      el("div.actions", { onmousedown }, tools),
      fitsKeyboard(alphabet) && keys,
    );
    this.element = el("div.board", this.#list, this.#dock);
    addEventListener("keydown", (event) => this.#catchTyping(event), { signal });
    screen.orientation?.addEventListener("change", () => requestAnimationFrame(() => this.reveal()), { signal });
  }

  /** `words` are those on the rungs, the one to move from last. `below` goes under the entry. */
  show(words, rungs, { below, over }) {
    this.#words = words;
    this.#dock.hidden = over;
    keep(this.#list, rungs, !over && [this.#entry, below]);
    this.#type(over ? "" : this.#input.value);
    this.reveal();
  }

  /** Scroll the entry, and the word above it, clear of the keyboard. */
  reveal() {
    this.#entry.style.setProperty("--dock", `${this.#dock.offsetHeight}px`);
    for (const part of [this.#dock, this.#entry]) part.scrollIntoView({ block: "nearest" });
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  /** Put a word in the entry, ready for Enter. */
  suggest(word) {
    this.#type(word);
    this.focus();
  }

  say(sentence) {
    this.#feedback.className = "feedback";
    this.#feedback.textContent = sentence;
    announce(sentence);
  }

  /** Do one thing at a time, in the order asked. An error that it throws is the reason to show. */
  act(work, onrefusal) {
    this.element.classList.toggle("waiting", ++this.#waiting > 0);
    this.#work = this.#work
      .then(() => this.#signal.aborted || this.#dock.hidden || work())
      .catch((error) => {
        this.say(error.message);
        this.#feedback.classList.add("problem");
        onrefusal?.();
        this.reveal();
      })
      .finally(() => this.element.classList.toggle("waiting", --this.#waiting > 0));
  }

  /** The entry is cleared at once for the next word. A refused one comes back, unless that has been begun. */
  #enter() {
    const word = this.#input.value.trim();
    if (!word) return;
    this.#type("");
    const play = () => {
      if (/[\s,]/.test(word)) throw new Error("Enter one word, in letters only.");
      this.#feedback.className = "feedback";
      this.#feedback.textContent = `Checking ${word}…`;
      return this.#onword(word);
    };
    this.act(play, () => {
      if (this.#input.value) return;
      this.#type(word);
      this.#entry.classList.add("refused");
    });
  }

  #type(text) {
    if (this.#input.value !== text) this.#input.value = text;
    this.#drawEntry();
    this.#entry.classList.remove("refused");
    // Should this fail, entering the word will say why.
    this.#dictionary.letters.fetch([this.#text]).then(
      () => this.#drawEntry(),
      () => {},
    );
  }

  get #text() {
    return this.#input.value.trim().toLocaleLowerCase(this.#dictionary.language || "en");
  }

  #drawEntry() {
    const slots = this.#dictionary.letters.of(this.#words.at(-1)).length;
    fill(this.#typed, tiles(this.#text, this.#dictionary, { slots }));
    fit(this.#list, [...this.#words, this.#text], this.#dictionary);
  }

  /** A refused word stays to be corrected, but a new letter starts afresh. */
  get #refused() {
    return this.#entry.classList.contains("refused");
  }

  /** A real field lies unseen over the tiles, for screen readers, pasting and input methods. */
  #makeInput(ownKeys) {
    return el("input", {
      type: "text",
      ...VERBATIM,
      maxlength: 64,
      "aria-label": "Your next word",
      "data-focus": true,
      inputmode: ownKeys ? "none" : "text",
      onbeforeinput: ({ inputType }) => void (this.#refused && inputType === "insertText" && this.#type("")),
      oninput: () => this.#type(this.#input.value),
      onkeydown: (event) => event.key === "Enter" && !event.isComposing && this.#enter(),
    });
  }

  /** Even from the list of dictionaries, where a letter would choose another. */
  #catchTyping({ key, target, ctrlKey, metaKey }) {
    const typing = /^[\p{L}\p{M}]$/u.test(key) || key === "Backspace";
    if (typing && !ctrlKey && !metaKey && !target.matches("form select, textarea, [type=text]")) this.#input.focus();
  }
}
