import type { Arena } from '../arena/arena.js';
import type { Bound, BoundAsync, Parameter, Result, Target } from '../bind/types.js';
export type ArenaOptions = {
    /**
     * for messages and reports
     */
    name?: string;
    /**
     * the most bytes that may be asked for between resets
     */
    budget?: number;
    /**
     * any thread may allocate, access, borrow and close
     */
    shared?: boolean;
};
/** One instance of a Wasm module, with its memory. */
export declare class Runtime {
    private constructor();
    #private;
    /**
     * The module's exports, raw and unchecked.
     * @returns {Record<string, any>}
     */
    get exports(): Record<string, any>;
    /** An arena that never ends, and whose bytes `stats` leaves out. */
    get globalArena(): Arena;
    /**
     * Opens an arena.
     * @param {ArenaOptions} [options]
     */
    arena(options?: ArenaOptions): Arena;
    /**
     * Opens an arena for `use`, and retires it on return, on throw, or when a returned promise
     * settles.
     * @template T
     * @param {(arena: Arena) => T} use
     * @param {ArenaOptions} [options]
     * @returns {T}
     */
    scope<T>(use: (arena: Arena) => T, options?: ArenaOptions): T;
    /**
     * A C function as a JavaScript one, which checks its arguments and moves their bytes.
     * @template {readonly Parameter[] | []} List
     * @template {Result} R
     * @param {Target} target an export's name, a function, or a function pointer
     * @param {List} parameters
     * @param {R} result
     * @returns {Bound<List, R>}
     */
    bind<List extends readonly Parameter[] | [], R extends Result>(target: Target, parameters: List, result: R): Bound<List, R>;
    /**
     * As bind, for C that may suspend through JSPI or Asyncify. Each call takes its arguments at once,
     * waits for the runtime's earlier ones, and gives a promise.
     * @template {readonly Parameter[] | []} List
     * @template {Result} R
     * @param {Target} target
     * @param {List} parameters
     * @param {R} result
     * @returns {BoundAsync<List, R>}
     */
    bindAsync<List extends readonly Parameter[] | [], R extends Result>(target: Target, parameters: List, result: R): BoundAsync<List, R>;
    /**
     * Sums over all arenas, C's too. Live bytes are those asked for, without padding or pools.
     * @returns {{ liveBytes: number, openArenas: number }}
     */
    stats(): {
        liveBytes: number;
        openArenas: number;
    };
    /**
     * The open arenas that this thread may use.
     * @returns {{ name: string, liveBytes: number, origin: string }[]}
     */
    listArenas(): {
        name: string;
        liveBytes: number;
        origin: string;
    }[];
}
