// C cannot hold a JavaScript object, so it holds a number that stands for one.

/** @template T */
export class Numbered {
  /** @type {(T | undefined)[]} 0 stays unused, as C's NULL */
  #values = [undefined];
  /** @type {number[]} */
  #free = [];

  /** @param {T} value */
  add(value) {
    const number = this.#free.pop() ?? this.#values.length;
    this.#values[number] = value;
    return number;
  }

  /** @param {number} number */
  get(number) {
    return /** @type {T} */ (this.#values[number]);
  }

  /** @param {number} number */
  take(number) {
    const value = this.get(number);
    this.#values[number] = undefined;
    this.#free.push(number);
    return value;
  }
}
