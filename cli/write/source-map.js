// The source map of a debug build, which is embedded in the .wasm. A browser's debugger uses it to
// show the C, and host-js/src/debug/lines.js uses it to find the line of a stack frame.

import { existsSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { withSections } from '../../host-js/src/module/sections.js';
import { leb } from '../../host-js/src/module/wasm.js';
import { packageRoot, readText } from '../files.js';
import { lineTableOf } from '../toolchain/line-table.js';

const CODE = 10;
/** The headers of a toolchain's own libraries. */
const SYSTEM = /sysroot[/\\]include[/\\]|^\/usr\/include\/wasm32-/;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** @param {number} value */
function vlq(value) {
  let text = '';
  for (let rest = value < 0 ? 1 - 2 * value : 2 * value; text === '' || rest > 0; rest >>>= 5)
    text += DIGITS[(rest & 31) | (rest > 31 ? 32 : 0)];
  return text;
}

/**
 * Where a module's first function starts: in the file, and in the code section.
 * @param {Uint8Array} bytes
 */
function firstFunction(bytes) {
  let [inFile, inSection] = [0, 0];
  withSections(bytes, (id, section) => {
    if (id !== CODE) return undefined;
    section.number();
    inSection = section.at;
    inFile = section.bytes.byteOffset - bytes.byteOffset + inSection;
    return undefined;
  });
  return { inFile, inSection };
}

/** @type {(name: string, text: string) => Buffer} */
function customSection(name, text) {
  const counted = (/** @type {Buffer} */ it) => Buffer.concat([Buffer.from(leb(it.length)), it]);
  const content = Buffer.concat([name, text].map((it) => counted(Buffer.from(it))));
  return Buffer.concat([Buffer.of(0), counted(content)]);
}

/**
 * Only the user's files are mapped. Code that is inlined from another file counts as the line before it.
 * @param {Uint8Array} bytes the finished module
 * @param {Uint8Array} linked the same, as its DWARF describes it
 * @param {string} folder that the command works in
 */
export function withSourceMap(bytes, linked, folder) {
  const ours = [folder, join(packageRoot, 'include')];
  const shift = firstFunction(bytes).inFile - firstFunction(linked).inSection;
  /** @type {string[]} */
  const paths = [];
  /** Each file's index among those, or -1. @type {Map<string, number>} */
  const indices = new Map();
  /** @param {string} file */
  function indexOf(file) {
    if (!indices.has(file)) {
      const path = resolve(file);
      const isOwn =
        existsSync(path) && !SYSTEM.test(path) && !ours.some((it) => path.startsWith(it + sep));
      if (isOwn && !paths.includes(path)) paths.push(path);
      indices.set(file, paths.indexOf(path));
    }
    return /** @type {number} */ (indices.get(file));
  }

  const previous = [0, 0, 0, 0];
  /** @param {number[]} values */
  const segment = (...values) => {
    const text = values.map((value, i) => vlq(value - previous[i])).join('');
    previous.splice(0, values.length, ...values);
    return text;
  };
  const segments = lineTableOf(linked).flatMap((rows) => {
    const own = rows.flatMap(({ address, file, line, column }) =>
      file && line > 0 && indexOf(file) >= 0
        ? [segment(address + shift, indexOf(file), line - 1, Math.max(column - 1, 0))]
        : [],
    );
    return own.length > 0 ? [...own, segment(rows[rows.length - 1].address + shift)] : [];
  });
  const map = {
    version: 3,
    sources: paths.map((path) => relative('.', path).replaceAll(sep, '/')),
    sourcesContent: paths.map(readText),
    names: [],
    mappings: segments.join(','),
  };
  const url = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  return Buffer.concat([bytes, customSection('sourceMappingURL', url)]);
}
