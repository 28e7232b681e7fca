// Guard bytes: a known pattern on either side of an allocation or a copy, which shows an overrun.

/** These three are also those of src/debug.c, whose guards this file reads. */
export const GUARD_SIZE = 16;
const GUARD_BYTE = 0xfd;
const POISON_BYTE = 0xdd;

export class Guards {
  /**
   * @param {import('../memory/store.js').Store} store
   * @param {number} address of the bytes between the guards
   * @param {number} size
   * @param {number} [width] of each guard
   */
  constructor(store, address, size, width = GUARD_SIZE) {
    this.store = store;
    this.address = address;
    this.size = size;
    this.width = width;
  }

  /** @type {(offset: number, size: number) => Uint8Array} */
  #bytes(offset, size) {
    const start = this.address + offset;
    return this.store.bytesTo(start + size).subarray(start, start + size);
  }

  set() {
    for (const offset of [this.size, -this.width]) this.#bytes(offset, this.width).fill(GUARD_BYTE);
  }

  /** The offset of a guard byte that has changed, which is negative before the start. */
  findDamage() {
    for (const offset of [this.size, -this.width]) {
      const at = this.#bytes(offset, this.width).findLastIndex((byte) => byte !== GUARD_BYTE);
      if (at >= 0) return offset + at;
    }
  }

  /** What has happened to the guards, in the words of src/debug.c, or '' if they are whole. */
  describeDamage() {
    const offset = this.findDamage();
    if (offset === undefined) return '';
    return offset < 0 ? 'write before the start' : 'write past the end';
  }

  /** Overwrites the bytes between the guards, so that a use after they are freed shows. */
  poison() {
    this.#bytes(0, this.size).fill(POISON_BYTE);
  }
}
