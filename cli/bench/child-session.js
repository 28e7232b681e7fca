// A session (see measure.js) in another process, which answers each line with a line:
//
//   open NAME SIZE [AFTER]      OPERATIONS VARIANT...
//   check VARIANT               DIGEST
//   time VARIANT TURNS ...      NANOSECONDS...
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

/** @typedef {ReturnType<typeof startSession>} ChildSession */

/** The process ended where it should have answered. */
export class Ended extends Error {
  /** @param {string} message @param {string} how a signal's name, or "status N" */
  constructor(message, how) {
    super(message);
    this.how = how;
  }
}

/**
 * @param {string[]} command a program and its arguments
 * @param {(text: string) => void} [onPrint] gets the process's standard error, which is otherwise shown
 */
export function startSession([command, ...args], onPrint = (text) => process.stderr.write(text)) {
  const child = spawn(command, args);
  child.stderr.setEncoding('utf8').on('data', onPrint);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  /** @type {Promise<string>} */
  const ended = new Promise((done) => {
    child.on('error', (error) => done(error.message));
    child.on('close', (code, signal) => done(signal ?? `status ${code}`));
  });
  // A process that has died is reported by its missing answer.
  child.stdin.on('error', () => {});

  /** @type {(...words: (string | number)[]) => Promise<string[]>} */
  async function ask(...words) {
    child.stdin.write(`${words.join(' ')}\n`);
    const { done, value } = await answers.next();
    if (!done) return value.trim().split(' ');
    throw new Ended(`${command} ended (${await ended}) when asked to ${words[0]}`, await ended);
  }

  return {
    /** @type {import('./measure.js').Session['open']} */
    async open(name, size, after = '') {
      const [operations, ...variants] = await ask('open', name, size, after);
      return { operations: Number(operations), variants };
    },
    /** @param {number} variant */
    check: async (variant) => (await ask('check', variant)).join(' '),
    /** @param {number[][]} schedule */
    time: async (schedule) => (await ask('time', ...schedule.flat())).map(Number),

    /** The process's resident bytes `now` and at their `peak`, where the system tells. */
    residentBytes() {
      const file = `/proc/${child.pid}/status`;
      if (!existsSync(file)) return undefined;
      const status = readFileSync(file, 'utf8');
      /** @param {RegExp} line */
      const bytesOf = (line) => Number(status.match(line)?.[1]) * 1024;
      return { now: bytesOf(/^VmRSS:\s*(\d+)/m), peak: bytesOf(/^VmHWM:\s*(\d+)/m) };
    },

    async end() {
      child.stdin.end();
      await ended;
    },
  };
}

/**
 * How far one call raises the resident memory of a new session, the caller's data included, where
 * the system tells. It ends the session.
 * @param {ChildSession} session
 * @param {{ workload: string, size: number }} job
 * @param {number} variant
 */
export async function peakBytes(session, { workload, size }, variant) {
  await session.open(workload, 16);
  const before = session.residentBytes();
  await session.open(workload, size);
  await session.time([[variant, 1]]);
  const after = session.residentBytes();
  await session.end();
  return before && after && after.peak - before.now;
}
