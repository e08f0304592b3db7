// What the browser keeps between visits. The page works without it, as where storage is blocked.

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`ladder ${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`ladder ${key}`, JSON.stringify(value));
  } catch {
    // It lasts for this visit only.
  }
}
