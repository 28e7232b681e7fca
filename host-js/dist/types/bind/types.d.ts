import type { Layout } from '../layout/layout.js';
import type { ArrayOf, Declared, Elements, InputOf, LiveArray, RecordOf, ScalarKind, ValueOf } from '../layout/types.js';
import type { Segment } from '../memory/segment.js';
import type { Callback } from '../memory/callback.js';
import type { Count } from './declaration.js';
import type { Handle } from '../handles/handle.js';
export type Parameter = Layout | Declared<{
    takes: unknown;
} | {
    fills: unknown;
} | {
    returns: unknown;
} | {
    constant: true;
} | {
    expands: unknown;
}>;
export type Stored = Layout | Declared<{
    gives: unknown;
}>;
export type Result = Stored | Declared<{
    answer: unknown;
}>;
export type CallbackParameter = Layout | Declared<{
    lends: unknown;
} | {
    fills: unknown;
}>;
export type CallbackResult = Layout | Declared<{
    answer: unknown;
}>;
export type Free = string | ((address: number) => unknown);
export type Target = string | Function | number | Callback;
export type TextOptions = {
    /**
     * utf8 by default
     */
    encoding?: import('../text/encodings.js').Encoding;
    /**
     * a length counts code units, and not bytes
     */
    units?: boolean;
};
export type Trimming = {
    /**
     * what counts the elements that C wrote: true for the result, or
     * an out-value's index. By default it is the c.inoutValue of its length, if there is one.
     */
    counted?: boolean | number;
};
export type CheckedCall = {
    /**
     * of the function
     */
    name: string;
    /**
     * the declared ones, with lengths and out-values filled in
     */
    parameters: any[];
    /**
     * as the call left it, from 0
     */
    errno: number;
};
export type InOptions = {
    /**
     * the fewest elements that C needs; less is `bounds`, before C runs
     */
    count?: Count;
};
export type OutOptions = {
    /**
     * the fewest elements that C needs; less is `bounds`, before C runs
     */
    count?: Count;
    /**
     * the result counts the elements written; the rest are left alone
     */
    counted?: boolean;
};
export type Views<L> = L extends Declared<{
    answer: void;
}> ? ArrayBufferView : L extends {
    kind: 'u8';
} ? Uint8Array | Uint8ClampedArray : L extends {
    kind: ScalarKind;
} ? ArrayOf<L> : L extends {
    kind: 'sequence';
    inner: infer I;
} ? Views<I> | Uint8Array : ArrayBufferView | InputOf<L> | readonly InputOf<L>[];
export type IsCore<L> = L extends {
    kind: infer K;
} ? 0 extends 1 & K ? false : [K] extends ['segment' | 'arena'] ? true : false : false;
export type HoldsCore<L> = 0 extends 1 & L ? false : L extends {
    kind: 'sequence';
    inner: infer I;
} ? HoldsCore<I> : L extends {
    kind: 'struct' | 'union';
    inner: infer I;
} ? HoldsCore<I[keyof I]> : IsCore<L>;
export type BufferType<L> = Declared<{
    takes: true extends IsCore<L> ? readonly InputOf<L>[] : Views<L> | Segment | ArrayBufferLike | DataView;
    lends: true extends IsCore<L> ? LiveArray<L> : Segment;
    member: (true extends HoldsCore<L> ? readonly ValueOf<L>[] : Segment) | null;
    assigns: (true extends HoldsCore<L> ? readonly InputOf<L>[] : Views<L> | ArrayBufferLike | DataView) | Segment | null;
}>;
export type Copied<L> = L extends {
    kind: ScalarKind;
} ? ArrayOf<L> : ValueOf<L>[];
export type Nullable<P> = P extends Declared<infer Roles> ? Declared<{
    [Role in keyof Roles]: Roles[Role] | null;
}> : never;
export type Owned<R> = Gives<R> extends Handle<any, any> | null ? Declared<{
    gives: Gives<R>;
    lends: Gives<R>;
}> : Gives<R> extends string | null ? Declared<{
    gives: Gives<R>;
    answer: string | null;
}> : Declared<{
    gives: Gives<R>;
}>;
export type ConsumedType<H> = Declared<{
    takes: Takes<H>;
    answer: Takes<H>;
}>;
export type Checked<R, Hidden> = Hidden extends true ? Declared<{
    answer: void;
}> : R extends Stored ? Declared<{
    gives: Gives<R>;
}> : R;
export type HandleType<Name extends string, L = unknown> = Declared<{
    takes: Handle<Name, any>;
    gives: Handle<Name, L> | null;
    lends: Handle<Name, L> | null;
    answer: Handle<Name, any>;
    member: Handle<Name, L> | null;
    assigns: Handle<Name, any> | null;
}>;
export type IdType<Name extends string, L> = Declared<Record<'takes' | 'answer' | 'assigns', Handle<Name, any>> & Record<'gives' | 'lends' | 'member', Handle<Name> & {
    readonly id: ValueOf<L>;
}>>;
export type RecordType<L> = Declared<{
    takes: RecordOf<L> | Segment;
    gives: RecordOf<L> | null;
    lends: RecordOf<L> | null;
}>;
export type FunctionType<List extends readonly any[], R, Options> = Declared<{
    takes: (R extends CallbackResult ? Handler<List, R, Options> : never) | Callback | number;
    member: number | null;
    assigns: (R extends CallbackResult ? Handler<List, R, Options> : never) | Callback | number | null;
    gives: (R extends Result ? Bound<List, R> : never) | null;
    lends: (R extends Result ? Bound<List, R> : never) | null;
}>;
export type ListType<Item> = Declared<{
    takes: readonly Takes<Item>[];
    lends: Item extends Declared<{
        lends: infer V;
    }> ? V[] : never;
}>;
export type ListOrAny<Item> = 0 extends 1 & Item ? BufferType<any> : ListType<Item>;
export type InoutValue<V> = V extends Declared<{
    fills: infer N;
}> ? Declared<{
    returns: N;
}> : Declared<{
    takes: InputOf<V>;
    returns: ValueOf<V>;
}>;
export type Passed<L> = L extends {
    kind: 'pointer';
} ? number | Segment | Callback | null | {
    readonly [member: string]: unknown;
} | Elements<unknown> : InputOf<L>;
export type Takes<P> = P extends Declared<{
    takes: infer V;
}> ? V : Passed<P>;
export type Gives<R> = R extends Declared<{
    gives: infer V;
}> ? V : ValueOf<R>;
export type InRole<List extends readonly unknown[], Role extends string> = List extends readonly [infer P, ...infer Rest] ? [
    ...(P extends Declared<{
        expands: infer More extends readonly unknown[];
    }> ? InRole<More, Role> : P extends Declared<infer Roles> ? (Role extends keyof Roles ? [Roles[Role]] : []) : Role extends 'takes' ? [Passed<P>] : Role extends 'lends' ? [ValueOf<P>] : []),
    ...InRole<Rest, Role>
] : List extends readonly [] ? [] : any[];
export type Returned<Values> = Values extends [] ? void : Values extends [infer Only] ? Only : any[] extends Values ? any : Values;
export type Bound<List extends readonly Parameter[], R extends Result> = (...args: InRole<List, 'takes'>) => Returned<[...(R extends Stored ? [Gives<R>] : []), ...InRole<List, 'returns'>]>;
export type BoundAsync<List extends readonly Parameter[], R extends Result> = (...args: InRole<List, 'takes'>) => Promise<ReturnType<Bound<List, R>>>;
export type Answer<R> = R extends Declared<{
    answer: infer V;
}> ? V : Passed<R>;
export type Handler<List extends readonly CallbackParameter[], R extends CallbackResult, Options = {}> = (...args: InRole<List, 'lends'>) => Options extends {
    async: true;
} ? Answer<R> | PromiseLike<Answer<R>> : Answer<R>;
export type CallbackOptions = {
    /**
     * what C gets if the function throws
     */
    onThrow?: number | bigint | boolean | null;
    /**
     * C waits for the promise that it returns. This needs JSPI and bindAsync.
     */
    async?: boolean;
};
