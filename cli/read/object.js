// Reads the variables in a Wasm object file. That format is the same for every version of clang,
// whereas LLVM's text for a constant is not.

import { Reader, withSections } from '../../host-js/src/module/sections.js';

/**
 * A position in the file's data.
 * @typedef {object} Datum
 * @property {Buffer} bytes from there to the end of its variable
 * @property {(offset: number) => Datum | null | undefined} pointerAt gives the data that the linker would
 *   put the address of at an offset; null if that is no data of this file, and nothing for a plain number
 */

/** @typedef {{ name: string, segment: number, offset: number, size: number }} Symbol */

const [CUSTOM, DATA] = [0, 11];
const SYMBOL_TABLE = 8;
const [DATA_SYMBOL, SECTION_SYMBOL] = [1, 3];
const [UNDEFINED, HAS_NAME] = [0x10, 0x40];
/** The one kind of relocation in wasm32's data that has an addend. */
const MEMORY_ADDRESS = 5;

/** @type {<T>(reader: Reader, item: () => T) => T[]} */
const listIn = (reader, item) => Array.from({ length: reader.number() }, item);

/** @type {(reader: Reader) => Symbol | undefined} nothing unless it is data that the file defines */
function symbolIn(reader) {
  const [kind, flags] = [reader.number(), reader.number()];
  if (kind !== DATA_SYMBOL) {
    reader.number();
    if (kind !== SECTION_SYMBOL && (!(flags & UNDEFINED) || flags & HAS_NAME)) reader.counted();
    return undefined;
  }
  const name = `${Buffer.from(reader.counted())}`;
  if (flags & UNDEFINED) return undefined;
  return { name, segment: reader.number(), offset: reader.number(), size: reader.number() };
}

/** @param {Reader} linking */
function symbolsIn(linking) {
  for (linking.number(); linking.at < linking.bytes.length; ) {
    const [id, table] = [linking.number(), new Reader(linking.counted())];
    if (id === SYMBOL_TABLE) return listIn(table, () => symbolIn(table));
  }
  return [];
}

/** Where each segment's bytes start in the data section. @param {Reader} data */
const segmentsIn = (data) =>
  listIn(data, () => {
    // Skip the segment's flags, and the three parts of the expression for its address.
    for (let i = 0; i < 4; i++) data.number();
    const { length } = data.counted();
    return data.at - length;
  });

/**
 * The symbol and the addend of each relocation, by its offset in the data section.
 * @param {Reader} reader
 */
function relocationsIn(reader) {
  reader.number();
  return listIn(reader, () => {
    const [kind, at, symbol] = [reader.number(), reader.number(), reader.number()];
    return /** @type {const} */ ([at, [symbol, kind === MEMORY_ADDRESS ? reader.number() : 0]]);
  });
}

/**
 * @param {Uint8Array} file
 * @returns {Map<string, Datum>} by symbol
 */
export function variablesOf(file) {
  /** @type {Map<string | number, Reader>} */
  const sections = new Map();
  withSections(file, (id, section) => {
    sections.set(id === CUSTOM ? `${Buffer.from(section.counted())}` : id, section);
    return undefined;
  });
  const [data, linking, relocating] = [DATA, 'linking', 'reloc.DATA'].map((key) =>
    sections.get(key),
  );
  if (!data || !linking) return new Map();
  const [starts, symbols] = [segmentsIn(data), symbolsIn(linking)];
  const relocations = new Map(relocating && relocationsIn(relocating));
  const all = Buffer.from(data.bytes);
  /** @type {(symbol: Symbol, addend: number) => Datum} */
  const datumOf = ({ segment, offset, size }, addend) => {
    const start = starts[segment] + offset;
    return {
      bytes: all.subarray(start + addend, start + size),
      pointerAt(at) {
        const [index, more = 0] = relocations.get(start + addend + at) ?? [];
        if (index === undefined) return undefined;
        const target = symbols[index];
        return target && more < target.size ? datumOf(target, more) : null;
      },
    };
  };
  return new Map(symbols.flatMap((it) => (it ? [[it.name, datumOf(it, 0)]] : [])));
}
