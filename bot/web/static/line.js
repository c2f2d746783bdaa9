// The socket. It comes back by itself, and never passes for alive when it is not.

import { Frames } from "./frames.js";
import { Keys } from "./keys.js";
import { forgetSpot, listenToHistory, noteSpot, presentSpot } from "./trail.js";

/** @import {Arrival, Screen} from "./types" */
/** @typedef {"connecting" | "ended" | "full" | "keyless"} Trouble */

const ENDED = 4401;
const OUTDATED = 4426;
const FULL = 4503;
/** The press that goes with a spot to return to. */
const BACK = "back";
/** Where a bookmark leads, even in a tab that once opened a game's link. */
const HOME = { table: null, resume: "" };
/** The server answers every message at once, so this much silence after one means a dead line. */
const PATIENCE_MS = 2500;
const LONGEST_PATIENCE_MS = 20000;
const LONGEST_RETRY_MS = 8000;
const PROBE_MS = 10000;
const SIGN_OF_LIFE_MS = 30000;

export class Line {
  /** @type {WebSocket | undefined} */
  #socket;
  #keys = new Keys();
  #seen = "";
  /** The id of a press that no screen has answered yet. */
  #unanswered = "";
  #presses = 0;
  #failures = 0;
  #lastSignAt = 0;
  #retry = 0;
  #silence = 0;
  #decoding = Promise.resolve();
  #onArrival;
  #onTrouble;

  /**
   * @param {(arrival: Arrival) => void} onArrival
   * @param {(trouble: Trouble) => void} onTrouble
   */
  constructor(onArrival, onTrouble) {
    this.#onArrival = onArrival;
    this.#onTrouble = onTrouble;
    for (const type of ["pointermove", "pointerdown", "keydown"]) {
      addEventListener(type, () => Date.now() - this.#lastSignAt > SIGN_OF_LIFE_MS && this.#tell({}));
    }
    for (const type of ["visibilitychange", "pageshow", "online"]) {
      addEventListener(type, () => (this.#socket || !this.#keys.hasAny ? this.#tell({}) : this.#connect()));
    }
    addEventListener("hashchange", () => location.hash && this.open());
    listenToHistory((spot) => this.press(BACK, { spot }));
    setInterval(() => document.hidden || this.#send({}), PROBE_MS);
  }

  get isBusy() {
    return this.#unanswered !== "";
  }

  open() {
    if (this.#keys.takeFromAddress()) forgetSpot();
    this.#start("keyless");
  }

  /** @param {Trouble} withoutKey */
  #start(withoutKey) {
    this.#seen = this.#unanswered = "";
    if (this.#keys.hasAny) this.#connect();
    else this.#onTrouble(withoutKey);
  }

  /**
   * @param {string} id
   * @param {object} details A form's answers, or the spot to return to.
   */
  press(id, details = {}) {
    this.#unanswered = id;
    this.#presses += 1;
    this.#tell({ press: id, ...details });
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    const frames = new Frames();
    socket.binaryType = "arraybuffer";
    this.#socket = socket;
    this.#presses = 0;
    this.#expectWord();
    socket.onopen = () => {
      this.#heard();
      this.#tell({
        ...this.#keys.hello(),
        version: document.body.dataset.version,
        spot: presentSpot() ?? (this.#keys.isNew ? null : HOME),
        unanswered: this.#unanswered === BACK ? "" : this.#unanswered,
        seen: this.#seen,
      });
    };
    socket.onmessage = ({ data }) => {
      this.#heard();
      if (data && typeof data === "string") this.#keys.keepDeviceKey(data);
      const decoded = data instanceof ArrayBuffer && frames.read(data);
      if (!decoded) return;
      this.#decoding = this.#decoding
        .then(async () => {
          const arrival = await decoded;
          if (socket !== this.#socket) return;
          this.#note(arrival.screen);
          this.#onArrival(arrival);
          if (!this.isBusy) noteSpot(arrival.screen.spot);
        })
        .catch(reportError);
    };
    socket.onclose = ({ code }) => this.#lost(code);
  }

  /** @param {Screen} screen */
  #note(screen) {
    this.#failures = 0;
    this.#seen = screen.position;
    this.#keys.noteAccepted();
    if (screen.presses === this.#presses) this.#unanswered = "";
  }

  /** @param {object} message */
  #tell(message) {
    this.#lastSignAt = Date.now();
    this.#send({ ...message, looking: !document.hidden });
  }

  /** @param {object} message An empty one only tries the line. */
  #send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#expectWord();
  }

  #expectWord() {
    // A line that is only slow gets more time at each try.
    const patience = Math.min(PATIENCE_MS * (1 + this.#failures), LONGEST_PATIENCE_MS);
    this.#silence ||= setTimeout(() => this.#lost(0), patience);
  }

  #heard() {
    clearTimeout(this.#silence);
    this.#silence = 0;
  }

  #hangUp() {
    this.#heard();
    clearTimeout(this.#retry);
    if (this.#socket) this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = undefined;
  }

  /** @param {number} code */
  #lost(code) {
    this.#hangUp();
    if (code === ENDED) {
      this.#keys.dropEnded();
      forgetSpot();
      return this.#start("ended");
    }
    this.#onTrouble(code === FULL ? "full" : "connecting");
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random());
    this.#retry = setTimeout(() => (code === OUTDATED ? location.reload() : this.#connect()), wait);
  }
}
