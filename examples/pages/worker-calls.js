// Calling functions in a worker, so that long work leaves the page's thread free.
import { notLoaded } from './download.js';

/**
 * Starts a worker that calls `answerCalls`. `call(name, ...args)` gives a promise of that function's
 * result, and takes one call at a time. Once the worker has failed, or `end` or the signal has
 * stopped it, every call rejects, so none waits for ever.
 */
export function startWorker(url, signal) {
  signal.throwIfAborted();
  const worker = new Worker(url, { type: 'module' });
  let waiting;
  let failure;

  function end(reason = new Error('The worker has ended.')) {
    failure ??= reason;
    worker.terminate();
    signal.removeEventListener('abort', abort);
    waiting?.fail(failure);
  }

  const abort = () => end(signal.reason);
  signal.addEventListener('abort', abort);
  // The event has no message when the script, or one that it imports, could not be fetched.
  worker.onerror = ({ message }) => end(message ? new Error(message) : notLoaded('A script'));
  worker.onmessageerror = () => end(new Error("The worker's answer could not be read."));
  worker.onmessage = ({ data }) =>
    'error' in data ? waiting.fail(new Error(data.error)) : waiting.done(data.result);

  const call = (name, ...args) =>
    new Promise((done, fail) => {
      if (failure) throw failure;
      waiting = { done, fail };
      worker.postMessage({ name, args });
    });
  return { call, end };
}

/** The worker's side: offers each of `functions` under its name. */
export function answerCalls(functions) {
  addEventListener('message', async ({ data: { name, args } }) => {
    try {
      postMessage({ result: await functions[name](...args) });
    } catch (error) {
      postMessage({ error: error.message });
    }
  });
}
