// The address holds the page's whole state, as in #solve?start=cold&goal=warm.

/** Options as a query string. Those that are empty or off are left out. */
export function query(options) {
  const given = Object.entries(options)
    .filter(([, value]) => value !== false && value != null && String(value) !== "")
    .map(([name, value]) => [name, value === true ? "1" : String(value)]);
  return new URLSearchParams(given).toString().replaceAll("%2C", ",");
}

export function here() {
  const [view, ...rest] = location.hash.slice(1).split("?");
  return { view, options: Object.fromEntries(new URLSearchParams(rest.join("?"))) };
}

/** A link to a view, in the present dictionary unless another is given. */
export function link(view, options = {}) {
  const text = query({ dictionary: here().options.dictionary, ...options });
  return text ? `#${view}?${text}` : `#${view}`;
}

export function go(view, options) {
  const target = link(view, options);
  if (target === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = target;
}

/** Keep a game's progress in the address, without making each move a stop for the Back button. */
export function amend(view, options) {
  history.replaceState(null, "", link(view, options));
}

export function listed(text) {
  return text ? text.split(",") : [];
}

export function rulesOf(options) {
  return { classic: options.classic === "1", anagrams: options.anagrams === "1" };
}

export function newSeed() {
  return 1 + Math.floor(Math.random() * 999_999);
}
