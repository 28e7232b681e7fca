// One translation unit as the preprocessor leaves it. Everything later finds its place, and its text
// with the macros expanded, by an offset into that.

import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { packageRoot, realPath } from '../files.js';
import { languageFlags } from '../toolchain/compile.js';
import { attempt, failureOf } from '../toolchain/run.js';
import { withoutBodies } from './bodies.js';

/** @import { Place } from '../failure.js' */
/** @import { Settings } from '../toolchain/compile.js' */

/** @typedef {Place & { name: string, isFunction: boolean, body: string }} Macro */

/** @typedef {import('../toolchain/run.js').Outcome & { failed: number[] }} Outcome with the indices of the added lines that are errors */

/** The file name under which the compiler reports the lines that are added to a unit. */
const ADDED = 'memseg probes';

const QUICK_ERRORS = ['-ferror-limit=0', '-fno-caret-diagnostics', '-fno-spell-checking'];

/** Where the toolchains keep the headers of their C libraries, and clang its own. */
const LIBC_FOLDERS = /[\\/](wasm32-[\w-]+|[\w-]*sysroot|clang)[\\/]/;

/** @type {Record<string, string>} */
const ESCAPES = { n: '\n', t: '\t' };

/**
 * The text of a C string, such as the file's name in a line marker.
 * @param {string} quoted what stands between its quotes, with each byte as one character
 */
export function unescaped(quoted) {
  const bytes = quoted.replace(/\\(?:([0-7]{1,3})|x([\da-f]+)|(.))/gi, (_, octal, hex, letter) =>
    letter
      ? (ESCAPES[letter] ?? letter)
      : String.fromCharCode(Number.parseInt(octal ?? hex, octal ? 8 : 16)),
  );
  return fromBytes(bytes);
}

/** @param {string} bytes with each byte as one character */
export const fromBytes = (bytes) => Buffer.from(bytes, 'latin1').toString();

export class Unit {
  /** The preprocessed text without its macros and its functions' bodies, with each byte as one character. */
  text = '';
  /** That text without its long initialisers too, for the syntax tree. */
  outline = '';
  /** The files that were named, and those that they include which are not the system's. @type {Set<string>} */
  ownFiles = new Set();
  /** The headers of the toolchain's C library. @type {Set<string>} */
  libcFiles = new Set();
  /** As they stand at the end, of all files. @type {Map<string, Macro>} */
  macros = new Map();
  /** Where each line of `text` starts, and where it came from. @type {(Place & { offset: number })[]} */
  #lines = [];
  #preamble = '';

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
    this.path = join(realPath(settings.folder), name);
  }

  /**
   * Runs the compiler. Warnings are not shown here, because the build shows them.
   * @type {(extension: string, content: Buffer, flags: string[]) => Promise<Outcome>}
   */
  async #run(extension, content, flags) {
    const { settings, isCpp } = this;
    writeFileSync(this.path + extension, content);
    // Files are identified by their names in the debug information, so those must not be shortened.
    const language = languageFlags(settings, isCpp).filter((it) => !/^-f\w+-prefix-map=/.test(it));
    const args = [...language, '-w', ...flags, this.path + extension];
    const outcome = await attempt(settings.toolchain.command, args);
    const errors = outcome.messages.matchAll(new RegExp(`^${ADDED}:(\\d+):\\d+: error`, 'gm'));
    return { ...outcome, failed: [...errors].map(([, line]) => Number(line) - 1) };
  }

  /** Preprocesses the unit's files and some C after them, as the build does. @type {(source: string, flags: string[]) => Promise<Outcome>} */
  #preprocess(source, flags) {
    const includes = this.files.flatMap((file) => ['-include', file]);
    return this.#run(this.isCpp ? '.cpp' : '.c', Buffer.from(source), [
      ...includes,
      '-E',
      ...flags,
    ]);
  }

  /**
   * Compiles the preprocessed text and some more lines. No flag can now change what the text means.
   * @type {(lines: string[], flags: string[]) => Promise<Outcome>}
   */
  compile(lines, flags) {
    const added = Buffer.from(`\n# 1 "${ADDED}"\n${lines.join('\n')}\n`);
    const content = Buffer.concat([Buffer.from(this.text, 'latin1'), added]);
    return this.#run(this.isCpp ? '.ii' : '.i', content, [
      '-O0',
      '-fno-lto',
      ...QUICK_ERRORS,
      ...flags,
    ]);
  }

  /**
   * What some macros expand to at the end of the unit. A macro that fails to expand is omitted.
   * @type {(names: string[]) => Promise<Map<string, string>>}
   */
  async expand(names) {
    if (names.length === 0) return new Map();
    const lines = names.map((name, index) => `memseg_macro ${index} ${name}\n`);
    const source = `${this.#preamble}\n#line 1 "${ADDED}"\n${lines.join('')}`;
    const { output, failed } = await this.#preprocess(source, QUICK_ERRORS);
    const found = output.toString('utf8', output.indexOf('\nmemseg_macro 0'));
    const expansions = new Map(
      [...found.matchAll(/^memseg_macro (\d+) (.*)/gm)].map(([, i, text]) => [
        names[+i],
        text.trim(),
      ]),
    );
    for (const index of failed) expansions.delete(names[index]);
    return expansions;
  }

  /** @param {import('../toolchain/run.js').Outcome} outcome */
  outputOf({ isOk, output, messages }) {
    if (!isOk) throw failureOf(this.settings.toolchain.command, messages);
    return output;
  }

  /** @param {string} source C that follows the unit's files */
  async preprocess(source) {
    this.#preamble = source;
    const named = this.files.map(realPath);
    /** @type {Map<string, string>} */
    const paths = new Map();
    const lines = this.outputOf(await this.#preprocess(source, ['-dD']))
      .toString('latin1')
      .split(/\r?\n/);
    let [file, line, offset] = ['', 0, 0];
    for (const [index, text] of lines.entries()) {
      const marker = /^# (\d+) "(.*)"([ \d]*)$/.exec(text);
      const macro = /^#(define|undef) ([^\s(]+)(\([^)]*\))? ?(.*)/.exec(text);
      if (marker) {
        file = paths.get(marker[2]) ?? realPath(unescaped(marker[2]));
        paths.set(marker[2], file);
        line = Number(marker[1]) - 1;
        if (named.includes(file)) this.ownFiles.add(file);
        else if (!marker[2].startsWith('<')) this.#classify(file, marker[3].includes('3'));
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
    ({ text: this.text, outline: this.outline } = withoutBodies(lines.join('\n'), this.isCpp));
  }

  /** @type {(file: string, isSystem: boolean) => void} */
  #classify(file, isSystem) {
    if (!isSystem && !file.startsWith(this.path)) this.ownFiles.add(file);
    if (isSystem && (LIBC_FOLDERS.test(file) || file.startsWith(join(packageRoot, 'wasm'))))
      this.libcFiles.add(file);
  }

  /**
   * The outline in two parts: the lines of the C library, and all others at their own offsets.
   * @returns {[library: string, rest: string]}
   */
  splitOutline() {
    const lines = this.outline.split('\n');
    const isLibc = (/** @type {number} */ index) => this.libcFiles.has(this.#lines[index].file);
    return [
      lines
        .filter((_, index) => isLibc(index))
        .map((line) => line.replace(/^# \d.*/, ''))
        .join('\n'),
      lines
        .map((line, index) =>
          isLibc(index) || /^# \d/.test(line) ? ' '.repeat(line.length) : line,
        )
        .join('\n'),
    ];
  }

  /**
   * Runs the compiler's front end on some preprocessed text.
   * @type {(text: string, suffix: string, options: string[]) => Promise<Outcome>} `suffix` names its file
   */
  parse(text, suffix, options) {
    const flags = ['-fsyntax-only', ...QUICK_ERRORS, ...options.flatMap((it) => ['-Xclang', it])];
    return this.#run(`${suffix}${this.isCpp ? '.ii' : '.i'}`, Buffer.from(text, 'latin1'), flags);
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
