// Shows the server's screens one after another, and tells it what is pressed. It knows no game and no rule.

import { closeMenu, keepFocus, listenToControls, showControls } from "./controls.js";
import { element } from "./dom.js";
import { listenToForm, showForm } from "./form.js";
import { showSeats, showTime } from "./header.js";
import { Line } from "./line.js";
import { isScrubbing, layScrubber, listenToScrubber } from "./scrubber.js";
import { showPicture, skip } from "./stage.js";
import { layTaps, listenToTaps, suspendTaps } from "./taps.js";
import { clearNotice, showWords } from "./words.js";

/** @import {Arrival, Screen} from "./types" */

/** Of more screens than this that wait their turn, the oldest are not played. */
const MOST_WAITING = 16;
const table = element("table");
const line = new Line(arrive, showTrouble);

/** @type {Arrival[]} */
const waiting = [];
/** @type {Screen | undefined} */
let current;
/** @type {Record<string, string | undefined>} */
let words = { ...document.body.dataset };
let isPlaying = false;
let skipsBefore = 0;
/** The finger that skips beats presses nothing that they uncover. */
let swallowsClick = false;

/** @param {Arrival} arrival */
function arrive(arrival) {
  words = arrival.screen.words;
  element("line").textContent = "";
  table.hidden = table.inert = false;
  showTime(arrival.screen);
  waiting.push(arrival);
  if (!isPlaying) showWaiting().catch(reportError);
  else if (waiting.length > MOST_WAITING) skip();
}

async function showWaiting() {
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const { screen } = next;
    // A game's last move is played at full size.
    if (current?.layout !== "game" || !screen.beats.length) showLayout(screen);
    if (!current) showSeats({ ...screen, seats: screen.seats.map((seat) => ({ ...seat, isToMove: false })) });
    const playing = showPicture(next, skipsBefore-- > 0 || isScrubbing());
    if (playing) {
      suspendTaps();
      setPlaying(true);
      await playing;
      setPlaying(false);
    }
    showTheRest(screen);
  }
}

/**
 * All that the beats hold back.
 * @param {Screen} screen
 */
function showTheRest(screen) {
  const focused = document.activeElement;
  showLayout(screen);
  current = screen;
  showSeats(screen);
  showControls(screen);
  showWords(screen);
  showForm(screen);
  layTaps(screen, !line.isBusy && !waiting.length);
  layScrubber(screen, !line.isBusy && !waiting.length);
  keepFocus(focused);
  showBusy();
}

/** @param {Screen} screen */
function showLayout({ layout, text }) {
  for (const each of ["game", "study", "prose"]) table.classList.toggle(each, each === layout);
  if (JSON.stringify(text[0]) !== JSON.stringify(current?.text[0])) scrollTo(0, 0);
}

/** @param {boolean} value */
function setPlaying(value) {
  isPlaying = value;
  table.classList.toggle("playing", value);
  showBusy();
}

function showBusy() {
  table.setAttribute("aria-busy", String(isPlaying || line.isBusy));
}

/** @param {import("./line.js").Trouble} trouble */
function showTrouble(trouble) {
  element("line").textContent = words[trouble] ?? "";
  table.inert = true;
  closeMenu();
  if (trouble === "ended") table.hidden = true;
}

/**
 * A second tap before the first is answered was meant for a screen that is going away.
 * @param {string} id
 * @param {object} [details]
 */
function press(id, details) {
  if (isPlaying || line.isBusy) return false;
  line.press(id, details);
  clearNotice();
  showBusy();
  return true;
}

/** @param {Event} event */
function skipBeats(event) {
  const target = /** @type {Element} */ (event.target);
  const isKey = event instanceof KeyboardEvent;
  // A key that is held down would press whatever comes next.
  if (isKey && event.repeat && event.key === "Enter") return event.preventDefault();
  swallowsClick = false;
  if (!isPlaying || target.closest("#more, #sheet")) return;
  if (isKey && !["Enter", " ", "Escape"].includes(event.key)) return;
  event.stopPropagation();
  // Away from the game, such as in a replay, the buttons stay as they are and may be pressed in a row.
  swallowsClick = !target.closest(".study #rows, #back");
  skipsBefore = waiting.length;
  skip();
}

/** @param {Event} event */
function swallowClick(event) {
  if (swallowsClick) event.stopPropagation();
  swallowsClick = false;
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, skipBeats, { capture: true });
addEventListener("click", swallowClick, { capture: true });
element("notice").addEventListener("click", clearNotice);
listenToTaps(press);
listenToControls(press);
listenToScrubber(press);
listenToForm((id, answers) => press(id, { answers }));
line.open();
