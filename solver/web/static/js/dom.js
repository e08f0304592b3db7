// Making elements. A string always becomes text, never markup.

const SVG = "http://www.w3.org/2000/svg";

/** `el("a.chip", { href, onclick, "--place": 2 }, "text", child)`. Null and false are left out. */
export function el(selector, ...content) {
  return build(selector, (tag) => document.createElement(tag), content);
}

export function svg(selector, ...content) {
  return build(selector, (tag) => document.createElementNS(SVG, tag), content);
}

export function fill(parent, ...children) {
  parent.replaceChildren(...present(children));
  return parent;
}

/** As `fill`, for children that may be there already. Those stay put, and so keep their focus and caret. */
export function keep(parent, ...children) {
  const wanted = present(children);
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach(
    (child, place) => parent.children[place] === child || parent.insertBefore(child, parent.children[place]),
  );
}

/** Tell a screen reader. */
export function announce(sentence) {
  document.getElementById("announcer").textContent = sentence;
}

function build(selector, create, content) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  return fill(element, content);
}

function present(children) {
  return children.flat(Infinity).filter((child) => child !== false && child != null && child !== "");
}
