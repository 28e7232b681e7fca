/** Writes JavaScript for each bound function and callback. See the `compiler` option. */
export declare class Compiler {
    #private;
}
/** For the `compiler` option. */
export declare const compiler: Compiler;
