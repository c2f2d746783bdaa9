// A button that has just changed under a finger takes no press for a moment.

const GUARD_MS = 400;

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** @param {Element} button */
export function guard(button) {
  button.setAttribute("aria-disabled", "true");
  clearTimeout(timers.get(button));
  timers.set(
    button,
    setTimeout(() => button.removeAttribute("aria-disabled"), GUARD_MS),
  );
}

/** @param {Element} button */
export function isGuarded(button) {
  return button.hasAttribute("aria-disabled");
}
