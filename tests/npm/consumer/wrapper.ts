// A published wrapper: tsc must be able to write the type of each export, from 'memseg' alone.
import { atomics, c, compiler, layoutOf, load, Segment, share } from 'memseg';

const rt = await load();
export const runtime = rt;
export const options = { compiler };
export const Point = c.struct({ x: c.f64, tag: c.u8 });
export const Pairs = c.union([
  ['whole', c.i32],
  ['parts', c.sequence(c.u8, 4)],
]);
export const Link = c.struct({
  to: c.pointer.to(Point),
  raw: c.pointer,
  all: c.sequence(Point, 2),
});
export const { kind, members, array, inner } = Point;
export const described = layoutOf(rt, 'point');
export const anyKind = (layout: Parameters<typeof c.sequence>[0]) => layout.kind;
export const path = Link.path('all', '*', 'x');
export const types = [c.string, c.segment, c.arena, c.void, c.status, c.padding(4)] as const;
export const input = c.in(c.f32);
export const more = [
  c.nullable(input),
  c.lengthOf(0),
  c.outValue(Point),
  c.inoutValue(c.u32),
] as const;
export const owned = c.owned(c.array(Point, 2));
export const scale = rt.bind('scale', [c.inout(c.f32), c.lengthOf(0), c.pointer, Point], c.void);
export const make = rt.bind('make', [c.segment, c.out(Point), c.outValue(c.i64)], owned);
export const wrapped = (...values: Parameters<typeof make>) => make(...values);
export const arena = rt.arena();
export const segment = arena.allocate(Link);
export const record = segment.record(Link);
export const { all } = record;
export const value = segment.get(Link);
export const elements = segment.elements(Point);
export const borrow = segment.borrow(Uint8Array);
export const callback = arena.callback([c.in(c.u8)], c.i32, (bytes) => bytes.getU8(0));
export const ticket = share(arena);
export const heap = Segment.of(new Uint8Array(1));
export const before = atomics.add(segment, c.i32, 0, 1);

record.raw = segment;
record.raw = null;
record.to = null;
export const address: number = record.raw;
scale(new Float32Array(1), record, { x: 1, tag: 2 });
scale(new Float32Array(1), all, { x: 1, tag: 2 });
// @ts-expect-error: an array has no address
scale(new Float32Array(1), new Uint8Array(1), { x: 1, tag: 2 });
