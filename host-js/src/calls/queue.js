// The asynchronous calls of one instance. They run one at a time, since they share the C stack: a
// call that woke under a later one would overwrite that one's frames.

class CallQueue {
  /** Settles when all the calls so far have ended. @type {Promise<unknown> | null} */
  last = null;
  /** How many calls are running, or waiting for their turn. */
  length = 0;
  /** Whether a call has started, and not yet ended. */
  isRunning = false;
  /** How many callbacks are running, each with C's frames below it. */
  callbacks = 0;
  /**
   * If this equals `callbacks`, that call may be waiting for the JavaScript that runs now, and a later
   * call would never start. C does not wait for what a synchronous callback starts.
   */
  waitingAt = -1;
}

/**
 * Waits for the earlier calls, which also ensures that no C frames are below.
 * @param {CallQueue} queue
 * @returns {Promise<() => void>} what ends the turn
 */
export async function takeTurn(queue) {
  const before = queue.last;
  /** @type {(value?: unknown) => void} */
  let end;
  queue.last = new Promise((resolve) => {
    end = resolve;
  });
  queue.length++;
  await before;
  queue.isRunning = true;
  return () => {
    queue.isRunning = false;
    queue.length--;
    end();
  };
}

/**
 * Makes later calls wait for C that has suspended outside the queue.
 * @type {(queue: CallQueue, ended: Promise<unknown>) => void}
 */
export function waitFor(queue, ended) {
  queue.last = Promise.allSettled([queue.last, ended]);
}

/** @type {WeakMap<object, CallQueue>} */
const queues = /* @__PURE__ */ new WeakMap();

/**
 * One Wasm instance may be attached or opened many times, and still has one C stack. So its queue is
 * found by its memory, or by its module object where that hides the memory.
 * @param {import('../module/instance.js').Instance} instance
 */
export function queueOf({ parts: { memory, glue = memory } }) {
  const queue = queues.get(memory) ?? queues.get(glue) ?? new CallQueue();
  queues.set(memory, queue).set(glue, queue);
  return queue;
}
