// Finds the parts of `memseg bind`'s output that are valid only for the C library that the headers
// were read with.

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

  /** The C library name that a function or a variable depends on, if any. @param {CFunction} it */
  causeOf({ name, symbol, access }) {
    const keys = access ? [name] : [`function ${name}`, `function ${symbol}`];
    return /** @type {string | undefined} */ (
      keys.map((key) => this.#causes.get(key)).find(Boolean)
    );
  }

  /**
   * The constants and layouts that depend on the C library, each with the cause. The C library's
   * own layouts are omitted, because only functions that already depend on it can reach them.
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
