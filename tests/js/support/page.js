// The entry of the test page, and of the worker that it starts to run a file there.
import { runFile } from './runner.js';

function runInWorker(file) {
  const worker = new Worker(import.meta.url, { type: 'module' });
  worker.postMessage(file);
  return new Promise((done, fail) => {
    worker.onmessage = ({ data }) => done(data);
    worker.onerror = ({ message }) => fail(new Error(message));
  });
}

if (globalThis.document) {
  globalThis.runTests = (file, place) => (place === 'worker' ? runInWorker(file) : runFile(file));
} else {
  globalThis.onmessage = async ({ data }) => postMessage(await runFile(data));
}
