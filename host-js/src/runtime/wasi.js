// The little of WASI that C needs when it has no files: standard output and error, clocks, random
// numbers and exit.

import { SegmentError } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { decode } from '../text/decode.js';

const SUCCESS = 0;
const BAD_FILE = 8;
const INVALID = 28;
const NOT_SEEKABLE = 70;

const STDOUT = 1;
const STDERR = 2;
const TERMINAL = 2;
const NEWLINE = 10;

/** The most that `crypto.getRandomValues` gives at once. */
const RANDOM_CHUNK = 65536;

/** What C has written to one stream, passed on a line at a time. */
class Lines {
  /** The line so far. It is decoded whole, since a write may end inside a character. @type {number[]} */
  #bytes = [];

  /** @param {(line: string) => void} print */
  constructor(print) {
    this.print = print;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    for (const byte of bytes) {
      if (byte === NEWLINE) this.#endLine();
      // A last line may have no newline. C is synchronous, so by the next microtask it has stopped.
      else if (this.#bytes.push(byte) === 1) Promise.resolve().then(() => this.flush());
    }
  }

  flush() {
    if (this.#bytes.length > 0) this.#endLine();
  }

  #endLine() {
    const bytes = Uint8Array.from(this.#bytes.splice(0));
    this.print(decode(bytes, 0, bytes.length));
  }
}

/**
 * The error for C's `exit`. Its name is Emscripten's for the same, so it too passes through callbacks.
 * @param {number} status
 */
function exitError(status) {
  const error = new SegmentError(
    'unsupported',
    `C called exit(${status}), but has no process to end`,
  );
  return Object.assign(error, { name: 'ExitStatus', status });
}

/**
 * Tells C that its output is a terminal, so that it flushes each line. To a pipe it would flush the
 * first, and keep the rest for an exit that a library never reaches.
 * @type {(data: DataView, address: number) => number}
 */
function describeAsTerminal(data, address) {
  for (let at = 0; at < 24; at += 4)
    data.setUint32(fromWasm(address) + at, at ? 0 : TERMINAL, true);
  return SUCCESS;
}

/** @typedef {Record<string, (...args: any[]) => unknown>} Functions */

/** @type {(memory: () => WebAssembly.Memory) => Functions} */
function builtInWasi(memory) {
  const data = () => new DataView(memory().buffer);
  /** @type {Record<number, Lines | undefined>} */
  const streams = {
    [STDOUT]: new Lines((line) => console.log('%s', line)),
    [STDERR]: new Lines((line) => console.error('%s', line)),
  };
  /** @type {(address: number, nanoseconds: bigint) => number} */
  const giveTime = (address, nanoseconds) => {
    data().setBigUint64(fromWasm(address), nanoseconds, true);
    return SUCCESS;
  };
  return {
    fd_write(fd, vectors, count, written) {
      const stream = streams[fd];
      if (!stream) return BAD_FILE;
      let total = 0;
      for (let i = 0, at = fromWasm(vectors); i < count; i++, at += 8) {
        const size = data().getUint32(at + 4, true);
        stream.write(new Uint8Array(memory().buffer, data().getUint32(at, true), size));
        total += size;
      }
      data().setUint32(fromWasm(written), total, true);
      return SUCCESS;
    },
    fd_fdstat_get: (fd, address) => (streams[fd] ? describeAsTerminal(data(), address) : BAD_FILE),
    fd_seek: (fd) => (streams[fd] ? NOT_SEEKABLE : BAD_FILE),
    fd_close: (fd) => (streams[fd] ? SUCCESS : BAD_FILE),
    clock_res_get: (clock, address) => (clock > 3 ? INVALID : giveTime(address, 1_000_000n)),
    clock_time_get(clock, _precision, address) {
      if (clock > 3) return INVALID;
      const milliseconds = clock === 0 ? Date.now() : (globalThis.performance ?? Date).now();
      return giveTime(address, BigInt(Math.round(milliseconds * 1000)) * 1000n);
    },
    random_get(address, size) {
      const bytes = new Uint8Array(memory().buffer, fromWasm(address), fromWasm(size));
      // Through a copy, since it refuses shared memory.
      for (let at = 0; at < bytes.length; at += RANDOM_CHUNK) {
        bytes.set(
          crypto.getRandomValues(new Uint8Array(Math.min(RANDOM_CHUNK, bytes.length - at))),
          at,
        );
      }
      return SUCCESS;
    },
    proc_exit(status) {
      for (const stream of Object.values(streams)) stream?.flush();
      throw exitError(status);
    },
  };
}

/**
 * The functions of the `wasi` option, but that standard output is a terminal.
 * @type {(given: Functions, memory: () => WebAssembly.Memory) => Functions}
 */
function wrapWasi(given, memory) {
  // Called directly, Node 20's WASI functions crash once memory has grown.
  const wrapped = Object.entries(given).map(([name, call]) => [
    name,
    (/** @type {unknown[]} */ ...args) => call(...args),
  ]);
  return {
    ...Object.fromEntries(wrapped),
    fd_fdstat_get: (fd, address) =>
      fd === STDOUT
        ? describeAsTerminal(new DataView(memory().buffer), address)
        : given.fd_fdstat_get(fd, address),
  };
}

/**
 * A module's WASI imports: the user's, or else those of this file.
 * @type {(wasi: import('./options.js').LinkOptions['wasi'], memory: () => WebAssembly.Memory) => object}
 */
export const wasiImports = (wasi, memory) => ({
  wasi_snapshot_preview1: wasi ? wrapWasi(wasi.wasiImport, memory) : builtInWasi(memory),
});
