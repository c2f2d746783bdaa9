// The keys that this browser holds: a link's for this tab alone, and the device's own for every tab.

import { recall, remember } from "./memory.js";

const NAME = location.pathname;

export class Keys {
  #link = recall("sessionStorage", NAME);
  /** A link has just been opened, so the device is to be remembered as its owner's. */
  #isNew = false;
  #hasLostLink = false;
  #inUse = "";

  /** Takes a link's key out of the address bar, where it would be copied or shown. Returns whether there was one. */
  takeFromAddress() {
    const given = location.hash.slice(1);
    if (!given) return false;
    this.#link = given;
    this.#isNew = true;
    if (remember("sessionStorage", NAME, given)) history.replaceState(null, "", NAME);
    return true;
  }

  get hasAny() {
    return Boolean(this.#link || recall("localStorage", NAME));
  }

  get isNew() {
    return this.#isNew;
  }

  /** What the server is told on connecting. */
  hello() {
    const device = recall("localStorage", NAME);
    this.#inUse = this.#link || device;
    return { key: this.#inUse, device, remember: this.#isNew, lostLink: this.#hasLostLink };
  }

  /** @param {string} key */
  keepDeviceKey(key) {
    remember("localStorage", NAME, key);
  }

  noteAccepted() {
    this.#isNew = this.#hasLostLink = false;
  }

  /** Forgets the key that the server has refused. Another tab may have replaced the device's meanwhile. */
  dropEnded() {
    if (this.#inUse === recall("localStorage", NAME)) remember("localStorage", NAME, "");
    this.#hasLostLink = this.#link !== "";
    this.#link = "";
    this.#isNew = false;
    remember("sessionStorage", NAME, "");
  }
}
