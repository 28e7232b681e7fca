// What in the bindings for someone else's module is right only for the C library that the headers were
// read with.

/** @import { CFunction, Reading } from '../read/header.js' */
/** @import { Plan } from './module.js' */

export class LibcUses {
  #causes;
  #files;

  /** @param {Reading} reading */
  constructor({ libc, libcCauses, files }) {
    this.libc = libc;
    this.#causes = libcCauses();
    this.#files = new Set(files);
  }

  /** What a function or a variable depends on, if anything. @param {CFunction} it */
  causeOf({ name, symbol, access }) {
    const keys = access ? [name] : [`function ${name}`, `function ${symbol}`];
    return /** @type {string | undefined} */ (
      keys.map((key) => this.#causes.get(key)).find(Boolean)
    );
  }

  /**
   * The constants and the layouts that depend on it, each with its cause. A layout of the library's own
   * is left out, since only functions that depend on it can reach it.
   * @param {Plan} plan
   * @returns {[name: string, cause: string][]}
   */
  ofExports({ constants, catalog }) {
    const own = catalog.structs.filter(({ type }) => this.#files.has(type.file ?? ''));
    return [
      ...constants.map(({ name }) => [name.exported]),
      ...own.map(({ name, type }) => [name.exported, `${type.kind} ${type.name}`]),
    ].flatMap((keys) => {
      const cause = keys.map((key) => this.#causes.get(key)).find(Boolean);
      return cause ? [/** @type {[string, string]} */ ([keys[0], cause])] : [];
    });
  }
}
