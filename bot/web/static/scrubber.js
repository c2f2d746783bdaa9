// A row of places on the picture that a finger drags along. Each is a control, pressed as it is reached.

import { element } from "./dom.js";

/** @import {Screen} from "./types" */

/** The server takes 300 frames a minute, so a long drag slows down. */
const [QUICK_MS, SLOW_MS, QUICK_PRESSES, MINUTE_MS] = [80, 500, 120, 60000];
const track = element("scrubber");
const slider = /** @type {HTMLInputElement} */ (track.firstElementChild);

/** @type {Screen["scrubber"]} */
let latest = null;
/** @type {number | undefined} The place to get to, until a screen has come for it. */
let wanted;
/** @type {number | undefined} */
let pressed;
let recentPresses = 0;
let isResting = false;
/** @type {(id: string) => boolean} */
let press = () => false;

/** @param {(id: string) => boolean} onPress Returns whether the press was taken. */
export function listenToScrubber(onPress) {
  press = onPress;
  track.addEventListener("pointerdown", (event) => {
    track.setPointerCapture(event.pointerId);
    dragTo(event);
  });
  track.addEventListener("pointermove", (event) => track.hasPointerCapture(event.pointerId) && dragTo(event));
  slider.addEventListener("input", () => want(slider.valueAsNumber));
}

/** Whether the next screen is one that was dragged to. Its beats are skipped. */
export function isScrubbing() {
  return wanted !== undefined;
}

/**
 * @param {Screen} screen
 * @param {boolean} isAnswered Whether no press is still on its way.
 */
export function layScrubber({ scrubber, size: [width, height] }, isAnswered) {
  latest = scrubber;
  track.hidden = !scrubber;
  if (!scrubber) return settle();
  const [left, top, right, bottom] = scrubber.box;
  track.style.inset = [top / height, 1 - right / width, 1 - bottom / height, left / width]
    .map((share) => `${100 * share}%`)
    .join(" ");
  slider.max = String(scrubber.ids.length - 1);
  slider.setAttribute("aria-label", scrubber.label);
  slider.setAttribute("aria-valuetext", scrubber.words);
  // A press that was refused is not made again.
  if (wanted === undefined || (isAnswered && wanted === pressed)) settle();
  else catchUp();
}

/** @param {PointerEvent} event */
function dragTo({ clientX }) {
  const { left, width } = track.getBoundingClientRect();
  want(Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * Number(slider.max)));
}

/** @param {number} place */
function want(place) {
  if (place === (wanted ?? latest?.at)) return;
  wanted = slider.valueAsNumber = place;
  track.style.setProperty("--wanted", `${(100 * place) / Number(slider.max)}%`);
  track.classList.add("behind");
  catchUp();
}

function catchUp() {
  const id = wanted !== undefined && wanted !== pressed && latest?.ids[wanted];
  if (!id || isResting || !press(id)) return;
  [pressed, isResting] = [wanted, true];
  setTimeout(() => recentPresses--, MINUTE_MS);
  setTimeout(
    () => {
      isResting = false;
      catchUp();
    },
    ++recentPresses < QUICK_PRESSES ? QUICK_MS : SLOW_MS,
  );
}

function settle() {
  wanted = pressed = undefined;
  slider.valueAsNumber = latest?.at ?? 0;
  track.classList.remove("behind");
}
