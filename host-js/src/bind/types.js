// What TypeScript infers from a declaration. Nothing here exists at run time.

/** @import { Layout } from '../layout/layout.js' */
/** @import { ArrayOf, Declared, Elements, InputOf, LiveArray, RecordOf, ScalarKind, ValueOf } from '../layout/types.js' */
/** @import { Segment } from '../memory/segment.js' */
/** @import { Callback } from '../memory/callback.js' */
/** @import { Count } from './declaration.js' */
/** @import { Handle } from '../handles/handle.js' */

/** @typedef {Layout | Declared<{ takes: unknown } | { fills: unknown } | { returns: unknown } | { constant: true } | { expands: unknown }>} Parameter */
/** @typedef {Layout | Declared<{ gives: unknown }>} Stored */
/** @typedef {Stored | Declared<{ answer: unknown }>} Result */
/** @typedef {Layout | Declared<{ lends: unknown } | { fills: unknown }>} CallbackParameter */
/** @typedef {Layout | Declared<{ answer: unknown }>} CallbackResult */

/** @typedef {string | ((address: number) => unknown)} Free an export's name, or a function of an address */
/** @typedef {string | Function | number | Callback} Target */

/**
 * @typedef {object} TextOptions
 * @property {import('../text/encodings.js').Encoding} [encoding] utf8 by default
 * @property {boolean} [units] a length counts code units, and not bytes
 */
/**
 * @typedef {object} Trimming
 * @property {boolean | number} [counted] what counts the elements that C wrote: true for the result, or
 *   an out-value's index. By default it is the c.inoutValue of its length, if there is one.
 */
/**
 * What a check of c.checked is told besides the result.
 * @typedef {object} CheckedCall
 * @property {string} name of the function
 * @property {any[]} parameters the declared ones, with lengths and out-values filled in
 * @property {number} errno as the call left it, from 0
 */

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
 * @typedef {L extends Declared<{ answer: void }> ? ArrayBufferView
 *   : L extends { kind: 'u8' } ? Uint8Array | Uint8ClampedArray
 *   : L extends { kind: ScalarKind } ? ArrayOf<L>
 *   : L extends { kind: 'sequence', inner: infer I } ? Views<I> | Uint8Array
 *   : ArrayBufferView | InputOf<L> | readonly InputOf<L>[]} Views
 */
/**
 * Whether a layout is c.segment or c.arena.
 * @template L
 * @typedef {L extends { kind: infer K } ? 0 extends 1 & K ? false : [K] extends ['segment' | 'arena'] ? true : false : false} IsCore
 */
/**
 * Whether a layout is one of those, or has one among its parts.
 * @template L
 * @typedef {0 extends 1 & L ? false
 *   : L extends { kind: 'sequence', inner: infer I } ? HoldsCore<I>
 *   : L extends { kind: 'struct' | 'union', inner: infer I } ? HoldsCore<I[keyof I]>
 *   : IsCore<L>} HoldsCore
 */
/**
 * @template L
 * @typedef {Declared<{
 *   takes: true extends IsCore<L> ? readonly InputOf<L>[] : Views<L> | Segment | ArrayBufferLike | DataView,
 *   lends: true extends IsCore<L> ? LiveArray<L> : Segment,
 *   member: (true extends HoldsCore<L> ? readonly ValueOf<L>[] : Segment) | null,
 *   assigns: (true extends HoldsCore<L> ? readonly InputOf<L>[] : Views<L> | ArrayBufferLike | DataView) | Segment | null,
 * }>} BufferType
 */
/**
 * @template L
 * @typedef {L extends { kind: ScalarKind } ? ArrayOf<L> : ValueOf<L>[]} Copied
 */
/**
 * @template P
 * @typedef {P extends Declared<infer Roles>
 *   ? Declared<{ [Role in keyof Roles]: Roles[Role] | null }> : never} Nullable
 */
/**
 * @template R
 * @typedef {Gives<R> extends Handle<any, any> | null ? Declared<{ gives: Gives<R>, lends: Gives<R> }>
 *   : Gives<R> extends string | null ? Declared<{ gives: Gives<R>, answer: string | null }>
 *   : Declared<{ gives: Gives<R> }>} Owned
 */
/**
 * @template H
 * @typedef {Declared<{ takes: Takes<H>, answer: Takes<H> }>} ConsumedType
 */
/**
 * @template R, Hidden
 * @typedef {Hidden extends true ? Declared<{ answer: void }>
 *   : R extends Stored ? Declared<{ gives: Gives<R> }> : R} Checked
 */
/**
 * @template {string} Name
 * @template [L=unknown]
 * @typedef {Declared<{ takes: Handle<Name, any>, gives: Handle<Name, L> | null, lends: Handle<Name, L> | null,
 *   answer: Handle<Name, any>, member: Handle<Name, L> | null, assigns: Handle<Name, any> | null }>} HandleType
 */
/**
 * @template {string} Name
 * @template L
 * @typedef {Declared<Record<'takes' | 'answer' | 'assigns', Handle<Name, any>>
 *   & Record<'gives' | 'lends' | 'member', Handle<Name> & { readonly id: ValueOf<L> }>>} IdType
 */
/**
 * @template L
 * @typedef {Declared<{ takes: RecordOf<L> | Segment, gives: RecordOf<L> | null, lends: RecordOf<L> | null }>} RecordType
 */
/**
 * @template {readonly any[]} List
 * @template R, Options
 * @typedef {Declared<{ takes: (R extends CallbackResult ? Handler<List, R, Options> : never) | Callback | number,
 *   member: number | null, assigns: (R extends CallbackResult ? Handler<List, R, Options> : never) | Callback | number | null,
 *   gives: (R extends Result ? Bound<List, R> : never) | null,
 *   lends: (R extends Result ? Bound<List, R> : never) | null }>} FunctionType
 */
/**
 * @template Item
 * @typedef {Declared<{ takes: readonly Takes<Item>[],
 *   lends: Item extends Declared<{ lends: infer V }> ? V[] : never }>} ListType
 */
/**
 * An element of type `any` is taken for a layout.
 * @template Item
 * @typedef {0 extends 1 & Item ? BufferType<any> : ListType<Item>} ListOrAny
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
 * @template P
 * @typedef {P extends Declared<{ takes: infer V }> ? V : Passed<P>} Takes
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
 *     ...(P extends Declared<{ expands: infer More extends readonly unknown[] }> ? InRole<More, Role>
 *       : P extends Declared<infer Roles> ? (Role extends keyof Roles ? [Roles[Role]] : [])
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
 * The function that `bindAsync` makes.
 * @template {readonly Parameter[]} List
 * @template {Result} R
 * @typedef {(...args: InRole<List, 'takes'>) => Promise<ReturnType<Bound<List, R>>>} BoundAsync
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
 * @template [Options={}]
 * @typedef {(...args: InRole<List, 'lends'>) =>
 *   Options extends { async: true } ? Answer<R> | PromiseLike<Answer<R>> : Answer<R>} Handler
 */

/**
 * @typedef {object} CallbackOptions
 * @property {number | bigint | boolean | null} [onThrow] what C gets if the function throws
 * @property {boolean} [async] C waits for the promise that it returns. This needs JSPI and bindAsync.
 */

export {};
