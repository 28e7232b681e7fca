// Workers, the same in Node and in a browser. A worker's script imports this file alone.

const threads = globalThis.process?.versions?.node && (await import('node:worker_threads'));

/** Wraps a port as `{ post(message), next() }`. `next` rejects if the other side threw. */
function channel(port) {
  const arrived = [];
  const waiting = [];
  const deliver = (settle) => (waiting.length ? settle(waiting.shift()) : arrived.push(settle));
  const onMessage = (data) => deliver(({ done }) => done(data));
  const onError = (error) => deliver(({ fail }) => fail(error));
  if (threads) {
    port.on('message', onMessage).on('error', onError);
  } else {
    port.onmessage = ({ data }) => onMessage(data);
    if (port !== globalThis) {
      port.onerror = (event) => {
        event.preventDefault();
        onError(new Error(event.message ?? 'the worker did not load'));
      };
    }
  }
  return {
    post: (message, transfer) => port.postMessage(message, transfer),
    next: () =>
      new Promise((done, fail) =>
        arrived.length ? arrived.shift()({ done, fail }) : waiting.push({ done, fail }),
      ),
  };
}

const ready = 'memseg test worker: ready';

/** Starts a module worker, and gives `{ post, next, terminate }` once it has called `parent()`. */
export async function spawn(url) {
  const worker = threads ? new threads.Worker(url) : new Worker(url, { type: 'module' });
  const link = channel(worker);
  // A browser drops the messages that come before the worker listens.
  if ((await link.next()) !== ready) throw new Error('the worker must call parent() first');
  return { ...link, terminate: async () => worker.terminate() };
}

/** In a worker: gives `{ post, next }` for the thread that spawned it. Call it once. */
export function parent() {
  const link = channel(threads ? threads.parentPort : globalThis);
  // Without this, a browser would keep the failure of a top-level await to itself.
  if (!threads) addEventListener('unhandledrejection', ({ reason }) => reportError(reason));
  link.post(ready);
  return link;
}
