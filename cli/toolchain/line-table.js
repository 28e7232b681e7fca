// Reads a module's line table from its DWARF, of version 4 or earlier.

import { Reader, withSections } from '../../host-js/src/module/sections.js';

/**
 * Where the code of a line starts, counted from the start of the code section. The last row of a
 * function has no file.
 * @typedef {{ address: number, file?: string, line: number, column: number }} Row
 */

const [COPY, ADVANCE_PC, ADVANCE_LINE, SET_FILE, SET_COLUMN] = [1, 2, 3, 4, 5];
const [CONST_ADD_PC, FIXED_ADVANCE_PC] = [8, 9];
const [END_SEQUENCE, SET_ADDRESS] = [1, 2];

/** The linker gives the functions that it drops an address of 0, or one at least this large. */
const DROPPED = 0xfffffffe;

class DwarfReader extends Reader {
  /** @param {number} size */
  unsigned(size) {
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at).reduceRight((sum, it) => sum * 256 + it, 0);
  }

  /** A signed LEB128 number. */
  signed() {
    const start = this.at;
    const value = this.number();
    return this.bytes[this.at - 1] & 0x40 ? value - 128 ** (this.at - start) : value;
  }

  /**
   * Reads a list that ends with an empty name.
   * @type {(entry: (name: string) => string) => string[]}
   */
  list(entry) {
    const entries = [];
    for (;;) {
      const end = this.bytes.indexOf(0, this.at);
      const name = `${Buffer.from(this.bytes.subarray(this.at, end))}`;
      this.at = end + 1;
      if (!name) return entries;
      entries.push(entry(name));
    }
  }
}

/** @type {(unit: DwarfReader, version: number) => Generator<Row[]>} */
function* sequencesOf(unit, version) {
  // Neither the header's length nor the sizes of instructions matter in Wasm.
  unit.at += version < 4 ? 6 : 7;
  const lineBase = (unit.unsigned(1) << 24) >> 24;
  const [lineRange, firstSpecial] = [unit.unsigned(1), unit.unsigned(1)];
  const operandCounts = Array.from({ length: firstSpecial - 1 }, () => unit.unsigned(1));
  const folders = unit.list((name) => name);
  const files = unit.list((name) => {
    const [folder] = [folders[unit.number() - 1], unit.number(), unit.number()];
    return folder && !/^([/\\]|\w:)/.test(name) ? `${folder}/${name}` : name;
  });

  const start = () => ({ address: 0, file: files[0], line: 1, column: 0 });
  /** @type {Row[]} */
  let rows = [];
  let row = start();
  while (unit.at < unit.bytes.length) {
    const opcode = unit.unsigned(1);
    if (opcode >= firstSpecial) {
      row.address += Math.floor((opcode - firstSpecial) / lineRange);
      row.line += lineBase + ((opcode - firstSpecial) % lineRange);
      rows.push({ ...row });
    } else if (opcode === 0) {
      const extended = new DwarfReader(unit.counted());
      const kind = extended.unsigned(1);
      if (kind === SET_ADDRESS) row.address = extended.unsigned(4);
      if (kind !== END_SEQUENCE) continue;
      if (rows[0]?.address > 0 && rows[0].address < DROPPED)
        yield [...rows, { ...row, file: undefined }];
      [rows, row] = [[], start()];
    } else if (opcode === COPY) rows.push({ ...row });
    else if (opcode === ADVANCE_PC) row.address += unit.number();
    else if (opcode === ADVANCE_LINE) row.line += unit.signed();
    else if (opcode === SET_FILE) row.file = files[unit.number() - 1];
    else if (opcode === SET_COLUMN) row.column = unit.number();
    else if (opcode === CONST_ADD_PC) row.address += Math.floor((255 - firstSpecial) / lineRange);
    else if (opcode === FIXED_ADVANCE_PC) row.address += unit.unsigned(2);
    else for (let i = 0; i < operandCounts[opcode - 1]; i++) unit.number();
  }
}

/**
 * The rows of each function, in the order of their addresses.
 * @param {Uint8Array} bytes of a module
 */
export function lineTableOf(bytes) {
  /** @type {Row[][]} */
  const sequences = [];
  withSections(bytes, (id, section) => {
    if (id !== 0 || `${Buffer.from(section.counted())}` !== '.debug_line') return undefined;
    const table = new DwarfReader(section.rest());
    while (table.at < table.bytes.length) {
      const size = table.unsigned(4);
      const unit = new DwarfReader(table.bytes.subarray(table.at, table.at + size));
      table.at += size;
      const version = unit.unsigned(2);
      if (version <= 4) for (const rows of sequencesOf(unit, version)) sequences.push(rows);
    }
    return undefined;
  });
  return sequences.sort((a, b) => a[0].address - b[0].address);
}
