// Shows the screens that the server sends, and tells it what is pressed. It knows no game and no rule.

/**
 * @typedef {{text: string, bold?: boolean, code?: boolean, time?: number}} Span
 * @typedef {{kind: string, spans: Span[]}} Block
 * @typedef {{label: string, style: string, id: string | null}} Button
 * @typedef {{buttons: Button[]} | {placeholder: string, choices: {label: string, id: string}[]}} Row
 * @typedef {{place: string, label: string, id: string, box: [number, number, number, number]}} Tap
 * @typedef {{name: string, colour: string, shape: string, ink: string,
 *   isToMove: boolean, isOut: boolean, isMe: boolean}} Seat
 * @typedef {{language: string, words: Record<string, string>, title: string, seats: Seat[],
 *   now: number, deadline: number | null, isMyTurn: boolean, mustFit: boolean, isBoard: boolean,
 *   lead: Block[], text: Block[], notice: Block[], pictures: string[], taps: Tap[], rows: Row[],
 *   menu: Button[], back: Button[], resume: string | null, presses: number}} Screen
 */

const ENDED = 4401;
const FULL = 4503;
const LONGEST_RETRY_MS = 8000;
const SILENCE_MS = 50000; // The server speaks every half minute.
const SIGN_OF_LIFE_MS = 30000;
const NOTICE_MS = 6000;
const REMINDER_MS = 1200;

/** @type {WebSocket | undefined} */
let socket;
/** @type {Screen | undefined} */
let current;
/** @type {HTMLImageElement[]} */
let images = [];
/** @type {Record<string, string | undefined>} */
let words = { ...document.body.dataset };
let key = "";
let presses = 0;
let failures = 0;
let serverAheadMs = 0;
let lastSentAt = 0;
let showing = Promise.resolve();
let retry = 0;
let silence = 0;
let noticeTimer = 0;

// The connection

function takeKey() {
  key = location.hash.slice(1);
  try {
    // Out of the address bar, where it would be copied or shown, and kept for this tab alone.
    if (key) sessionStorage.setItem(location.pathname, key);
    key = sessionStorage.getItem(location.pathname) ?? "";
    history.replaceState(null, "", location.pathname);
  } catch {
    // Without storage it stays in the address, so that reloading works.
  }
}

function connect() {
  clearTimeout(retry);
  socket?.close();
  const own = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  /** @type {Blob[]} */
  const arrived = [];
  socket = own;
  presses = 0;
  expectWord();
  own.addEventListener("open", () => send({ key, resume: current?.resume }));
  own.addEventListener("message", ({ data }) => {
    if (own !== socket) return;
    expectWord();
    if (data instanceof Blob) {
      arrived.push(data);
      return;
    }
    failures = 0;
    const pictures = arrived.splice(0);
    showing = showing.then(() => show(JSON.parse(data), pictures)).catch(reportError);
  });
  own.addEventListener("close", ({ code }) => {
    if (own === socket) lost(code);
  });
}

/** A phone's connection can die without a word. */
function expectWord() {
  clearTimeout(silence);
  silence = setTimeout(() => lost(0), SILENCE_MS);
}

/** @param {number} code */
function lost(code) {
  clearTimeout(silence);
  socket?.close();
  socket = undefined;
  part("line").textContent = words[code === ENDED ? "ended" : code === FULL ? "full" : "connecting"] ?? "";
  part("table").inert = true;
  if (code === ENDED) {
    key = "";
    part("table").hidden = true;
    sheet().close();
  } else {
    retry = setTimeout(connect, Math.min(250 * 2 ** failures++, LONGEST_RETRY_MS) * (0.5 + Math.random()));
  }
}

/** @param {object} message */
function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  lastSentAt = Date.now();
  socket.send(JSON.stringify({ ...message, looking: !document.hidden }));
}

/**
 * A second tap before the first is answered was meant for a screen that is going away.
 * @param {string} id
 */
function press(id) {
  if (part("table").ariaBusy === "true") return;
  part("table").ariaBusy = "true";
  sheet().close();
  fill("notice", []);
  presses += 1;
  send({ press: id });
}

// The screen

/**
 * @param {Screen} screen
 * @param {Blob[]} pictures Only if they have changed.
 */
async function show(screen, pictures) {
  if (pictures.length || !screen.pictures.length) {
    images = await Promise.all(pictures.map(decoded));
    part("pictures").replaceChildren(...images);
  }
  const previous = current;
  /** @param {(keyof Screen)[]} fields */
  const changed = (...fields) =>
    fields.some((field) => JSON.stringify(screen[field]) !== JSON.stringify(previous?.[field]));
  const focused = document.activeElement;
  current = screen;
  words = screen.words;
  serverAheadMs = screen.now * 1000 - Date.now();
  document.documentElement.lang = screen.language;
  if (screen.title) document.title = `${screen.isMyTurn ? "● " : ""}${screen.title}`;
  images.forEach((image, index) => {
    image.alt = screen.pictures[index] ?? "";
  });

  const table = part("table");
  table.hidden = table.inert = false;
  table.ariaBusy = String(screen.presses < presses);
  table.className = [
    screen.mustFit || screen.taps.length ? "fit" : "",
    screen.mustFit ? "live" : "",
    screen.isBoard || screen.taps.length ? "" : "prose",
    images.length ? "pictured" : "",
  ].join(" ");
  table.style.setProperty(
    "--shape",
    String(images[0] ? images[0].naturalWidth / images[0].naturalHeight : 1),
  );
  part("line").textContent = "";
  part("seats").replaceChildren(...screen.seats.map(seat));
  part("more").ariaLabel = words.menu ?? "";
  part("more").hidden = !screen.seats.length;
  part("heading").textContent = screen.title;
  part("close").textContent = words.close ?? "";
  // What has not changed is left alone, so that it is not read aloud again and an open menu stays open.
  if (changed("lead")) for (const id of ["lead", "story"]) fill(id, screen.lead);
  if (changed("text")) fill("text", screen.text);
  if (changed("menu")) part("menu").replaceChildren(...screen.menu.map(button));
  if (changed("rows", "back")) {
    const rows = screen.rows.map(row);
    const last = rows.at(-1);
    // The way back shares a row where there is room, since each row takes room from the words.
    if (last && last.querySelectorAll("button").length === 1) last.prepend(...screen.back.map(button));
    else rows.push(row({ buttons: screen.back }));
    part("rows").replaceChildren(...rows);
  }
  if (changed("taps") || pictures.length) layTaps(screen.taps);
  if (changed("back", "isBoard") || pictures.length) scrollTo(0, 0);
  if (screen.notice.length) {
    fill("notice", screen.notice);
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => fill("notice", []), NOTICE_MS);
  }
  keepFocus(focused);
  tick();
}

/** @param {Blob} picture */
function decoded(picture) {
  const image = new Image();
  image.src = URL.createObjectURL(picture);
  // Unlike decode(), this also settles in a tab that is out of sight.
  return new Promise((resolve) => {
    image.onload = image.onerror = () => {
      URL.revokeObjectURL(image.src);
      resolve(image);
    };
  });
}

/**
 * A place keeps its button from screen to screen, and with it the keyboard's focus.
 * @param {Tap[]} taps
 */
function layTaps(taps) {
  const holder = part("taps");
  const width = images[0]?.naturalWidth ?? 1;
  const height = images[0]?.naturalHeight ?? 1;
  const old = new Map([...holder.querySelectorAll("button")].map((each) => [each.name, each]));
  for (const [place, each] of old) if (!taps.some((tap) => tap.place === place)) each.remove();
  taps.forEach(({ place, label, id, box: [left, top, right, bottom] }, index) => {
    const target = old.get(place) ?? make("button");
    Object.assign(target, { type: "button", name: place, value: id, ariaLabel: label });
    target.style.left = `${(100 * left) / width}%`;
    target.style.top = `${(100 * top) / height}%`;
    target.style.width = `${(100 * (right - left)) / width}%`;
    target.style.height = `${(100 * (bottom - top)) / height}%`;
    if (holder.children[index] !== target) holder.insertBefore(target, holder.children[index] ?? null);
  });
  preview(null);
}

/**
 * Someone who plays by keyboard goes on from the same button, or else from the first that there is.
 * @param {Element | null} focused
 */
function keepFocus(focused) {
  if (!(focused instanceof HTMLButtonElement) || focused.isConnected) return;
  const same = [...part("rows").querySelectorAll("button")].find(
    (each) => each.textContent === focused.textContent && !each.disabled,
  );
  const next = same ?? document.querySelector("#taps button, #rows button:enabled");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {EventTarget | null} target What is pointed at. Failing that, what the keyboard is on. */
function preview(target) {
  const chosen = target instanceof HTMLButtonElement ? target : part("taps").querySelector(":focus-visible");
  part("preview").textContent = chosen?.ariaLabel ?? "";
}

/** After a tap that hit nothing, show for a moment what can be tapped. */
function remind() {
  part("taps").classList.add("reminding");
  setTimeout(() => part("taps").classList.remove("reminding"), REMINDER_MS);
}

/** @param {Seat} player */
function seat(player) {
  const shape = make("span", player.shape);
  Object.assign(shape, { role: "img", ariaLabel: player.colour });
  const item = make("li", shape, make("bdi", player.name));
  item.style.setProperty("--ink", player.ink);
  item.ariaCurrent = String(player.isToMove);
  item.classList.toggle("out", player.isOut);
  item.classList.toggle("me", player.isMe);
  return item;
}

/** @param {Row} controls */
function row(controls) {
  if ("buttons" in controls) return make("div", ...controls.buttons.map(button));
  const options = controls.choices.map(({ label, id }) => new Option(label, id));
  const menu = make("select", new Option(controls.placeholder, ""), ...options);
  menu.ariaLabel = controls.placeholder;
  menu.addEventListener("change", () => {
    press(menu.value);
    menu.value = "";
  });
  return make("div", menu);
}

/** @param {Button} control */
function button({ label, style, id }) {
  const details = { type: "button", className: style, value: id ?? "", disabled: id === null };
  return Object.assign(make("button", label), details);
}

/**
 * @param {string} id
 * @param {Block[]} blocks
 */
function fill(id, blocks) {
  const lines = blocks.map(({ kind, spans }) =>
    Object.assign(make(kind === "heading" ? "h1" : "p", ...spans.map(span)), { className: kind }),
  );
  part(id).replaceChildren(...lines);
}

/** @param {Span} piece */
function span({ text, bold, code, time }) {
  if (time === undefined) return bold || code ? make(code ? "code" : "strong", text) : text;
  const timeStyle = text === "d" ? undefined : "short";
  return new Date(time * 1000).toLocaleString(current?.language, { dateStyle: "medium", timeStyle });
}

function tick() {
  const clock = part("clock");
  clock.hidden = !current?.deadline;
  if (!current?.deadline) return;
  const seconds = Math.max(0, Math.round(current.deadline - (Date.now() + serverAheadMs) / 1000));
  const hours = new Intl.NumberFormat(current.language, { style: "unit", unit: "hour" });
  clock.textContent =
    seconds >= 3600
      ? hours.format(Math.round(seconds / 3600))
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  clock.title = words.timeLeft ?? "";
  clock.classList.toggle("urgent", seconds < 30);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

function sheet() {
  return /** @type {HTMLDialogElement} */ (part("sheet"));
}

// What the person does

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement && target.value) press(target.value);
  else if (target === part("close") || target === sheet()) sheet().close();
  else if (target instanceof Element && target.closest("#more, .live #lead")) sheet().showModal();
  else if (target instanceof HTMLImageElement) remind();
  else fill("notice", []);
});
for (const type of ["pointerover", "focusin"]) {
  part("taps").addEventListener(type, ({ target }) => {
    preview(target instanceof Element && target.matches(":hover, :focus-visible") ? target : null);
  });
}
for (const type of ["pointerout", "focusout"]) part("taps").addEventListener(type, () => preview(null));
for (const type of ["pointermove", "pointerdown", "keydown"]) {
  document.addEventListener(type, () => {
    if (Date.now() - lastSentAt > SIGN_OF_LIFE_MS) send({});
  });
}
for (const [target, type] of /** @type {const} */ ([
  [document, "visibilitychange"],
  [window, "online"],
])) {
  target.addEventListener(type, () => (socket || !key ? send({}) : connect()));
}
window.addEventListener("hashchange", () => {
  current = undefined;
  takeKey();
  connect();
});
setInterval(tick, 500);
takeKey();
connect();
