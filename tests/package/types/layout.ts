// What TypeScript infers from layouts. This file is compiled, never run.
import {
  atomics,
  c,
  type InputOf,
  type Layout,
  layoutOf,
  type RecordOf,
  type Runtime,
  type Segment,
  type ValueOf,
} from 'memseg';

/** Compiles only if the two types are the same; `any` is the same as nothing else. */
declare function same<A, B>(
  ...proof: (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? [] : [never]
): void;

declare const segment: Segment;
declare const runtime: Runtime;

const Point = c.struct({ tag: c.u8, x: c.f64 });
const Shape = c.struct([
  ['id', c.u64.withOrder('be')],
  [null, c.u8],
  ['gap', c.padding(1)],
  ['closed', c.bool],
  ['corners', c.sequence(Point, 4)],
]);
const Word = c.union({ bits: c.u32, real: c.f32 });
const Link = c.struct({ value: c.i32, next: c.pointer.to(() => Link), raw: c.pointer });

// Values.
type Plain = { tag: number; x: number };
const point = segment.get(Point);
same<typeof point, Plain>();
same<ValueOf<typeof Shape>, { id: bigint; closed: boolean; corners: Plain[] }>();
same<ValueOf<typeof Word>, { bits: number; real: number }>();
same<ValueOf<typeof Link>, { value: number; next: number; raw: number }>();

segment.set(Point, 0, point);
segment.setAt(c.sequence(c.f32, 2), 0, new Float32Array(2));
segment.set(Link, 0, { value: 1, next: null, raw: segment });
export const word: InputOf<typeof Word> = { real: 1 };
// @ts-expect-error a member is missing
segment.set(Point, 0, { tag: 1 });
// @ts-expect-error 64-bit integers are bigint
segment.set(c.i64, 0, 1);
// @ts-expect-error a union takes one member
segment.set(Word, 0, { bits: 1, real: 1 });
// @ts-expect-error a member is a layout
c.struct({ tag: 'u8' });
// @ts-expect-error only a pointer has a target
c.u32.to(Point);

// Records.
const shape = segment.record(Shape);
const corner = shape.corners.get(0);
same<typeof shape.id, bigint>();
same<typeof corner, Plain>();
shape.corners.set(1, corner);
// @ts-expect-error no such member
shape.colour;
// @ts-expect-error an array record has get and set
shape.corners[0];

const link: RecordOf<typeof Link> = segment.record(Link);
const third = link.next?.next?.value;
same<typeof third, number | undefined>();
link.raw satisfies number;
link.raw = segment;
link.raw = null;
link.next = link;
link.next = null;
// @ts-expect-error the pointer may be null
link.next.value;

// Paths.
const x = Shape.path('corners', '*', 'x');
const value = x.get(segment, 0, 2);
const id = Shape.path('id').get(segment);
const first = Shape.path('corners', 0).get(segment);
same<[typeof value, typeof id, typeof first], [number, bigint, Plain]>();
x.set(segment, 0, 2, 1.5);
// @ts-expect-error the open index is missing
x.get(segment, 0);
// @ts-expect-error the member is a number
x.set(segment, 0, 2, 1n);
const nowhere = Shape.path('colour');
same<typeof nowhere.layout, never>();

// Atomics and descriptions.
const old = atomics.add(segment, c.i64, 0, 1n);
same<typeof old, bigint>();
// @ts-expect-error not an integer
atomics.load(segment, c.f32, 0);
const checked = layoutOf(runtime, 'point', Point);
same<typeof checked, typeof Point>();

// Any layout is a Layout, and what only the run time knows can still be used.
export const all: Layout[] = [Point, Shape, Word, Link, c.padding(1)];
const Described = layoutOf(runtime, 'point');
segment.set(Described, 0, { tag: segment.get(Described).tag, x: segment.record(Described).x });
Described.path('corners', '*').get(segment, 0, 1);
const unknown = segment.get(all[0]);
same<typeof unknown, unknown>();
segment.set(all[0], 0, unknown);
