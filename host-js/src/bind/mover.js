// The operand that stands for a layout's reader or writer.

import { Constant } from './procedure.js';
import { moverOf } from './walker.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Code, Stage } from './code.js' */

/**
 * One of the functions that move the values of a layout:
 * - `read(call, at)` and `write(call, at, value)`
 * - `readAll(call, at, count)` and `writeAll(call, at, values)`
 * - `assignAll(call, at, objects, count)`, which sets the members of existing objects
 */
export class Mover extends Constant {
  /**
   * @param {Layout} layout
   * @param {'read' | 'write' | 'readAll' | 'writeAll' | 'assignAll'} job
   */
  constructor(layout, job) {
    super();
    this.layout = layout;
    this.job = job;
  }

  /** @override */
  valueOf() {
    return moverOf(this.layout, this.job);
  }
}

/**
 * Reads a value whose reader cannot fail.
 * @type {(code: Code, name: string, layout: Layout, address: unknown, stage?: Stage) => unknown}
 */
export const load = (code, name, layout, address, stage = 'collect') =>
  code.emit(stage, new Mover(layout, 'read'), [code.call, address], { name, isSafe: true });
