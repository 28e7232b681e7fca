// Adding the readers of the C stack pointer to a linked module. The library would otherwise compile
// them at run time, and C cannot express the one with the large frame.

import { exportEntry, withSections } from '../../host-js/src/module/sections.js';
import { HEADROOM } from '../../host-js/src/module/stack.js';
import { leb, stackReaderCode, stackReaderTypes } from '../../host-js/src/module/wasm.js';

const [TYPES, FUNCTIONS, TABLES, EXPORTS, CODE] = [1, 3, 4, 7, 10];
const FUNCTION_REFERENCE = 0x70;
const GLOBAL_GET = 0x23;

/**
 * C may declare tables of JavaScript's values, which come first.
 * @param {import('../../host-js/src/module/sections.js').Reader} section
 */
function functionTableIn(section) {
  const count = section.number();
  let index = 0;
  for (; index < count - 1 && section.number() !== FUNCTION_REFERENCE; index++) {
    for (let limits = section.number() & 1 ? 2 : 1; limits > 0; limits--) section.number();
  }
  return index;
}

/**
 * Each addition goes last in its section, so no index changes.
 * @param {Uint8Array} bytes a module that exports its table of functions and `__stack_pointer`
 * @param {number} importedFunctions
 * @param {string} fingerprint one more name to export, for which any function will do
 */
export function withStackReaders(bytes, importedFunctions, fingerprint) {
  let [type, first, pointer, table] = [0, 0, 0, 0];
  return withSections(bytes, (id, section) => {
    if (id === TABLES) table = functionTableIn(section);
    if (![TYPES, FUNCTIONS, EXPORTS, CODE].includes(id)) return undefined;
    const count = section.number();
    const items = Uint8Array.from(section.rest());
    const start = section.at;
    /** @type {(added: number, ...pieces: number[][]) => ArrayLike<number>[]} */
    const adding = (added, ...pieces) => [leb(count + added), items, ...pieces];
    if (id === TYPES) {
      type = count;
      return adding(3, stackReaderTypes());
    }
    if (id === FUNCTIONS) {
      first = importedFunctions + count;
      return adding(2, leb(type), leb(type));
    }
    if (id === CODE)
      return adding(
        2,
        ...[0, HEADROOM].map((size) =>
          stackReaderCode([GLOBAL_GET, ...leb(pointer)], type, size, table),
        ),
      );
    for (let i = 0; i < count; i++) {
      const [name, , index] = [section.counted(), section.number(), section.number()];
      if (`${Buffer.from(name)}` === '__stack_pointer') pointer = index;
      // Binaryen 108 exports table 0, whichever it was given.
      if (`${Buffer.from(name)}` === '__indirect_function_table')
        items[section.at - start - 1] = table;
    }
    return adding(
      3,
      exportEntry(fingerprint, 0, first),
      exportEntry('memseg_stack_save', 0, first),
      exportEntry('memseg_enter', 0, first + 1),
    );
  });
}
