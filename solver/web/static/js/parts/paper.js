// A worksheet, shown in a frame and printed in the page's place.

import { el, fill } from "../dom.js";
import { aside } from "./controls.js";

/** A browser cannot break a frame's pages properly, so the page also holds a copy that only a printer sees. */
export function paper(src, onready) {
  const copy = el("div.printed");
  const shadow = copy.attachShadow({ mode: "closed" });
  const onload = () => {
    const page = frame.contentDocument;
    if (page?.contentType !== "text/html")
      return frame.replaceWith(aside("The sheet could not be fetched. Make it again."));
    const fitHeight = () => (frame.style.height = `${page.documentElement.offsetHeight + 2}px`);
    new ResizeObserver(fitHeight).observe(page.documentElement);
    const styles = new CSSStyleSheet();
    styles.replaceSync(page.querySelector("style").textContent);
    copy.lang = page.documentElement.lang;
    fill(shadow, copied(page.body)).adoptedStyleSheets = [styles];
    onready();
  };
  const frame = el("iframe.sheet", { src, title: "The worksheet", onload });
  return [frame, copy];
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
