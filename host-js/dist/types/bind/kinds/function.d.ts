import type * as T from '../types.js';
/**
 * A function pointer. A plain function that is passed for it lives for the call.
 * @template {readonly (T.CallbackParameter | T.Parameter)[] | []} const List
 * @template {T.CallbackResult | T.Result} R
 * @template {T.CallbackOptions} [Options={}]
 * @param {List} parameters
 * @param {R} result
 * @param {Options} [options]
 * @returns {T.FunctionType<List, R, Options>}
 */
export declare function functionPointer<const List extends readonly (T.CallbackParameter | T.Parameter)[] | [], R extends T.CallbackResult | T.Result, Options extends T.CallbackOptions = {}>(parameters: List, result: R, options?: Options): T.FunctionType<List, R, Options>;
