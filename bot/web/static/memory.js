// What the browser remembers. Where it may not, the page works all the same.

/** @typedef {"sessionStorage" | "localStorage"} Store */

/**
 * @param {Store} store
 * @param {string} name
 */
export function recall(store, name) {
  try {
    return window[store].getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * Returns whether it was kept.
 * @param {Store} store
 * @param {string} name
 * @param {string} value
 */
export function remember(store, name, value) {
  try {
    window[store].setItem(name, value);
    return true;
  } catch {
    return false;
  }
}
