// The places on the picture: tapping them, dragging between them, and seeing what they would do.

import { arrange, element, make } from "./dom.js";
import { guard, isGuarded } from "./guard.js";
import { distance } from "./parts.js";
import { sound } from "./sounds.js";
import { letGo, lift, pointAt, preview } from "./stage.js";

/** @import {Point, Screen, Tap} from "./types" */

const REMINDER_MS = 1200;
/** A finger that rests this long is only looking. */
const LONG_PRESS_MS = 550;
/** In the picture's pixels. */
const DRAG_FROM = 28;
const holder = element("taps");
const stage = element("stage");

/** @type {Map<Element, Tap>} */
let taps = new Map();
/** @type {{tap: Tap | undefined, from: Point, at: Point, began: number, isDrag: boolean} | undefined} */
let touch;
/** @type {Point | undefined} Where the last press was. */
let pressedAt;
/** @type {Point | undefined} A place that was chosen while the picking up was still on its way. */
let chosenEarly;
let isPickingUp = false;
let ignoresClick = false;
/** @type {Tap | undefined} */
let previewed;
/** @type {(id: string) => boolean} */
let press = () => false;

/** @param {(id: string) => boolean} onPress Returns whether the press was taken. */
export function listenToTaps(onPress) {
  press = onPress;
  stage.addEventListener("pointerdown", down);
  stage.addEventListener("pointermove", moved);
  stage.addEventListener("pointerup", up);
  stage.addEventListener("pointercancel", cancelled);
  stage.addEventListener("pointerleave", () => touch || point(undefined));
  stage.addEventListener("contextmenu", (event) => touch && event.preventDefault());
  stage.addEventListener("click", clicked);
  holder.addEventListener("focusin", () => touch || point(undefined));
  holder.addEventListener("focusout", () => setTimeout(() => touch || point(undefined)));
}

/** While beats play there is nothing to tap. */
export function suspendTaps() {
  [touch, chosenEarly, previewed, isPickingUp] = [undefined, undefined, undefined, false];
  taps = new Map();
  element("preview").textContent = "";
}

/**
 * A place keeps its button from screen to screen, and with it the keyboard's focus.
 * @param {Screen} screen
 * @param {boolean} isAnswered Whether no press is still on its way.
 */
export function layTaps({ taps: wanted, size: [width, height] }, isAnswered) {
  const old = new Map([...holder.querySelectorAll("button")].map((each) => [each.name, each]));
  const buttons = wanted.map((tap) => {
    const button = old.get(tap.place) ?? make("button");
    const [left, top, right, bottom] = tap.box;
    if (pressedAt && holds(tap, pressedAt) && button.getAttribute("aria-label") !== tap.label) guard(button);
    Object.assign(button, { type: "button", name: tap.place });
    button.setAttribute("aria-label", tap.label);
    button.className = `${tap.lifts ? "lifts" : ""} ${tap.isPointedAt ? "pointed" : ""}`;
    button.style.left = `${(100 * left) / width}%`;
    button.style.top = `${(100 * top) / height}%`;
    button.style.width = `${(100 * (right - left)) / width}%`;
    button.style.height = `${(100 * (bottom - top)) / height}%`;
    return /** @type {const} */ ([button, tap]);
  });
  taps = new Map(buttons);
  arrange(
    holder,
    buttons.map(([button]) => button),
  );
  if (!isAnswered) return;
  const early = chosenEarly && tapAt(chosenEarly);
  [chosenEarly, pressedAt, isPickingUp] = [undefined, undefined, false];
  if (early && !early.putsDown) return take(early);
  if (!touch?.tap?.lifts) letGo();
  point(touch?.isDrag ? tapAt(touch.at) : undefined);
}

/** @param {PointerEvent} event */
function down(event) {
  if (!event.isPrimary || event.button) return;
  const from = pointAt(event);
  const button = /** @type {Element} */ (event.target);
  const tap = isGuarded(button) ? undefined : taps.get(button);
  ignoresClick = isGuarded(button);
  touch = { tap, from, at: from, began: event.timeStamp, isDrag: false };
  if (tap?.lifts && (tap.putsDown || pickUp(tap))) {
    lift(tap.lifts);
    stage.setPointerCapture(event.pointerId);
  } else if (tap?.lifts) {
    touch.tap = undefined;
  } else {
    point(tap);
  }
}

/** @param {PointerEvent} event */
function moved(event) {
  if (!event.isPrimary || (!touch && stage.closest("[aria-busy=true]"))) return;
  const at = pointAt(event);
  if (touch?.tap?.lifts) {
    touch.at = at;
    touch.isDrag ||= distance(touch.from, at) > DRAG_FROM;
    if (!touch.isDrag) return;
    lift(touch.tap.lifts, at);
  }
  point(tapAt(at));
}

/** @param {PointerEvent} event */
function up(event) {
  if (!touch || !event.isPrimary) return;
  const { tap, began, isDrag } = touch;
  const at = pointAt(event);
  const target = tapAt(at);
  touch = undefined;
  if (tap?.lifts) {
    ignoresClick = true;
    if (isDrag && isPickingUp) chosenEarly = at;
    else if (isDrag && target && target.place !== tap.place) take(target);
    else if (!isDrag && tap.putsDown) take(tap);
    else if (!isPickingUp) letGo();
  } else if (event.pointerType !== "mouse" && event.timeStamp - began > LONG_PRESS_MS) {
    ignoresClick = true;
    point(undefined);
  }
}

function cancelled() {
  touch = undefined;
  point(undefined);
  letGo();
}

/** @param {MouseEvent} event A keyboard's and a screen reader's have no `detail`. */
function clicked(event) {
  const button = /** @type {Element} */ (event.target);
  const [tap, isIgnored] = [taps.get(button), ignoresClick && event.detail > 0];
  ignoresClick = false;
  if (isIgnored || isGuarded(button)) return;
  if (isPickingUp && event.detail) {
    const at = pointAt(event);
    if (!pressedAt || tapAt(at) !== tapAt(pressedAt)) chosenEarly = at;
  } else if (tap?.lifts && !tap.putsDown) {
    pickUp(tap);
  } else if (tap) {
    take(tap);
  } else {
    remind();
  }
}

/** @param {Tap} tap */
function pickUp(tap) {
  if (!press(tap.id)) return false;
  [pressedAt, isPickingUp] = [middleOf(tap), true];
  sound("pick");
  return true;
}

/** @param {Tap} tap */
function take(tap) {
  if (!press(tap.id)) return;
  pressedAt = middleOf(tap);
  for (const [button, each] of taps) button.classList.toggle("pressed", each === tap);
}

/** @param {Tap | undefined} pointed What a finger or the mouse is on. Failing that, what the keyboard is on. */
function point(pointed) {
  const focused = holder.querySelector(":focus-visible");
  const tap = pointed ?? (focused ? taps.get(focused) : undefined);
  if (tap === previewed) return;
  previewed = tap;
  element("preview").textContent = tap?.label ?? "";
  for (const [button, each] of taps) button.classList.toggle("over", each === tap);
  preview(tap?.shows ?? []);
}

/** After a tap that hit nothing, show for a moment what can be tapped. */
function remind() {
  holder.classList.add("reminding");
  setTimeout(() => holder.classList.remove("reminding"), REMINDER_MS);
}

/** @param {Point} at */
function tapAt(at) {
  return [...taps.values()].find((tap) => holds(tap, at));
}

/**
 * @param {Tap} tap
 * @param {Point} point
 */
function holds({ box: [left, top, right, bottom] }, [x, y]) {
  return left <= x && x < right && top <= y && y < bottom;
}

/**
 * @param {Tap} tap
 * @returns {Point}
 */
function middleOf({ box: [left, top, right, bottom] }) {
  return [(left + right) / 2, (top + bottom) / 2];
}
