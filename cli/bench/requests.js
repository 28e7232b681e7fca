// The other end of child-session.js, for a child that is JavaScript.
import { createInterface } from 'node:readline';

/**
 * Answers the lines of standard input, until it closes.
 * @param {import('./measure.js').Session & { end?(): unknown }} session
 */
export async function answerRequests(session) {
  /** @type {Record<string, (...words: string[]) => unknown[] | Promise<unknown[]>>} */
  const requests = {
    async open(name, size, after) {
      const { operations, variants } = await session.open(name, Number(size), after);
      return [operations, ...variants];
    },
    check: async (variant) => [await session.check(Number(variant))],
    time: (...words) =>
      session.time(
        words.flatMap((word, i) => (i % 2 ? [] : [[Number(word), Number(words[i + 1])]])),
      ),
  };
  for await (const line of createInterface({ input: process.stdin })) {
    const [request, ...words] = line.trim().split(' ');
    process.stdout.write(`${(await requests[request](...words)).join(' ')}\n`);
  }
  await session.end?.();
}
