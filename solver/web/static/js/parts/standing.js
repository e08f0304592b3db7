// Says whose game is on the board, where it is not simply the player's own as they left it.

import { addressOf } from "../attempts.js";
import { el, fill } from "../dom.js";
import { aside } from "./controls.js";

const NOTES = {
  earlier: "This is not the latest position of your game. A move here begins another attempt, and both are kept.",
  theirs: "This is someone else’s game. Playing on begins your own, and loses none.",
};

/** The element, and a function that brings it up to date. Another tab's move does so too. */
export function standingOf(attempt, signal) {
  const element = el("div");
  const update = () => {
    const own = attempt.record ?? attempt.others[0];
    const back = own && el("a", { href: addressOf(own) }, "Open your saved game");
    fill(
      element,
      NOTES[attempt.standing] && aside(NOTES[attempt.standing], back && [" ", back]),
      !attempt.lasts && aside("This game could not be saved. Keep this page’s address to go on later."),
    );
  };
  addEventListener("storage", update, { signal });
  return [element, update];
}
