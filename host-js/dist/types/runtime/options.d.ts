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
    compiler?: import('../bind/compiler.js').Compiler | null;
};
export type LinkOptions = {
    /**
     * what the module's own C imports
     */
    imports?: WebAssembly.Imports;
    /**
     * such as node:wasi's, for C that uses files, arguments or the environment
     */
    wasi?: {
        wasiImport: Record<string, any>;
        initialize(instance: any): unknown;
    };
};
export type LoadOptions = RuntimeOptions & LinkOptions;
