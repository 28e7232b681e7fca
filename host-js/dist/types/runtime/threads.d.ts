import { Arena } from '../arena/arena.js';
import { Segment } from '../memory/segment.js';
import { Runtime } from './runtime.js';
import type { LoadOptions } from './options.js';
import type { Source } from './source.js';
export type Ticket<T> = {
    readonly memseg: number;
    readonly of?: T;
};
/**
 * As `load`, with a memory that workers can share: the bundled shared-memory core, or your own C
 * built with THREADS.
 * @param {Source | PromiseLike<Source>} [source]
 * @param {LoadOptions} [options]
 * @returns {Promise<Runtime>}
 */
export declare function loadShared(source?: Source | PromiseLike<Source>, options?: LoadOptions): Promise<Runtime>;
/**
 * A ticket to post to a worker. It holds nothing open, and can be used any number of times.
 * @template {Runtime | Arena | Segment} T
 * @param {T} value
 * @returns {Ticket<T>}
 */
export declare function share<T extends Runtime | Arena | Segment>(value: T): Ticket<T>;
/**
 * Starts this worker's own runtime on a shared memory, with a stack and thread-local storage that
 * `leaveRuntime` gives back.
 * @param {Ticket<Runtime>} ticket
 * @param {LoadOptions} [options]
 * @returns {Promise<Runtime>}
 */
export declare function joinRuntime(ticket: Ticket<Runtime>, options?: LoadOptions): Promise<Runtime>;
/**
 * The arena or segment of a ticket. If that has closed, or is confined to another thread, each use
 * of it says so.
 * @template {Arena | Segment} T
 * @param {Runtime} runtime
 * @param {Ticket<T>} ticket
 * @returns {T}
 */
export declare function receive<T extends Arena | Segment>(runtime: Runtime, ticket: Ticket<T>): T;
/**
 * Gives back a joined runtime's stack, thread-local storage and pools. It is `closed` from then on.
 * @param {Runtime} runtime
 */
export declare function leaveRuntime(runtime: Runtime): void;
