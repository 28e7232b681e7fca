// WASI for C that has no files and no environment. The functions come in groups, so that a
// generated module ships only those that its .wasm imports.

import { SegmentError } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { decode } from '../text/decode.js';

/** @typedef {Record<string, (...args: any[]) => unknown>} Functions */

/**
 * @callback Answers
 * @param {() => DataView} data the module's memory, as it is now
 * @param {Functions} all the functions of every group
 * @returns {Functions}
 */

const SUCCESS = 0;
export const BAD_FILE = 8;
const INVALID = 28;
const NOT_SEEKABLE = 70;

const STDIN = 0;
export const STDOUT = 1;
const STDERR = 2;
const TERMINAL = 2;
const NEWLINE = 10;

/** The most that `crypto.getRandomValues` gives at once. */
const RANDOM_CHUNK = 65536;

/** What C has written to one stream, passed on a line at a time. */
class Lines {
  /** The line so far. It is decoded whole, since a write may end inside a character. @type {number[]} */
  #bytes = [];
  #willFlush = false;

  /** @param {(line: string) => void} print */
  constructor(print) {
    this.print = print;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    for (const byte of bytes) {
      if (byte === NEWLINE) this.#endLine();
      else this.#bytes.push(byte);
    }
    // A last line may have no newline. C is synchronous, so by the next microtask it has stopped.
    if (!this.#willFlush) Promise.resolve().then(() => this.flush());
    this.#willFlush = true;
  }

  flush() {
    this.#willFlush = false;
    if (this.#bytes.length > 0) this.#endLine();
  }

  #endLine() {
    const bytes = Uint8Array.from(this.#bytes.splice(0));
    this.print(decode(bytes, 0, bytes.length));
  }
}

/**
 * Tells C that its output is a terminal, so that it flushes each line. With a pipe, C would flush
 * only the first line, and keep the rest until an exit that a library never reaches.
 * @type {(data: DataView, address: number) => number}
 */
export function describeAsTerminal(data, address) {
  for (let at = 0; at < 24; at += 4)
    data.setUint32(fromWasm(address) + at, at ? 0 : TERMINAL, true);
  return SUCCESS;
}

/** Standard output and error go to the console. @type {Answers} */
export function wasiOutput(data) {
  /** @type {Record<number, Lines | undefined>} */
  const streams = {
    [STDOUT]: new Lines((line) => console.log('%s', line)),
    [STDERR]: new Lines((line) => console.error('%s', line)),
  };
  return {
    fd_write(fd, vectors, count, written) {
      const stream = streams[fd];
      if (!stream) return BAD_FILE;
      let total = 0;
      for (let i = 0, at = fromWasm(vectors); i < count; i++, at += 8) {
        const size = data().getUint32(at + 4, true);
        // A copy, since a replaced console may make memory grow before the last line is printed.
        stream.write(new Uint8Array(data().buffer, data().getUint32(at, true), size).slice());
        total += size;
      }
      data().setUint32(fromWasm(written), total, true);
      return SUCCESS;
    },
    fd_fdstat_get: (fd, address) => (streams[fd] ? describeAsTerminal(data(), address) : BAD_FILE),
    fd_seek: (fd) => (streams[fd] ? NOT_SEEKABLE : BAD_FILE),
    fd_close: (fd) => (streams[fd] ? SUCCESS : BAD_FILE),
    fd_sync: (fd) => (streams[fd] ? (streams[fd].flush() ?? SUCCESS) : BAD_FILE),
  };
}

/** There are no arguments and no variables, and standard input is at its end. @type {Answers} */
export function wasiInput(data) {
  /** @param {number[]} addresses */
  const none = (...addresses) => {
    for (const address of addresses) data().setUint32(fromWasm(address), 0, true);
    return SUCCESS;
  };
  return {
    args_sizes_get: none,
    args_get: () => SUCCESS,
    environ_sizes_get: none,
    environ_get: () => SUCCESS,
    fd_read: (fd, _vectors, _count, read) => (fd === STDIN ? none(read) : BAD_FILE),
  };
}

const [REALTIME, MONOTONIC, LAST_CLOCK] = [0, 1, 3];

/** @param {number} clock */
function nanosecondsOf(clock) {
  const timer = /** @type {any} */ (clock === REALTIME ? Date : (globalThis.performance ?? Date));
  // Each worker's timer starts at 0, but all workers must share one monotonic clock.
  const milliseconds = timer.now() + ((clock === MONOTONIC && timer.timeOrigin) || 0);
  return BigInt(Math.round(milliseconds * 1000)) * 1000n;
}

/** @type {Answers} */
export function wasiClocks(data) {
  /** @type {(clock: number, address: number, nanoseconds: bigint) => number} */
  const giveTime = (clock, address, nanoseconds) => {
    if (clock > LAST_CLOCK) return INVALID;
    data().setBigUint64(fromWasm(address), nanoseconds, true);
    return SUCCESS;
  };
  return {
    clock_res_get: (clock, address) => giveTime(clock, address, 1_000_000n),
    clock_time_get: (clock, _precision, address) => giveTime(clock, address, nanosecondsOf(clock)),
  };
}

const [SUBSCRIPTION_SIZE, EVENT_SIZE] = [48, 32];

/** A sleep spins, since a page's main thread may not block. Waiting for a file fails. @type {Answers} */
export const wasiSleep = (data) => ({
  sched_yield: () => SUCCESS,
  poll_oneoff(subscriptions, events, count, happened) {
    const view = data();
    const waits = Array.from({ length: count }, (_, i) => {
      const at = fromWasm(subscriptions) + i * SUBSCRIPTION_SIZE;
      const [type, isAbsolute] = [view.getUint8(at + 8), view.getUint8(at + 40) & 1];
      const clock = isAbsolute ? view.getUint32(at + 16, true) : MONOTONIC;
      const start = isAbsolute ? 0n : nanosecondsOf(clock);
      const end = start + view.getBigUint64(at + 24, true);
      return { at, type, isOver: () => type !== 0 || nanosecondsOf(clock) >= end };
    });
    if (count === 0) return INVALID;
    let first;
    while (!first) first = waits.find(({ isOver }) => isOver());
    const event = fromWasm(events);
    new Uint8Array(view.buffer, event, EVENT_SIZE).fill(0);
    view.setBigUint64(event, view.getBigUint64(first.at, true), true);
    view.setUint8(event + 8, first.type && BAD_FILE);
    view.setUint8(event + 10, first.type);
    view.setUint32(fromWasm(happened), 1, true);
    return SUCCESS;
  },
});

/** @type {Answers} */
export const wasiRandom = (data) => ({
  random_get(address, size) {
    const bytes = new Uint8Array(data().buffer, fromWasm(address), fromWasm(size));
    // Fill a copy, because getRandomValues rejects shared memory.
    for (let at = 0; at < bytes.length; at += RANDOM_CHUNK) {
      const chunk = new Uint8Array(Math.min(RANDOM_CHUNK, bytes.length - at));
      bytes.set(crypto.getRandomValues(chunk), at);
    }
    return SUCCESS;
  },
});

/**
 * The error has the same name as Emscripten's exit error, so it also passes through callbacks.
 * @type {Answers}
 */
export const wasiExit = (_data, all) => ({
  proc_exit(status) {
    for (const fd of [STDOUT, STDERR]) all.fd_sync?.(fd);
    const problem = `C called exit(${status}), but has no process to end`;
    throw Object.assign(new SegmentError('unsupported', problem), { name: 'ExitStatus', status });
  },
});
