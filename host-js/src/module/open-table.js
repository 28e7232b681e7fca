// Rewriting a module's bytes so that its table of functions is exported and can grow. Linkers fix the
// table's size unless told otherwise, which leaves no room for callbacks.

import { exportEntry, withSections } from './sections.js';
import { leb } from './wasm.js';

/** @import { Reader } from './sections.js' */

const TABLES = 4;
const EXPORTS = 7;
const FUNCREF = 0x70;
const TABLE_EXPORT = 1;

/**
 * The table section, with no maximum for its first table.
 * @param {Reader} section
 */
function withoutMaximum(section) {
  const count = section.number();
  const isFixed = count > 0 && section.number() === FUNCREF && section.number() === 1;
  if (!isFixed) return undefined;
  const initial = section.number();
  section.number();
  return [[...leb(count), FUNCREF, 0, ...leb(initial)], section.rest()];
}

/**
 * The export section, with the first table in it.
 * @param {Reader} section
 */
function withTableExported(section) {
  const count = section.number();
  const entries = section.rest();
  for (let i = 0; i < count && section.at < section.bytes.length; i++) {
    section.counted();
    if (section.number() === TABLE_EXPORT) return undefined;
    section.number();
  }
  return [leb(count + 1), entries, exportEntry('__indirect_function_table', TABLE_EXPORT, 0)];
}

/** @param {ArrayBuffer | ArrayBufferView} source */
export function withOpenTable(source) {
  const bytes = ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
  let hasTable = false;
  return withSections(bytes, (id, section) => {
    hasTable ||= id === TABLES && section.bytes[0] > 0;
    if (id === TABLES) return withoutMaximum(section);
    return id === EXPORTS && hasTable ? withTableExported(section) : undefined;
  });
}
