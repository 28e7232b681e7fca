// Joins a runtime, and does as it is asked with its own marks.
import { parentPort, workerData } from 'node:worker_threads';
import { joinRuntime, leaveRuntime } from 'memseg';
import { listening } from './frees.js';

const runtime = await joinRuntime(workerData);
const own = { ...listening(runtime), leave: () => leaveRuntime(runtime) };
parentPort.on('message', ([name, ...args]) =>
  parentPort.postMessage((own[name] ?? own.exports[name])(...args)),
);
