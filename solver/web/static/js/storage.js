// The browser's storage: "local" for good, or "session" for one tab. Where it is blocked, things last until a reload.

const PREFIX = "ladder ";
const unstored = { local: new Map(), session: new Map() };

export function recall(key, span = "local") {
  try {
    return unstored[span].get(nameOf(key)) ?? JSON.parse(window[`${span}Storage`].getItem(PREFIX + nameOf(key)));
  } catch {
    return null;
  }
}

/** Returns whether it will outlast this page. */
export function remember(key, value, span = "local") {
  try {
    window[`${span}Storage`].setItem(PREFIX + nameOf(key), JSON.stringify(value));
    unstored[span].delete(nameOf(key));
    return true;
  } catch {
    unstored[span].set(nameOf(key), value);
    return false;
  }
}

export function forget(key) {
  unstored.local.delete(nameOf(key));
  if (lastingKeys().includes(nameOf(key))) localStorage.removeItem(PREFIX + nameOf(key));
}

/** Those of the local storage, as text. */
export function storedKeys() {
  return [...new Set([...lastingKeys(), ...unstored.local.keys()])];
}

function lastingKeys() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return names.map((name) => name.slice(PREFIX.length));
  } catch {
    return [];
  }
}

function nameOf(key) {
  return Array.isArray(key) ? JSON.stringify(key) : key;
}
