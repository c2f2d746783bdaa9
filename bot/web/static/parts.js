// Where parts lie. It follows rendering/parts.py.

/** @import {Beat, Part, Parts, Point} from "./types" */

/**
 * @param {Parts} parts
 * @param {Pick<Beat, "put" | "gone">} beat
 */
export function after(parts, { put, gone }) {
  const next = new Map(parts);
  for (const name of gone) next.delete(name);
  for (const part of put) next.set(part.name, part);
  return next;
}

/**
 * Each part at its spot of the picture, carried by nothing.
 * @param {Parts} parts
 * @returns {Parts}
 */
export function setDown(parts) {
  const placed = new Map(parts);
  for (const part of parts.values()) {
    const carrier = part.on && parts.get(part.on);
    if (carrier) placed.set(part.name, { ...part, at: pointOf(carrier, part.at), on: "" });
  }
  return placed;
}

/**
 * The same functions for every part, so that a browser goes from one to the next number by number.
 * @param {Part} part
 */
export function transformOf({ at: [x, y], turn = 0, scale = [1, 1], warp = [1, 0, 0, 1] }) {
  return `translate(${Math.round(x)}px, ${Math.round(y)}px) rotate(${turn}deg) scale(${scale}) matrix(${warp}, 0, 0)`;
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance([x, y], [otherX, otherY]) {
  return Math.hypot(x - otherX, y - otherY);
}

/**
 * @param {Part} carrier
 * @param {Point} own A point of its art.
 * @returns {Point}
 */
function pointOf({ at, turn = 0, scale = [1, 1], warp: [a, b, c, d] = [1, 0, 0, 1] }, own) {
  const [x, y] = [(a * own[0] + c * own[1]) * scale[0], (b * own[0] + d * own[1]) * scale[1]];
  const [cosine, sine] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  return [at[0] + x * cosine - y * sine, at[1] + x * sine + y * cosine];
}
