// A run of poses as keyframes for one image. It follows rendering/filming.py.

import { transformOf } from "./parts.js";

/** @import {Pace, Part} from "./types" */

/**
 * The keyframes of each property that changes, for the image that shows one art of a part.
 * @param {(Part | undefined)[]} poses The part at the start, and after each beat.
 * @param {Pace[]} paces
 * @param {number} art
 * @param {number} totalMs
 * @returns {Keyframe[][]}
 */
export function tracksOf(poses, paces, art, totalMs) {
  const [moving, fading] = [new Track("transform"), new Track("opacity")];
  let now = 0;
  paces.forEach(({ ms, ease }, index) => {
    const [before, after] = [poses[index], poses[index + 1]];
    const [from, to] = [before ?? after, after ?? before];
    const [start, end] = [now / totalMs, (now + ms) / totalMs];
    now += ms;
    if (!from || !to || (from.art !== art && to.art !== art)) return;
    const easing = `cubic-bezier(${ease})`;
    const [was, is] = [opacityOf(before, art), opacityOf(after, art)];
    moving.add(start, transformOf(from), end, transformOf(to), easing);
    if (from.art === to.art) fading.add(start, was, end, is, easing);
    // The old art stays whole until the new is, so that nothing shows through both.
    else if (to.art === art) fading.add(start, was, (start + end) / 2, is, "linear");
    else fading.add((start + end) / 2, was, end, is, "linear");
  });
  return [moving, fading].map((track) => track.keyframes()).filter((frames) => frames.length);
}

/**
 * When the part changes layer. Within a beat it is in the higher of the two. A browser would have to work on
 * every frame of a track of these, so each is given by itself.
 * @param {(Part | undefined)[]} poses
 * @param {Pace[]} paces
 * @returns {{delay: number, layer: number}[]}
 */
export function layersOf(poses, paces) {
  /** @type {{delay: number, layer: number}[]} */
  const changes = [];
  let delay = 0;
  for (const [index, { ms }] of paces.entries()) {
    const layers = poses.slice(index, index + 2).flatMap((part) => (part ? [part.layer ?? 0] : []));
    const layer = Math.max(...layers);
    if (layers.length && layer !== changes.at(-1)?.layer) changes.push({ delay, layer });
    delay += ms;
  }
  return changes;
}

/**
 * @param {Part | undefined} part
 * @param {number} art
 */
export function opacityOf(part, art) {
  return part?.art === art ? (part.opacity ?? 1) : 0;
}

class Track {
  /** @type {{offset: number, value: string | number, easing: string}[]} */
  #stops = [];
  /** @type {string | number | undefined} */
  #value;
  #property;

  /** @param {string} property */
  constructor(property) {
    this.#property = property;
  }

  /**
   * @param {number} start
   * @param {string | number} from
   * @param {number} end
   * @param {string | number} to
   * @param {string} easing
   */
  add(start, from, end, to, easing) {
    const held = this.#value ?? from;
    this.#value = to;
    if (held !== from) this.#stops.push({ offset: start, value: held, easing: "linear" });
    else if (from === to) return;
    this.#stops.push({ offset: start, value: from, easing }, { offset: end, value: to, easing: "linear" });
  }

  /** None if nothing changes. */
  keyframes() {
    const [first, last] = [this.#stops[0], this.#stops.at(-1)];
    if (!first || !last) return [];
    return [{ ...first, offset: 0 }, ...this.#stops, { ...last, offset: 1 }].map(({ value, ...timing }) => ({
      ...timing,
      [this.#property]: value,
    }));
  }
}
