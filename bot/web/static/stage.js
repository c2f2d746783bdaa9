// The picture: an image for each part, and the beats that move them.

import { arrange, element } from "./dom.js";
import { after, distance, setDown, transformOf } from "./parts.js";
import { sound } from "./sounds.js";
import { layersOf, opacityOf, tracksOf } from "./tracks.js";

/** @import {Arrival, Art, Pace, Part, Parts, Point} from "./types" */

const QUICK = { ms: 90, ease: [0, 0, 0.4, 1] };
const ABOVE_ALL = 999;
const LIFTED = 1.18;
/** How near the beats must bring a dropped part for it to wait for them, in the picture's pixels. */
const NEAR = 90;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const holder = element("parts");

/** @type {Art[]} */
let art = [];
/** @type {Point} */
let size = [0, 0];
/** @type {Parts} As the server has them. */
let parts = new Map();
/** @type {Parts} As they are on show, or will be when all movement ends. */
let shown = new Map();
/** @type {Part[]} */
let previewed = [];
/** @type {{name: string, at?: Point} | undefined} */
let lifted;
/** @type {Map<string, HTMLImageElement>} By the part's name and art. */
let images = new Map();
let finishNow = () => {};

new ResizeObserver(fit).observe(element("stage"));

/**
 * Plays a screen's beats, and ends on its picture.
 * @param {Arrival} arrival
 * @param {boolean} isSkipped
 * @returns {Promise<void> | undefined} When the beats are over, if any are played.
 */
export function showPicture({ screen, art: newArt }, isSkipped) {
  finishNow();
  const isCut = screen.isFresh || String(size) !== String(screen.size);
  const dropped = screen.beats.length && lifted?.at ? shown.get(lifted.name) : undefined;
  if (screen.isFresh) forgetAll(newArt);
  if (screen.beats.length) letGo(false);
  size = screen.size;
  holder.setAttribute("aria-label", screen.alt);
  fit();

  const poses = screen.beats.map((beat) => {
    parts = after(parts, beat);
    return setDown(parts);
  });
  parts = after(parts, screen.rest);
  if (isSkipped || stillness.matches || !poses.length) {
    if (!isSkipped) sound(screen.beats.findLast((beat) => beat.sound)?.sound);
    move([wanted()], [isCut || isSkipped || document.hidden ? { ...QUICK, ms: 0 } : screen.rest]);
    return undefined;
  }
  if (dropped) keepWhereDropped(dropped, poses);
  let now = 0;
  const cues = screen.beats.map((beat) => {
    now += beat.ms;
    return setTimeout(sound, now - beat.ms, beat.sound);
  });
  return move([...poses, wanted()], [...screen.beats, screen.rest]).then(() => cues.forEach(clearTimeout));
}

/** Jumps to the end of whatever is moving. */
export function skip() {
  finishNow();
}

/** @param {Part[]} extra What is shown on top of the server's parts, in place of any earlier preview. */
export function preview(extra) {
  if (!extra.length && !previewed.length) return;
  previewed = extra;
  move([wanted()], [QUICK]);
}

/**
 * Raises a part, in its place or at a point.
 * @param {string} name
 * @param {Point} [at]
 */
export function lift(name, at) {
  const wasDragged = lifted?.at;
  lifted = { name, at };
  const part = wanted().get(name);
  const image = part && images.get(keyOf(part));
  if (!(wasDragged && part && image)) return void move([wanted()], [{ ...QUICK, ms: at ? 0 : QUICK.ms }]);
  // Only this image is touched, so that the rest go on gliding.
  for (const animation of image.getAnimations()) animation.cancel();
  image.style.transform = transformOf(part);
  shown.set(name, part);
}

/** Ends any lifting and previewing. */
export function letGo(isShown = true) {
  if (!lifted && !previewed.length) return;
  lifted = undefined;
  previewed = [];
  if (isShown) move([wanted()], [{ ...QUICK, ms: 160 }]);
}

/**
 * A point of the window, in the picture's pixels.
 * @param {{clientX: number, clientY: number}} event
 * @returns {Point}
 */
export function pointAt({ clientX, clientY }) {
  const { left, top, width } = element("stage").getBoundingClientRect();
  return [((clientX - left) * size[0]) / width, ((clientY - top) * size[0]) / width];
}

function fit() {
  element("table").style.setProperty("--shape", String(size[0] / size[1] || 1));
  element("table").classList.toggle("pictured", size[0] > 0);
  const zoom = element("stage").getBoundingClientRect().width / size[0] || 1;
  Object.assign(holder.style, { width: `${size[0]}px`, height: `${size[1]}px`, transform: `scale(${zoom})` });
}

/** @param {Art[]} newArt */
function forgetAll(newArt) {
  if (newArt !== art) for (const { image } of art) URL.revokeObjectURL(image.src);
  [art, parts, shown, images] = [newArt, new Map(), new Map(), new Map()];
  letGo(false);
}

function wanted() {
  const pose = setDown(after(parts, { put: previewed, gone: [] }));
  const part = lifted && pose.get(lifted.name);
  if (lifted && part) {
    const [across, down] = part.scale ?? [1, 1];
    const at = lifted.at ?? part.at;
    pose.set(part.name, { ...part, at, layer: ABOVE_ALL, scale: [across * LIFTED, down * LIFTED] });
  }
  return pose;
}

/**
 * A dragged part does not go back to make its way again. It waits until the beats have brought it there.
 * @param {Part} dropped
 * @param {Parts[]} poses
 */
function keepWhereDropped(dropped, poses) {
  const arrival = poses.findIndex((pose) => {
    const part = pose.get(dropped.name);
    return part && distance(part.at, dropped.at) < NEAR;
  });
  for (const pose of poses.slice(0, Math.max(arrival, 0))) pose.set(dropped.name, dropped);
}

/**
 * Goes from what is on show through the poses. Each image is given its last style at once, and is animated
 * on the way there, so that ending early takes only cancelling.
 * @param {Parts[]} poses
 * @param {Pace[]} paces
 * @returns {Promise<void>}
 */
function move(poses, paces) {
  finishNow();
  const totalMs = stillness.matches ? 0 : paces.reduce((sum, { ms }) => sum + ms, 0);
  const all = totalMs ? [shown, ...poses] : poses.slice(-1);
  shown = /** @type {Parts} */ (poses.at(-1));

  /** @type {Map<string, Part>} */
  const cast = new Map();
  for (const pose of all) for (const part of pose.values()) cast.set(keyOf(part), part);
  /** @type {(() => Animation)[]} */
  const starts = [];
  images = new Map(
    [...cast.keys()].sort().map((key) => {
      const part = /** @type {Part} */ (cast.get(key));
      const image = images.get(key) ?? imageOf(part);
      const own = all.map((pose) => pose.get(part.name));
      const last = own.at(-1) ?? part;
      image.style.transform = transformOf(last);
      image.style.opacity = String(opacityOf(own.at(-1), part.art));
      image.style.zIndex = String(last.layer ?? 0);
      if (own.some((each) => each !== own[0])) {
        for (const frames of tracksOf(own, paces, part.art, totalMs)) {
          starts.push(() => image.animate(frames, totalMs));
        }
        const layers = layersOf(own, paces);
        for (const { delay, layer } of layers.some((each) => each.layer !== (last.layer ?? 0))
          ? layers
          : []) {
          starts.push(() => image.animate({ zIndex: layer }, { delay, fill: "forwards" }));
        }
      }
      return [key, image];
    }),
  );
  arrange(holder, [...images.values()]);
  if (!totalMs) return Promise.resolve();

  const clock = holder.animate([], totalMs);
  const animations = [clock, ...starts.map((start) => start())];
  return new Promise((resolve) => {
    const finish = () => {
      if (finishNow !== finish) return;
      finishNow = () => {};
      for (const animation of animations) animation.cancel();
      const kept = new Set([...shown.values()].map(keyOf));
      images = new Map([...images].filter(([key]) => kept.has(key)));
      arrange(holder, [...images.values()]);
      resolve();
    };
    finishNow = clock.onfinish = finish;
  });
}

/**
 * Keys sort as the parts' names do.
 * @param {Part} part
 */
function keyOf({ name, art }) {
  return `${name}\0${art}`;
}

/** @param {Part} part */
function imageOf(part) {
  const { image, corner } = /** @type {Art} */ (art[part.art]);
  const copy = Object.assign(new Image(), { src: image.src, alt: "", decoding: "sync", draggable: false });
  const [left, top] = corner;
  Object.assign(copy.style, { left: `${left}px`, top: `${top}px`, transformOrigin: `${-left}px ${-top}px` });
  return copy;
}
