// What TypeScript infers from a declaration. Nothing here exists at run time.

/** @import { Layout } from '../layout/layout.js' */
/** @import { ArrayOf, Elements, InputOf, ScalarKind, ValueOf } from '../layout/types.js' */
/** @import { Segment } from '../memory/segment.js' */
/** @import { Callback } from '../memory/callback.js' */
/** @import { Count } from './declaration.js' */

/**
 * A declared parameter or result. Its roles say where it may stand, and with what type:
 * - `takes`: the argument of a bound function
 * - `fills`: a parameter that is filled in
 * - `returns`: an out-value
 * - `gives`: the result of a bound function
 * - `lends`: the argument of a callback
 * - `answer`: the result of a callback
 * @template Roles
 * @typedef {{ readonly roles: Roles }} Declared
 */

/** @typedef {Layout | Declared<{ takes: unknown } | { fills: unknown } | { returns: unknown }>} Parameter */
/** @typedef {Layout | Declared<{ gives: unknown }>} Stored */
/** @typedef {Stored | Declared<{ answer: unknown }>} Result */
/** @typedef {Layout | Declared<{ lends: unknown } | { fills: unknown }>} CallbackParameter */
/** @typedef {Layout | Declared<{ answer: unknown }>} CallbackResult */
/** @typedef {Exclude<ScalarKind, 'f32' | 'f64' | 'bool' | 'pointer'>} IntegerKind */

/**
 * @typedef {object} InOptions
 * @property {Count} [count] the fewest elements that C needs; less is `bounds`, before C runs
 */
/**
 * @typedef {object} OutOptions
 * @property {Count} [count] the fewest elements that C needs; less is `bounds`, before C runs
 * @property {boolean} [counted] the result counts the elements written; the rest are left alone
 */

/**
 * The typed arrays that hold elements of a layout.
 * @template L
 * @typedef {L extends { kind: 'u8' } ? Uint8Array | Uint8ClampedArray
 *   : L extends { kind: ScalarKind } ? ArrayOf<L>
 *   : L extends { kind: 'sequence', inner: infer I } ? Views<I> | Uint8Array
 *   : ArrayBufferView | InputOf<L> | readonly InputOf<L>[]} Views
 */
/**
 * @template L
 * @typedef {Declared<{ takes: Views<L> | Segment | ArrayBufferLike | DataView, lends: Segment }>} BufferParam
 */
/**
 * @template L
 * @typedef {L extends { kind: ScalarKind } ? ArrayOf<L> : ValueOf<L>[]} Copied
 */
/**
 * @template P
 * @typedef {P extends Declared<{ takes: infer A, lends: infer B }>
 *   ? Declared<{ takes: A | null, lends: B | null }> : never} Nullable
 */
/**
 * @template V
 * @typedef {V extends Declared<{ fills: infer N }> ? Declared<{ returns: N }>
 *   : Declared<{ takes: InputOf<V>, returns: ValueOf<V> }>} InoutValue
 */

/**
 * @template L
 * @typedef {L extends { kind: 'pointer' } ? number | Segment | Callback | null | { readonly [member: string]: unknown } | Elements<unknown> : InputOf<L>} Passed
 */
/**
 * @template R
 * @typedef {R extends Declared<{ gives: infer V }> ? V : ValueOf<R>} Gives
 */

/**
 * The types of those in a list that have a role. A layout is an argument.
 * @template {readonly unknown[]} List
 * @template {string} Role
 * @typedef {List extends readonly [infer P, ...infer Rest]
 *   ? [
 *     ...(P extends Declared<infer Roles> ? (Role extends keyof Roles ? [Roles[Role]] : [])
 *       : Role extends 'takes' ? [Passed<P>] : Role extends 'lends' ? [ValueOf<P>] : []),
 *     ...InRole<Rest, Role>,
 *   ]
 *   : List extends readonly [] ? [] : any[]} InRole
 */

/**
 * One value comes back alone, and several as an array.
 * @template Values
 * @typedef {Values extends [] ? void : Values extends [infer Only] ? Only : any[] extends Values ? any : Values} Returned
 */

/**
 * The function that `bind` makes.
 * @template {readonly Parameter[]} List
 * @template {Result} R
 * @typedef {(...args: InRole<List, 'takes'>) =>
 *   Returned<[...(R extends Stored ? [Gives<R>] : []), ...InRole<List, 'returns'>]>} Bound
 */

/**
 * What a callback returns.
 * @template R
 * @typedef {R extends Declared<{ answer: infer V }> ? V : Passed<R>} Answer
 */

/**
 * The function that `arena.callback` takes.
 * @template {readonly CallbackParameter[]} List
 * @template {CallbackResult} R
 * @typedef {(...args: InRole<List, 'lends'>) => Answer<R>} Handler
 */

/**
 * @typedef {object} CallbackOptions
 * @property {number | bigint | boolean | null} [onThrow] what C gets if the function throws
 */

export {};
