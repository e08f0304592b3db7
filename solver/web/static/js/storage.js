// The browser's storage: "local" for good, or "session" for one tab. Where it is blocked, settings last until a reload.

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
  localStorage.removeItem(PREFIX + nameOf(key));
}

/** Those that the local storage really has, as text. */
export function storedKeys() {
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
