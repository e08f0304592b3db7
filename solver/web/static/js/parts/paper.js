// A worksheet or cards, shown in a frame and printed in the page's place.

import { el, fill } from "../dom.js";
import { again } from "../state.js";
import { aside, button } from "./controls.js";

const NOT_READY = "This is still being made. Print it again in a moment.";
let isWanted = false;

/** Until the next answer is shown, whatever that is. */
function want() {
  isWanted = true;
  document.addEventListener("shown", () => (isWanted = false), { capture: true, once: true });
}

/**
 * The frame, and a button that prints it. A press of one whose sheet is being replaced prints the new sheet.
 * A browser cannot break a frame's pages properly, so the page also holds a copy that only a printer sees.
 */
export function paper(src, title, signal) {
  const printing = button("Print", () => (signal.aborted ? want() : print()), { class: "primary", disabled: true });
  const isToPrint = isWanted;
  const copy = el("div.printed");
  const shadow = fill(copy.attachShadow({ mode: "closed" }), NOT_READY);
  const onload = () => {
    const page = frame.contentDocument;
    if (page?.contentType !== "text/html")
      return frame.replaceWith(aside("The sheet could not be fetched. ", button("Try again", again)));
    const fitHeight = () => (frame.style.height = `${page.documentElement.offsetHeight + 2}px`);
    new ResizeObserver(fitHeight).observe(page.documentElement);
    const styles = new CSSStyleSheet();
    styles.replaceSync(page.querySelector("style").textContent);
    copy.lang = page.documentElement.lang;
    fill(shadow, copied(page.body)).adoptedStyleSheets = [styles];
    printing.disabled = false;
    if (isToPrint) print();
  };
  const frame = el("iframe.sheet", { src, title, onload });
  signal.addEventListener("abort", () => fill(shadow, NOT_READY)); // or the browser's own Print would take the old one
  const alone = el("a.button", { href: src, target: "_blank" }, "Open by itself");
  return { printing, alone, preview: [frame, copy] };
}

/** The page's policy refuses a `style` attribute, but lets a script set the same styles. */
function copied(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.textContent;
  const attributes = [...node.attributes]
    .filter(({ name }) => name !== "style")
    .map(({ name, value }) => [name, value]);
  const element = el(node.localName, Object.fromEntries(attributes), [...node.childNodes].map(copied));
  element.style.cssText = node.style.cssText;
  return element;
}
