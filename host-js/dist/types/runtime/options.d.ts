export type RuntimeOptions = {
    /**
     * guard bytes, borrows by copy, and errors that say where
     */
    debug?: boolean;
    /**
     * gets each fault that no call can throw, such as
     * an arena collected while open; console.warn by default
     */
    onReport?: (error: unknown) => void;
    /**
     * `compiler` makes
     * bound functions and callbacks faster, by writing JavaScript for each. It is the default in
     * Node, Deno and Bun; null does without it.
     */
    compiler?: import('../bind/compile/compiler.js').Compiler | null;
};
