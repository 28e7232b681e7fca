import { Arena } from '../arena/arena.js';
import type { Segment } from '../memory/segment.js';
export type Chunk = ArrayBufferView | ArrayBufferLike;
export type Source = Blob | Response | ReadableStream<Chunk> | AsyncIterable<Chunk>;
/**
 * Reads all of `source`, with no whole second copy. A failure leaves the bytes read so far.
 * @param {Segment | Arena} target An arena allocates, if the source states its size.
 * @param {Source} source A File is a Blob; in Node, `fs.openAsBlob` opens one.
 * @returns {Promise<Segment>} the part that was filled
 */
export declare function readInto(target: Segment | Arena, source: Source): Promise<Segment>;
/**
 * The segment's bytes, each chunk copied when it is read.
 * @param {Segment} segment
 * @returns {ReadableStream<Uint8Array<ArrayBuffer>>}
 */
export declare function toStream(segment: Segment): ReadableStream<Uint8Array<ArrayBuffer>>;
