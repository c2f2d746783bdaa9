// The words round the picture.

import { element, make } from "./dom.js";

/** @import {Block, Screen, Span} from "./types" */

const NOTICE_MS = 6000;
/** @type {Map<string, string>} */
const written = new Map();
let noticeTimer = 0;

/** @param {Screen} screen */
export function showWords(screen) {
  document.documentElement.lang = screen.language;
  for (const id of /** @type {const} */ (["lead", "text", "story"])) fill(id, screen[id]);
  if (!screen.notice.length) return;
  fill("notice", screen.notice);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(clearNotice, NOTICE_MS);
}

export function clearNotice() {
  fill("notice", []);
}

/**
 * What has not changed is left alone, so that it is not read aloud again.
 * @param {string} id
 * @param {Block[]} blocks
 */
function fill(id, blocks) {
  if (written.get(id) === JSON.stringify(blocks)) return;
  written.set(id, JSON.stringify(blocks));
  const lines = blocks.map(({ kind, spans }) =>
    Object.assign(make(kind === "heading" ? "h1" : "p", ...spans.map(span)), { className: kind }),
  );
  element(id).replaceChildren(...lines);
  if (id === "text") element("words").scrollTop = 0;
}

/** @param {Span} piece */
function span({ text, bold, code, time }) {
  if (time === undefined) return bold || code ? make(code ? "code" : "strong", text) : text;
  const timeStyle = text === "d" ? undefined : "short";
  return new Date(time * 1000).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle,
  });
}
