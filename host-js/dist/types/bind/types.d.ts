import type { Layout } from '../layout/layout.js';
import type { ArrayOf, Elements, InputOf, ScalarKind, ValueOf } from '../layout/types.js';
import type { Segment } from '../memory/segment.js';
import type { Callback } from '../memory/callback.js';
import type { Count } from './declaration.js';
export type Declared<Roles> = {
    readonly roles: Roles;
};
export type Parameter = Layout | Declared<{
    takes: unknown;
} | {
    fills: unknown;
} | {
    returns: unknown;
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
export type IntegerKind = Exclude<ScalarKind, 'f32' | 'f64' | 'bool' | 'pointer'>;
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
export type Views<L> = L extends {
    kind: 'u8';
} ? Uint8Array | Uint8ClampedArray : L extends {
    kind: ScalarKind;
} ? ArrayOf<L> : L extends {
    kind: 'sequence';
    inner: infer I;
} ? Views<I> | Uint8Array : ArrayBufferView | InputOf<L> | readonly InputOf<L>[];
export type BufferParam<L> = Declared<{
    takes: Views<L> | Segment | ArrayBufferLike | DataView;
    lends: Segment;
}>;
export type Copied<L> = L extends {
    kind: ScalarKind;
} ? ArrayOf<L> : ValueOf<L>[];
export type Nullable<P> = P extends Declared<{
    takes: infer A;
    lends: infer B;
}> ? Declared<{
    takes: A | null;
    lends: B | null;
}> : never;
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
export type Gives<R> = R extends Declared<{
    gives: infer V;
}> ? V : ValueOf<R>;
export type InRole<List extends readonly unknown[], Role extends string> = List extends readonly [infer P, ...infer Rest] ? [
    ...(P extends Declared<infer Roles> ? (Role extends keyof Roles ? [Roles[Role]] : []) : Role extends 'takes' ? [Passed<P>] : Role extends 'lends' ? [ValueOf<P>] : []),
    ...InRole<Rest, Role>
] : List extends readonly [] ? [] : any[];
export type Returned<Values> = Values extends [] ? void : Values extends [infer Only] ? Only : any[] extends Values ? any : Values;
export type Bound<List extends readonly Parameter[], R extends Result> = (...args: InRole<List, 'takes'>) => Returned<[...(R extends Stored ? [Gives<R>] : []), ...InRole<List, 'returns'>]>;
export type Answer<R> = R extends Declared<{
    answer: infer V;
}> ? V : Passed<R>;
export type Handler<List extends readonly CallbackParameter[], R extends CallbackResult> = (...args: InRole<List, 'lends'>) => Answer<R>;
export type CallbackOptions = {
    /**
     * what C gets if the function throws
     */
    onThrow?: number | bigint | boolean | null;
};
