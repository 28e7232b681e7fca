// Running programs. Arguments always go as a list, so no text ever reaches a shell.
import { spawn } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { outputPlace } from './transcript.js';

export const root = resolve(fileURLToPath(import.meta.url), '../../..');

/** A failure whose message says it all, so that a stack trace would be noise. */
export class Failure extends Error {}

/** The full path of a program on PATH, or undefined. */
export function which(name) {
  for (const directory of (process.env.PATH ?? '').split(delimiter)) {
    try {
      accessSync(join(directory, name), constants.X_OK);
      return join(directory, name);
    } catch {}
  }
}

/**
 * Runs a program, from the project's root by default, and gives `{ status, stdout, stderr }`.
 *
 * - `env`: added to this process's environment.
 * - `quiet`: collect the output instead of showing it. A failure's message then holds it.
 * - `check: false`: return a non-zero status instead of throwing.
 * - `input`: text for the standard input. `timeout`: milliseconds.
 */
export function run(command, args = [], options = {}) {
  const { cwd = root, env, quiet = false, check = true, input, timeout } = options;
  const shown = quiet ? 'pipe' : outputPlace();
  const child = spawn(command, args, {
    cwd,
    timeout,
    env: { ...process.env, ...env },
    stdio: [input === undefined ? 'ignore' : 'pipe', shown, shown],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) {
    child[name]?.setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  // A program that exits without reading its input is judged by its status.
  child.stdin?.on('error', () => {}).end(input);
  return new Promise((done, fail) => {
    child.on('error', (error) => fail(new Failure(`cannot run ${command}: ${error.message}`)));
    child.on('close', (code, signal) => {
      const status = code ?? signal;
      if (status === 0 || !check) return done({ status, ...output });
      const line = [command, ...args].join(' ');
      fail(new Failure(`${output.stdout}${output.stderr}failed (${status}): ${line}`));
    });
  });
}

/** Runs a program and gives its standard output. */
export async function capture(command, args, options) {
  return (await run(command, args, { ...options, quiet: true })).stdout;
}

/** The path of a program from one of the development packages. */
export const npmBin = (name) => join(root, 'node_modules/.bin', name);

/** Runs a script's body; a Failure becomes its message and a non-zero exit. */
export async function main(body) {
  // If its event loop is empty, as it is while Wasm compiles, Node waits for its background threads.
  // It then hangs if one of those is waiting for a garbage collection.
  const keepAlive = setInterval(() => {}, 60_000);
  try {
    await body(process.argv.slice(2));
  } catch (error) {
    console.error(error instanceof Failure ? error.message : error);
    process.exitCode = 1;
  } finally {
    clearInterval(keepAlive);
  }
}
