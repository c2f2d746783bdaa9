// Keeps each spot that the page has been at in the browser's history, so that Back and a reload work.

import { isScrubbing } from "./scrubber.js";

/** @import {Spot} from "./types" */

const AFTER_DRAG_MS = 350;

/** The page has been sent to the present entry, so what comes next takes its place. */
let isReturning = true;
/** The page itself is stepping back, to where it already is. */
let isRetracing = false;
let putOff = 0;

/** @returns {(Spot & { from?: string }) | null} */
export function presentSpot() {
  return history.state;
}

export function forgetSpot() {
  history.replaceState(null, "");
  isReturning = true;
}

/** @param {(spot: Spot) => void} onReturn */
export function listenToHistory(onReturn) {
  addEventListener("popstate", () => {
    const spot = presentSpot();
    const wasRetracing = isRetracing;
    isRetracing = false;
    if (wasRetracing) return;
    isReturning = true;
    if (spot) onReturn(spot);
  });
}

/** @param {Spot} spot */
export function noteSpot(spot) {
  clearTimeout(putOff);
  // A drag passes more spots than Safari lets a page note.
  if (isScrubbing()) {
    putOff = setTimeout(noteSpot, AFTER_DRAG_MS, spot);
    return;
  }
  const last = presentSpot();
  if (isRetracing) return;
  if (!last || isReturning || last.name === spot.name) {
    // Safari refuses a page that replaces its entry too often.
    if (last?.name !== spot.name || last.resume !== spot.resume) {
      history.replaceState({ ...spot, from: last?.from }, "");
    }
  } else if (!last.isPassing) {
    history.pushState({ ...spot, from: last.name }, "");
  } else if (last.from === spot.name) {
    // A question that has been answered leaves no entry to come back to.
    isRetracing = true;
    history.back();
  } else {
    history.replaceState({ ...spot, from: last.from }, "");
  }
  isReturning = false;
}
