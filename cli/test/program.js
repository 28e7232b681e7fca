// Running a program under test, in the working folder and with nothing on its standard input.

import { spawn } from 'node:child_process';
import { endWithCommand } from '../toolchain/run.js';

/**
 * @typedef {object} Run
 * @property {string} where "natively" or "in Wasm"
 * @property {Buffer} stdout
 * @property {Buffer} stderr
 * @property {string} [failure] how it ended, if it did not succeed
 */

/** Both runs' output is held in memory, and a program that prints in an endless loop must end. */
const MOST_MEBIBYTES = 256;

/** @type {(status: number | null, signal: string | null) => string | undefined} */
function failureFrom(status, signal) {
  if (signal) return signal === 'SIGABRT' ? 'it aborted' : `it was killed by ${signal}`;
  return status ? `it exited with ${status}` : undefined;
}

/**
 * @param {string} where
 * @param {string[]} command
 * @param {{ seconds: number, name?: string }} options `name` is its `argv[0]`
 * @returns {Promise<Run>}
 */
export const runProgram = (where, [command, ...args], { seconds, name }) =>
  new Promise((resolve, reject) => {
    const child = spawn(command, args, { argv0: name, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] });
    endWithCommand(child, 'SIGKILL');
    const pipes = child.stdio.slice(1);
    /** @type {string | undefined} */
    let stopped;

    /** @param {string} reason */
    function stop(reason) {
      stopped ??= reason;
      child.kill('SIGKILL');
      // A process that the program started may hold these open.
      for (const pipe of pipes) pipe?.destroy();
    }

    let room = MOST_MEBIBYTES * 2 ** 20;
    const received = pipes.map((pipe) => {
      /** @type {Buffer[]} */
      const chunks = [];
      pipe?.on('data', (chunk) => {
        chunks.push(chunk);
        room -= chunk.length;
        if (room < 0) stop(`it was stopped after printing ${MOST_MEBIBYTES} MiB`);
      });
      return chunks;
    });
    const timer = setTimeout(
      () => stop(`it was stopped after ${seconds} s; --timeout allows more`),
      seconds * 1000,
    );
    child.on('error', reject);
    child.on('close', (status, signal) => {
      clearTimeout(timer);
      const [stdout, stderr, trap] = received.map((chunks) => Buffer.concat(chunks));
      const failure = trap.length ? `it trapped: ${trap}` : failureFrom(status, signal);
      resolve({ where, stdout, stderr, failure: stopped ?? failure });
    });
  });
