// Running a tool. No argument ever passes through a shell.

import { spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, delimiter, join, sep } from 'node:path';
import { Failure } from '../failure.js';
import { adviceFor } from './advice.js';

/** @typedef {{ isOk: boolean, output: Buffer, messages: string }} Outcome */

/**
 * The path of a program, by its name or its path.
 * @param {string} name
 */
export function which(name) {
  const folders =
    basename(name) === name ? (process.env.PATH ?? '').split(delimiter).filter(Boolean) : [''];
  const suffixes =
    process.platform === 'win32' && !/\.(exe|bat)$/.test(name) ? ['.exe', '.bat'] : [''];
  return folders
    .flatMap((folder) => suffixes.map((suffix) => (folder ? join(folder, name) : name) + suffix))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return statSync(path).isFile();
      } catch {
        return false;
      }
    });
}

/**
 * On Windows emcc is a batch file, which needs a shell. It only starts the Python script beside it,
 * so run that script directly.
 * @type {(command: string) => string[]}
 */
const invocationOf = (command) =>
  command.endsWith('.bat')
    ? [process.env.EMSDK_PYTHON || 'python', '-E', command.replace(/bat$/, 'py')]
    : [command];

/**
 * The running processes, each with the signal that stops it.
 * @type {Map<import('node:child_process').ChildProcess, NodeJS.Signals>}
 */
const running = new Map();

// After a signal, no tool may go on writing to a work folder that is being removed.
process.prependListener('exit', () => {
  for (const [child, signal] of running) child.kill(signal);
});

/**
 * Makes sure that a process is stopped when the command ends.
 * @param {import('node:child_process').ChildProcess} child
 * @param {NodeJS.Signals} signal
 */
export function endWithCommand(child, signal) {
  running.set(child, signal);
  child.on('exit', () => running.delete(child));
}

/** @type {(command: string, args: string[]) => Promise<Outcome>} */
export const attempt = (command, args) =>
  new Promise((resolve, reject) => {
    const [program, ...first] = invocationOf(command);
    const child = spawn(program, [...first, ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
    endWithCommand(child, 'SIGTERM');
    /** @type {Buffer[][]} */
    const [output, messages] = [[], []];
    child.stdout.on('data', (chunk) => output.push(chunk));
    child.stderr.on('data', (chunk) => messages.push(chunk));
    child.on('error', reject);
    child.on('close', (status) =>
      resolve({
        isOk: status === 0,
        output: Buffer.concat(output),
        messages: `${Buffer.concat(messages)}`,
      }),
    );
  });

/**
 * A tool's first error, with advice or else the lines that locate it. Later errors are often
 * consequences of the first.
 * @type {(command: string, messages: string) => Failure}
 */
export function failureOf(command, messages) {
  const here = process.cwd() + sep;
  const lines = messages
    .split(/\r?\n/)
    .map((line) =>
      (line.startsWith(here) ? line.slice(here.length) : line).replaceAll(` ${here}`, ' '),
    );
  const first = lines.findIndex((line) => /\berror:/.test(line));
  if (first < 0) return new Failure(`${basename(command)} failed: ${messages.trim()}`);
  const advice = adviceFor(lines[first]);
  const undefinedNames = lines.flatMap((line) => line.match(/undefined symbol: (\w+)$/)?.[1] ?? []);
  const others = [...new Set(undefinedNames)].slice(1).join(', ');
  if (advice) return new Failure(`${lines[first]}${others && `, and also ${others}`}\n${advice}`);
  const hasCaret = /^[\s|~]*\^/.test(lines[first + 2] ?? '');
  return new Failure(lines.slice(first, first + (hasCaret ? 3 : 1)).join('\n'));
}

/** @type {(command: string, args: string[]) => Promise<Outcome>} */
export async function run(command, args) {
  const outcome = await attempt(command, args);
  if (!outcome.isOk) throw failureOf(command, outcome.messages);
  return outcome;
}

/**
 * Maps with one job for each processor. If any fails, it throws the earliest item's error once all
 * that had started have ended, so the message is the same on every run.
 * @type {<T, R>(items: T[], job: (item: T, index: number) => Promise<R>) => Promise<R[]>}
 */
export async function inParallel(items, job) {
  /** @type {Promise<any>[]} */
  const results = [];
  let hasFailed = false;
  const work = async () => {
    while (results.length < items.length && !hasFailed) {
      const result = job(items[results.length], results.length);
      results.push(result);
      await result.catch(() => {
        hasFailed = true;
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return Promise.all(results);
}
