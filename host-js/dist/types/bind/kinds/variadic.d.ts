import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
/**
 * The last of a function's parameters: the types of the arguments that this binding passes for `...`.
 * @type {<const List extends readonly T.Parameter[]>(...types: List) => Declared<{ expands: List }>}
 */
export declare const variadic: <const List extends readonly T.Parameter[]>(...types: List) => Declared<{
    expands: List;
}>;
