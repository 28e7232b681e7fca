// Turns the reports of a module from `memseg build --debug` into errors. This is the other half of
// wasm/checks.

import { CODES, SegmentError } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { readString } from '../module/strings.js';
import { Lines } from './lines.js';
import { here } from './places.js';

/** @import { ErrorCode } from '../base/errors.js' */
/** @import { Instance } from '../module/instance.js' */

const [READS, FREES] = [0, 2];
const [IS_FREED, IS_NARROWED] = [1, 2];

/** How many blocks have their names and the places of their frees remembered. */
const REMEMBERED = 16384;
const PLACES_SHOWN = 4;

/** @param {number} count */
const bytes = (count) => `${count} byte${count === 1 ? '' : 's'}`;

export class Checker {
  /** @type {Instance} */
  #instance = /** @type {any} */ (null);
  #module;
  /** @type {Lines | undefined} */
  #lines;
  /**
   * What is known of recent blocks, each in the slot of its serial. An Error's stack is costly only
   * once it is read.
   * @type {{ serial: number, name?: string, isCopy?: boolean, freed?: Error }[]}
   */
  #blocks = [];
  /** The errors whose messages already include their source locations. @type {WeakSet<Error>} */
  #located = new WeakSet();
  /** The C library's reports that no call has thrown yet. @type {SegmentError[]} */
  #reports = [];

  /** For the module's `env`. */
  imports = {
    mseg_import_violation: (/** @type {number[]} */ ...raws) => {
      throw this.#violation(raws.map(fromWasm));
    },
    mseg_import_quarantined: (/** @type {number} */ serial) => {
      this.#blockOf(fromWasm(serial)).freed = new Error();
    },
    mseg_import_report: (/** @type {number[]} */ ...raws) => this.#hear(raws.map(fromWasm)),
  };

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** @param {Instance} instance */
  serve(instance) {
    this.#instance = instance;
    if (instance.debug) /** @type {any} */ (instance.debug).checker = this;
    // Every exception that unwinds C passes through here. Wrapping it saves other modules from
    // needing a hook.
    const { recovery } = instance;
    const recover = recovery.recover.bind(recovery);
    recovery.recover = (error, stack, mark) => {
      recover(error, stack, mark);
      if (error instanceof WebAssembly.RuntimeError || error instanceof SegmentError)
        this.#locate(error, error.stack);
    };
  }

  /** @param {string} [stack] */
  #placesIn(stack) {
    this.#lines ??= new Lines(this.#module);
    return this.#lines.placesIn(stack)?.slice(0, PLACES_SHOWN);
  }

  /**
   * Adds a stack's source locations to an error's message, and to the copy of the message in its
   * `stack`.
   * @type {<T extends Error>(error: T, stack: string | undefined, more?: string) => T}
   */
  #locate(error, stack, more = '') {
    if (this.#located.has(error)) return error;
    this.#located.add(error);
    const places = this.#placesIn(stack)?.join(' < ');
    const { message, stack: own = '' } = error;
    error.message += (places ? `\n  at ${places}` : '') + more;
    error.stack = own.replace(message, () => error.message);
    return error;
  }

  /** @param {number} serial */
  #blockOf(serial) {
    const slot = serial % REMEMBERED;
    if (this.#blocks[slot]?.serial !== serial) this.#blocks[slot] = { serial };
    return this.#blocks[slot];
  }

  /**
   * Lets C touch only this part of a block from malloc.
   * @param {number} address
   * @param {number} size
   * @param {string} name for messages
   * @param {boolean} [isCopy] whether it is an argument's copy, which ends with its call
   */
  narrow(address, size, name, isCopy) {
    const serial = fromWasm(this.#instance.parts.exports.mseg_check_narrow(address, size));
    Object.assign(this.#blockOf(serial), { name, isCopy });
  }

  /** @param {number[]} facts */
  #violation([action, address, size, start, room, serial, state]) {
    const deed =
      action === FREES ? 'C freed' : `C ${action === READS ? 'read' : 'wrote'} ${bytes(size)} at`;
    const { name, isCopy, freed } = this.#blockOf(serial);
    const kind = name ?? (state & IS_NARROWED ? 'allocation of an arena' : 'block from malloc');
    const block = `the ${room}-byte ${kind}`;
    let problem = `${deed} offset ${address - start} of ${block}`;
    if (start === 0) {
      problem = `${deed} address ${address}, ${action === FREES ? 'which malloc did not give' : 'through a null pointer'}`;
    } else if (state & IS_FREED && isCopy) {
      problem += ', after that call had ended; if C keeps the argument, give it a "kept" note';
    } else if (state & IS_FREED) {
      problem =
        action === FREES && address === start
          ? `C freed ${block} twice`
          : `${problem}, after it was freed`;
    }
    const [freedAt] = (state & IS_FREED && !isCopy && this.#placesIn(freed?.stack)) || [];
    const error = new SegmentError('corrupt', problem);
    return this.#locate(error, here(), freedAt ? `\n  freed at ${freedAt}` : '');
  }

  /** @param {number[]} report */
  #hear([status, ...rest]) {
    const stack = here();
    // JavaScript's own calls of the core throw errors of their own.
    if (this.#placesIn(stack)?.length === 0) return;
    const [problem, arena, opened, ended] = rest
      .slice(0, 4)
      .map((address) => readString(this.#instance.store, address));
    const [address, size] = rest.slice(4);
    const details = [
      address && `${bytes(size)} at address ${address}`,
      arena && `arena ${JSON.stringify(arena)}`,
      opened && `opened at ${opened}`,
      ended && `ended at ${ended}`,
    ].map((line) => (line ? `\n  ${line}` : ''));
    const error = new SegmentError(/** @type {ErrorCode} */ (CODES[status]), `${problem}`);
    // If C was called through a raw export, there is no call whose end would deliver the report.
    if (this.#reports.push(this.#locate(error, stack, details.join(''))) === 1)
      Promise.resolve().then(() => this.passOnReports());
  }

  /**
   * The report that explains a status which C has returned, if there is one.
   * @param {unknown} error of that status
   */
  takeReport(error) {
    const code = error instanceof SegmentError && error.code;
    const index = this.#reports.findLastIndex((report) => report.code === code);
    return index < 0 ? error : this.#reports.splice(index, 1)[0];
  }

  /** Passes the other reports to the `onReport` option. */
  passOnReports() {
    for (const report of this.#reports.splice(0)) this.#instance.report(report);
  }

  /**
   * Where C opened an arena, or ''.
   * @param {{ cell?: number }} handle
   */
  originOf({ cell }) {
    const { parts, store } = this.#instance;
    return (cell && readString(store, fromWasm(parts.exports.mseg_check_origin(cell)))) || '';
  }
}
