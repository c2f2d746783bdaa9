// The buttons under the picture, and the menu.

import { arrange, element, make } from "./dom.js";
import { guard, isGuarded } from "./guard.js";
import { isAudible, switchSound } from "./sounds.js";

/** @import {Button, Row, Screen} from "./types" */

const sheet = /** @type {HTMLDialogElement} */ (element("sheet"));
/** @type {(id: string) => unknown} */
let press = () => {};

/** @param {(id: string) => unknown} onPress */
export function listenToControls(onPress) {
  press = onPress;
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || isGuarded(target)) return;
    if (target instanceof HTMLButtonElement && target.value) {
      closeMenu();
      press(target.value);
    } else if (target === element("sound")) {
      switchSound();
      target.setAttribute("aria-checked", String(isAudible));
    } else if (target === element("close") || target === sheet) {
      closeMenu();
    } else if (target.closest("#more, .game #lead")) {
      sheet.showModal();
    }
  });
}

export function closeMenu() {
  sheet.close();
}

/** @param {Screen} screen */
export function showControls({ rows, back, menu, words, title, seats, canRepeat }) {
  lay(element("back"), back.length ? [{ buttons: back }] : []);
  lay(element("rows"), rows);
  lay(element("menu"), [{ buttons: menu }]);
  for (const id of ["again", "more"]) {
    element(id).title = words[id === "more" ? "menu" : id] ?? "";
    element(id).setAttribute("aria-label", element(id).title);
  }
  element("again").hidden = !canRepeat;
  element("more").hidden = !seats.length && !canRepeat && !menu.length;
  element("more").classList.toggle(
    "urgent",
    menu.some(({ style }) => style === "danger"),
  );
  element("skip").textContent = words.skip ?? "";
  element("heading").textContent = title;
  element("close").textContent = words.close ?? "";
  element("sound").textContent = words.sound ?? "";
  element("sound").setAttribute("aria-checked", String(isAudible));
}

/**
 * A row that looks the same is kept, and with it the keyboard's focus. Whatever is new in its spot is guarded.
 * @param {HTMLElement} holder
 * @param {Row[]} rows
 */
function lay(holder, rows) {
  const spots = new Set([...holder.querySelectorAll("button")].map(spotOf));
  const old = [.../** @type {HTMLCollectionOf<HTMLElement>} */ (holder.children)];
  const wanted = rows.map((row) => {
    const looks = JSON.stringify(row, (key, value) => (key === "id" && "buttons" in row ? undefined : value));
    const kept = old.find((each) => each.dataset.looks === looks);
    const made = kept ?? ("buttons" in row ? make("div", ...row.buttons.map(button)) : choices(row));
    made.dataset.looks = looks;
    made.querySelectorAll("button").forEach((each, index) => {
      const id = "buttons" in row ? row.buttons[index]?.id : null;
      Object.assign(each, { value: id ?? "", disabled: !id });
    });
    return made;
  });
  arrange(holder, wanted);
  for (const each of holder.querySelectorAll("button")) {
    if (each.offsetParent && !spots.has(spotOf(each))) guard(each);
  }
}

/** @param {HTMLButtonElement} button */
function spotOf(button) {
  // What cannot be taken back may have new stakes under the same words.
  const stakes = button.className === "danger" ? button.value : "";
  const { left, bottom } = button.getBoundingClientRect();
  return `${Math.round(left)} ${Math.round(bottom)} ${button.textContent} ${stakes}`;
}

/** @param {Button} control */
function button({ label, symbol, style }) {
  const made = Object.assign(make("button", symbol || label), { type: "button", className: style });
  if (symbol) made.setAttribute("aria-label", label);
  return made;
}

/** @param {Exclude<Row, {buttons: Button[]}>} row */
function choices({ placeholder, choices }) {
  const menu = make(
    "select",
    new Option(placeholder, ""),
    ...choices.map(({ label, id }) => new Option(label, id)),
  );
  menu.setAttribute("aria-label", placeholder);
  menu.addEventListener("change", () => {
    press(menu.value);
    menu.value = "";
  });
  return make("div", menu);
}

/**
 * Someone who plays by keyboard goes on from the same button, or else from the first that there is.
 * @param {Element | null} focused
 */
export function keepFocus(focused) {
  if (!(focused instanceof HTMLButtonElement) || focused.isConnected) return;
  const same = [...element("rows").querySelectorAll("button")].find(
    (each) => each.textContent === focused.textContent && !each.disabled,
  );
  const next = same ?? document.querySelector("#taps button, #rows button:enabled, #more");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
