// Frees a tree on another thread: see lifetimes.test.js.
import { parentPort, workerData } from 'node:worker_threads';
import { joinRuntime } from 'memseg';

const [runtime, address] = workerData;
(await joinRuntime(runtime)).exports.tree_unref(address);
parentPort.postMessage(0);
