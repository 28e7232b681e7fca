// Overlapping calls with nested frames, woken in a seeded order.

/**
 * `open(wait)` gives `start(token, depth)`, a promise of the damage that one call found, and
 * `meanwhile()`, the damage that a synchronous call found. C must wait for `wait`. This gives the sum.
 */
export async function race(seed, open) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 16) % limit;
  };
  const asleep = [];
  const { start, meanwhile } = open(() => new Promise((wake) => asleep.push(wake)));
  const calls = [];
  let [running, damage] = [0, 0];
  while (calls.length < 8 || running > 0) {
    const choice = below(4);
    if (choice < 2 && calls.length < 8) {
      running++;
      calls.push(start(16 * calls.length, below(4)).finally(() => running--));
    } else if (choice === 2) damage += meanwhile();
    else if (asleep.length > 0) asleep.splice(below(asleep.length), 1)[0](0);
    // Engines resume in a later microtask or task, and a timer would take a millisecond or four.
    await new Promise((next) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => next(port1.close());
      port2.postMessage(0);
    });
  }
  return (await Promise.all(calls)).reduce((sum, found) => sum + found, damage);
}
