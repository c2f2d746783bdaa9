// Turns one socket's frames into screens, and keeps the art that comes before them.

/** @import {Arrival, Art, Screen} from "./types" */

const ART_FRAME = "A".charCodeAt(0);
const ART_HEADER_BYTES = 9;

export class Frames {
  /** @type {Art[]} */
  #art = [];
  /** @type {Promise<unknown>[]} */
  #loading = [];

  /**
   * Gives nothing for a frame of art.
   * @param {ArrayBuffer} frame
   * @returns {Promise<Arrival> | undefined}
   */
  read(frame) {
    const header = new DataView(frame);
    if (header.getUint8(0) !== ART_FRAME) return this.#screen(frame.slice(1));
    const [number, image] = [header.getUint32(1, true), new Image()];
    // The numbers begin again when the server wants all art forgotten.
    if (number === 0) this.#art = [];
    this.#art[number] = { image, corner: [header.getInt16(5, true), header.getInt16(7, true)] };
    // Unlike decode(), this also settles in a tab that is out of sight.
    this.#loading.push(
      new Promise((resolve) => {
        image.onload = image.onerror = resolve;
      }),
    );
    image.src = URL.createObjectURL(new Blob([frame.slice(ART_HEADER_BYTES)], { type: "image/webp" }));
    return undefined;
  }

  /** @param {ArrayBuffer} packed */
  async #screen(packed) {
    const [art, loading] = [this.#art, this.#loading.splice(0)];
    const text = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate"));
    /** @type {Screen} */
    const screen = await new Response(text).json();
    await Promise.all(loading);
    return { screen, art };
  }
}
