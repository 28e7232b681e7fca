// One translation unit as the preprocessor leaves it. Everything later finds its place, and its text
// with the macros expanded, by an offset into that.

import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { languageFlags } from '../toolchain/compile.js';
import { attempt, failureOf } from '../toolchain/run.js';

/** @import { Place } from '../failure.js' */
/** @import { Settings } from '../toolchain/compile.js' */

/** @typedef {Place & { name: string, isFunction: boolean, body: string }} Macro */

/** @type {Record<string, string>} */
const ESCAPES = { n: '\n', t: '\t' };

/**
 * The file's name in a line marker, which is a C string.
 * @param {string} quoted with each byte as one character
 */
function fileOfMarker(quoted) {
  const bytes = quoted.replace(/\\([0-7]{3}|.)/g, (_, code) =>
    code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
  );
  return fromBytes(bytes);
}

/** @param {string} bytes with each byte as one character */
export const fromBytes = (bytes) => Buffer.from(bytes, 'latin1').toString();

export class Unit {
  /** The preprocessed text without its macros, with each byte as one character. */
  text = '';
  /** The files that were named, and those that they include which are not the system's. @type {Set<string>} */
  ownFiles = new Set();
  /** As they stand at the end, of all files. @type {Map<string, Macro>} */
  macros = new Map();
  /** Where each line of `text` starts, and where it came from. @type {(Place & { offset: number })[]} */
  #lines = [];
  #path;

  /**
   * @param {Settings} settings
   * @param {string[]} files to include, in order
   * @param {boolean} isCpp
   * @param {string} name for its files in the work folder
   */
  constructor(settings, files, isCpp, name) {
    this.settings = settings;
    this.files = files.map((file) => resolve(file));
    this.isCpp = isCpp;
    this.#path = join(settings.folder, name);
  }

  /**
   * Runs the compiler on some C that follows the unit's files. Their warnings are the build's to show.
   * @type {(source: string, flags: string[]) => ReturnType<typeof attempt>}
   */
  compile(source, flags) {
    const includes = this.files.flatMap((file) => ['-include', file]);
    return this.#run(this.isCpp ? '.cpp' : '.c', Buffer.from(source), [...includes, ...flags]);
  }

  /** @type {(extension: string, content: Buffer, flags: string[]) => ReturnType<typeof attempt>} */
  #run(extension, content, flags) {
    const { settings, isCpp } = this;
    writeFileSync(this.#path + extension, content);
    return attempt(settings.toolchain.command, [
      ...languageFlags(settings, isCpp),
      '-w',
      ...flags,
      this.#path + extension,
    ]);
  }

  /** @param {import('../toolchain/run.js').Outcome} outcome */
  outputOf({ isOk, output, messages }) {
    if (!isOk) throw failureOf(this.settings.toolchain.command, messages);
    return output;
  }

  /** @param {string} source C that follows the unit's files */
  async preprocess(source) {
    const lines = this.outputOf(await this.compile(source, ['-E', '-dD']))
      .toString('latin1')
      .split(/\r?\n/);
    let [file, line, offset] = ['', 0, 0];
    for (const [index, text] of lines.entries()) {
      const marker = /^# (\d+) "(.*)"([ \d]*)$/.exec(text);
      const macro = /^#(define|undef) ([^\s(]+)(\([^)]*\))? ?(.*)/.exec(text);
      if (marker) {
        [file, line] = [resolve(fileOfMarker(marker[2])), Number(marker[1]) - 1];
        const isOwn =
          !marker[3].includes('3') && !marker[2].startsWith('<') && !file.startsWith(this.#path);
        if (isOwn || this.files.includes(file)) this.ownFiles.add(file);
      } else if (macro) {
        const name = fromBytes(macro[2]);
        this.macros.delete(name);
        if (macro[1] === 'define')
          this.macros.set(name, { name, file, line, isFunction: !!macro[3], body: macro[4] });
        lines[index] = '';
      }
      this.#lines.push({ file, line: line++, offset });
      offset += lines[index].length + 1;
    }
    this.text = lines.join('\n');
  }

  /** The syntax tree, as JSON. The compiler prints that after an error too. */
  async dumpTree() {
    const flags = ['-fsyntax-only', '-Xclang', '-ast-dump=json'];
    return this.outputOf(
      await this.#run(this.isCpp ? '.ii' : '.i', Buffer.from(this.text, 'latin1'), flags),
    );
  }

  /** @type {(offset: number) => Place} */
  placeOf(offset) {
    let [low, high] = [0, this.#lines.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#lines[middle].offset <= offset) low = middle;
      else high = middle - 1;
    }
    const { file, line } = this.#lines[low];
    return { file, line };
  }

  /** @type {(start: number, end: number) => string} */
  textOf(start, end) {
    return fromBytes(this.text.slice(start, end))
      .replace(/^# \d+ ".*$/gm, '')
      .replace(/\s+/g, ' ')
      .trim();
  }
}
