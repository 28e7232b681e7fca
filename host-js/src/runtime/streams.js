// Streams into and out of segments, a chunk at a time. No view and no hold lasts across an await,
// so memory may grow meanwhile, and a close is seen as `closed` at the next chunk.

import { Arena } from '../arena/arena.js';
import { badArgument } from '../base/checks.js';
import { fail, SegmentError } from '../base/errors.js';
import { checkAccess } from '../memory/access.js';
import { checkSegment, toSegment } from '../memory/segment.js';

/** @import { Segment } from '../memory/segment.js' */
/** @typedef {ArrayBufferView | ArrayBufferLike} Chunk */
/** @typedef {Blob | Response | ReadableStream<Chunk> | AsyncIterable<Chunk>} Source */

const CHUNK = 1 << 16;

/**
 * Not every browser's ReadableStream is iterable.
 * @param {ReadableStream<Chunk>} stream
 */
async function* chunksOf(stream) {
  const reader = stream.getReader();
  let next;
  try {
    for (next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // One that was read to its end stays locked, so that reading it again is an error.
    if (!next?.done) {
      // A branch of a tee is cancelled only when the other is, so this does not wait.
      reader.cancel().catch(() => {});
      reader.releaseLock();
    }
  }
}

/**
 * Reads all of `source`, with no whole second copy. A failure leaves the bytes read so far.
 * @param {Segment | Arena} target An arena allocates, if the source states its size.
 * @param {Source} source A File is a Blob; in Node, `fs.openAsBlob` opens one.
 * @returns {Promise<Segment>} the part that was filled
 */
export async function readInto(target, source) {
  const { ok, status, headers, body, bodyUsed, size, stream } = Object(source);
  if (ok === false) fail('io', `the response has status ${status}`);
  if (bodyUsed) fail('io', 'the response was read already');
  /** @type {any} */
  const input = ok
    ? (body ?? new Blob().stream())
    : typeof stream === 'function'
      ? stream.call(source)
      : source;
  if (!input?.getReader && !input?.[Symbol.asyncIterator]) {
    badArgument('the source', 'a Blob, a Response or a stream', source);
  }
  // Content-Length counts the bytes before they are decoded.
  const stated = ok && !headers.has('content-encoding') ? headers.get('content-length') : size;
  const segment =
    target instanceof Arena
      ? target.allocate(+(stated ?? fail('argument', 'the source states no size; give a segment')))
      : checkSegment(target);
  checkAccess(segment, 0, size ?? 0, true);
  let filled = 0;
  try {
    for await (const chunk of input.getReader ? chunksOf(input) : input) {
      const bytes = toSegment(chunk);
      segment.copyFrom(bytes, filled);
      filled += bytes._size;
    }
  } catch (error) {
    if (error instanceof SegmentError) throw error;
    fail('io', `the source failed after ${filled} bytes`, error);
  }
  return segment.asSlice(0, filled);
}

/**
 * The segment's bytes, each chunk copied when it is read.
 * @param {Segment} segment
 * @returns {ReadableStream<Uint8Array<ArrayBuffer>>}
 */
export function toStream(segment) {
  checkAccess(checkSegment(segment), 0, 0, false);
  let sent = 0;
  return new ReadableStream(
    {
      pull(controller) {
        const size = Math.min(CHUNK, segment._size - sent);
        if (size) controller.enqueue(/** @type {any} */ (segment.asSlice(sent, size).copyOut()));
        sent += size;
        if (sent === segment._size) controller.close();
      },
    },
    { highWaterMark: 0 },
  );
}
