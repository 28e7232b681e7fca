import type { Segment } from '../memory/segment.js';
import type { Layout } from './layout.js';
export type Declared<Roles> = {
    readonly roles: Roles;
};
export type Arrays = {
    i8: Int8Array;
    u8: Uint8Array;
    i16: Int16Array;
    u16: Uint16Array;
    i32: Int32Array;
    u32: Uint32Array;
    i64: BigInt64Array;
    u64: BigUint64Array;
    f32: Float32Array;
    f64: Float64Array;
    bool: Uint8Array;
    pointer: Uint32Array;
};
export type ScalarKind = keyof Arrays;
export type IntegerKind = Exclude<ScalarKind, 'f32' | 'f64' | 'bool' | 'pointer'>;
export type LeafKind = 'bits' | 'chars' | 'enum' | 'flexible' | 'buffer' | 'string' | 'length' | 'handle' | 'function' | 'context' | 'when' | 'segment' | 'arena';
export type LayoutKind = ScalarKind | LeafKind | 'padding' | 'sequence' | 'struct' | 'union';
export type LeafLayout<K extends LayoutKind, Value, Input, Shown = Value> = Layout<K, undefined> & Declared<{
    member: Value;
    assigns: Input;
    shows: Shown;
}>;
export type EnumValue<Values, Flags> = Flags extends true ? (Values[keyof Values] extends bigint ? bigint : number) : Values[keyof Values];
export type EnumLayout<Values, Flags> = Layout<'enum', undefined> & Declared<Record<'member' | 'gives' | 'lends', EnumValue<Values, Flags>> & Record<'assigns' | 'takes' | 'answer', EnumValue<Values, Flags> | (keyof Values & string)>>;
export type ConditionalLayout<L> = Layout<'when', undefined> & Declared<{
    member: ValueOf<L> | undefined;
    assigns: InputOf<L>;
    shows: Live<L>;
    fills: unknown;
}>;
export type TaggedLayout<L> = LeafLayout<'when', Partial<ValueOf<L>>, InputOf<L> | Partial<ValueOf<L>>, RecordOf<L>>;
export type Part = Layout | Declared<{
    member: unknown;
}>;
export type StructOptions = {
    /**
     * as `#pragma pack`: the most that a member is aligned to. 1 is `packed`.
     */
    pack?: number;
};
export type PartialLayout<L> = L & {
    readonly partial: true;
};
export type Member = {
    readonly name: string | null;
    readonly offset: number;
    readonly layout: Layout;
};
export type Pair = readonly [name: string | null, layout: Part];
export type Members = {
    readonly [name: string]: Part;
} | readonly Pair[];
export type Fields<M> = M extends readonly Pair[] ? {
    [P in M[number] as P[1] extends {
        kind: 'padding';
    } ? never : P[0] & string]: P[1];
} : {
    -readonly [N in keyof M as M[N] extends {
        kind: 'padding';
    } ? never : N]: M[N];
};
export type ArrayOf<L> = L extends {
    kind: infer K extends ScalarKind;
} ? Arrays[K] : never;
export type KindOf<L> = L extends {
    kind: infer K;
} ? K : never;
export type Loose<L> = 0 extends 1 & L ? any : unknown;
export type Brand<L> = L extends {
    '~struct': infer Name;
} ? {
    readonly '~struct'?: Name;
} : unknown;
export type ValueOf<L> = LayoutKind extends KindOf<L> ? Loose<L> : L extends Declared<{
    member: infer V;
}> ? V : L extends {
    kind: infer K;
    inner: infer I;
} ? K extends 'i64' | 'u64' ? bigint : K extends 'bool' ? boolean : K extends ScalarKind ? number : K extends 'sequence' ? ValueOf<I>[] : K extends 'padding' ? undefined : {
    [N in keyof I]: ValueOf<I[N]>;
} & Brand<L> : unknown;
export type Lengths<I> = {
    [N in keyof I]: 0 extends 1 & I[N] ? never : I[N] extends Declared<{
        fills: unknown;
    }> ? N : never;
}[keyof I];
export type SomeOf<L> = L extends {
    kind: 'struct' | 'union';
    inner: infer I;
} ? {
    readonly [N in keyof I]?: SomeOf<I[N]>;
} : L extends {
    kind: 'sequence';
    inner: infer I;
} ? ArrayLike<SomeOf<I>> : InputOf<L>;
export type InputOf<L> = LayoutKind extends KindOf<L> ? Loose<L> : L extends Declared<{
    assigns: infer V;
}> ? V : L extends {
    partial: true;
    inner: infer I;
} ? {
    readonly [N in keyof I]?: SomeOf<I[N]>;
} & Brand<L> : L extends {
    kind: infer K;
    inner: infer I;
} ? K extends 'pointer' ? number | Segment | import('../memory/callback.js').Callback | null : K extends 'sequence' ? ArrayLike<InputOf<I>> : K extends 'struct' ? [Lengths<I>] extends [never] ? {
    readonly [N in keyof I]: InputOf<I[N]>;
} & Brand<L> : {
    readonly [N in Exclude<keyof I, Lengths<I>>]: InputOf<I[N]>;
} & {
    readonly [N in Lengths<I>]?: InputOf<I[N]>;
} & Brand<L> : K extends 'union' ? {
    [N in keyof I]: {
        readonly [M in N]: InputOf<I[N]>;
    } & {
        readonly [M in Exclude<keyof I, N>]?: never;
    };
}[keyof I] : ValueOf<L> : unknown;
export type Elements<T> = {
    readonly length: number;
    get(index: number): T;
} & Iterable<T>;
export type Live<L> = LayoutKind extends KindOf<L> ? Loose<L> : L extends Declared<{
    shows: infer V;
}> ? V : L extends {
    kind: 'pointer';
    inner: infer Target;
} ? Target extends undefined ? any : RecordOf<Target extends () => infer Later ? Later : Target> | null : L extends {
    kind: 'sequence' | 'struct' | 'union';
} ? RecordOf<L> : ValueOf<L>;
export type LiveArray<E> = Elements<Live<E>> & {
    set(index: number, value: InputOf<E> | Live<E>): void;
};
export type RecordOf<L> = LayoutKind extends KindOf<L> ? any : L extends {
    kind: infer K;
    inner: infer I;
} ? K extends 'struct' | 'union' ? {
    [N in keyof I]: Live<I[N]>;
} & Brand<L> : LiveArray<K extends 'sequence' ? I : L> : never;
export type Step = string | number | {
    member: number;
} | {
    start: number;
    step: number;
};
export type Into<L, S> = L extends {
    kind: infer K;
    inner: infer I;
} ? unknown extends I ? Layout : K extends 'sequence' ? (S extends number | '*' | {
    step: number;
} ? I : never) : K extends 'pointer' ? (S extends '->' ? (I extends () => infer Later ? Later : NonNullable<I>) : never) : K extends 'struct' | 'union' ? S extends keyof I ? I[S] : S extends {
    member: number;
} ? Layout : string extends S ? Layout : never : never : never;
export type Walk<L, Steps> = Steps extends readonly [] ? L : Steps extends readonly [infer S, ...infer Rest] ? Walk<Into<L, S>, Rest> : Layout;
export type Open<Steps> = Steps extends readonly [] ? [] : Steps extends readonly [infer S, ...infer Rest] ? (S extends '*' | {
    step: number;
} ? [number, ...Open<Rest>] : Open<Rest>) : number[];
export type Path<L = Layout, Indices extends number[] = number[]> = {
    readonly layout: L;
    offset(...indices: Indices): number;
    slice(segment: Segment, base?: number, ...indices: Indices): Segment;
    get(segment: Segment, base?: number, ...indices: Indices): ValueOf<L>;
    set(segment: Segment, base: number, ...rest: [...Indices, InputOf<L>]): void;
};
