// What TypeScript infers for bound functions and callbacks. This file is compiled, never run.
import { type Arena, attach, type Callback, c, type Runtime, type Segment, wasmHook } from 'memseg';

/** Compiles only if the two types are the same; `any` is the same as nothing else. */
declare function same<A, B>(
  ...proof: (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? [] : [never]
): void;

declare const rt: Runtime;
declare const arena: Arena;
declare const segment: Segment;
declare const instance: WebAssembly.Instance;
const bytes = new Uint8Array(4);
const Point = c.struct({ tag: c.u8, x: c.f64 });

attach(instance, { debug: true }) satisfies Runtime;
wasmHook('a.wasm').then((hook) => attach(hook));

const scalars = rt.bind('f', [c.i32, c.u64, c.bool], c.i64);
same<typeof scalars, (a: number, b: bigint, c: boolean) => bigint>();
const nothing = rt.bind('f', [], c.void);
same<typeof nothing, () => void>();

const hash = rt.bind('hash', [c.out(c.u8), c.in(c.f32), c.lengthOf(1), c.string], c.i32);
same<ReturnType<typeof hash>, number>();
hash(bytes, new Float32Array(1), 'salt');
hash(segment, bytes.buffer, segment);
// @ts-expect-error the length is filled in
hash(bytes, new Float32Array(1), 1, 'salt');
// @ts-expect-error the elements are f32
hash(bytes, bytes, 'salt');
// @ts-expect-error null must be declared
hash(bytes, segment, null);
rt.bind('f', [c.nullable(c.string), c.nullable(c.in(c.u8))], c.void)(null, null);

const divide = rt.bind('f', [c.i64, c.outValue(c.i64), c.outValue(Point)], c.i32);
same<typeof divide, (a: bigint) => [number, bigint, { tag: number; x: number }]>();
const make = rt.bind('f', [c.arena, c.outValue(c.segment)], c.status);
same<typeof make, (arena: Arena) => Segment>();
const compress = rt.bind('f', [c.out(c.u8), c.inoutValue(c.lengthOf(0, c.u64))], c.void);
same<ReturnType<typeof compress>, bigint>();
const next = rt.bind('f', [c.inoutValue(c.u32)], c.void);
same<typeof next, (value: number) => number>();

const name = rt.bind('f', [], c.owned(c.string, 'release'));
same<typeof name, () => string | null>();
const squares = rt.bind(
  'f',
  [c.u32],
  c.array(c.i32, (count) => count),
);
same<typeof squares, (count: number) => Int32Array | null>();

const moved = rt.bind('f', [Point, c.inout(Point)], Point);
same<ReturnType<typeof moved>, { tag: number; x: number }>();
moved({ tag: 1, x: 2 }, [{ tag: 1, x: 2 }]);
moved({ tag: 1, x: 2 }, segment.record(Point));
// @ts-expect-error a member is missing
moved({ tag: 1 }, segment);

const read = arena.callback([c.out(c.u8), c.lengthOf(0), c.string, c.i64], c.i32, (...args) => {
  same<typeof args, [Segment, string | null, bigint]>();
  return 0;
});
same<typeof read, Callback>();
const apply = rt.bind('f', [c.pointer], c.pointer);
for (const pointer of [read, segment, null, 8]) apply(pointer) satisfies number;
// @ts-expect-error an array has no address
apply(bytes);
// @ts-expect-error the result is a bigint
arena.callback([], c.i64, () => 0);

// @ts-expect-error c.void is no parameter
rt.bind('f', [c.void], c.void);
// @ts-expect-error a buffer is no result
rt.bind('f', [], c.in(c.u8));
arena.callback([], c.string, () => '');
// @ts-expect-error the answer must be a string
arena.callback([], c.string, () => true);
// @ts-expect-error only an output is counted
c.in(c.u8, { counted: true });
