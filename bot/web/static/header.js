// Who is playing, whose turn it is, and the clock.

import { element, make } from "./dom.js";

/** @import {Screen, Seat} from "./types" */

/** @type {Screen | undefined} */
let latest;
let serverAheadMs = 0;
const plainTitle = document.title;

setInterval(tick, 500);

/**
 * The clock and the tab's title do not wait for beats.
 * @param {Screen} screen
 */
export function showTime(screen) {
  latest = screen;
  serverAheadMs = screen.now * 1000 - Date.now();
  document.title = `${screen.isMyTurn ? "● " : ""}${screen.title || plainTitle}`;
}

/** @param {Screen} screen */
export function showSeats({ seats, deadline, words, signedIn }) {
  for (const id of ["who", "owner"]) element(id).textContent = signedIn;
  element("seats").replaceChildren(...seats.map(seat));
  element("clock").hidden = !deadline;
  element("clock").title = words.timeLeft ?? "";
  tick();
}

/** @param {Seat} player */
function seat(player) {
  const shape = make("span", player.shape);
  shape.setAttribute("role", "img");
  shape.setAttribute("aria-label", player.colour);
  const item = make("li", shape, make("bdi", player.name));
  item.style.setProperty("--ink", player.ink);
  item.setAttribute("aria-current", String(player.isToMove));
  item.classList.toggle("out", player.isOut);
  item.classList.toggle("me", player.isMe);
  return item;
}

function tick() {
  if (!latest?.deadline) return;
  const seconds = Math.max(0, Math.round(latest.deadline - (Date.now() + serverAheadMs) / 1000));
  const hours = () => new Intl.NumberFormat(latest?.language, { style: "unit", unit: "hour" });
  const text =
    seconds >= 3600
      ? hours().format(Math.round(seconds / 3600))
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (element("clock").textContent !== text) element("clock").textContent = text;
  element("clock").classList.toggle("urgent", seconds < 30);
}
