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
export const Db = c.handle('db', { free: 'close', layout: Point });
export const Mode = c.enum({ read: 1, write: 2 });
export const Rich = c.struct({
  low: c.bits(c.u8, 3),
  name: c.chars(4),
  Mode,
  Db,
  text: c.string,
  at: input,
  count: c.lengthOf('at'),
  rest: c.flexible(c.u8),
});
export const Some = c.partial(Point);
export const OnRow = c.function([c.in(c.string), Db], c.int);
export const vocabulary = [
  c.record(Rich),
  c.consumed(Db),
  c.in(c.string),
  c.kept(OnRow, 0),
  c.constant(c.int, 1),
  c.outText(4),
  c.variadic(Mode),
] as const;
export const results = [
  c.within(c.owned(Db), 0),
  c.checked(c.int, () => {}),
  c.view(c.u8, 1),
  c.array(Db),
] as const;
export const later = rt.bindAsync('later', vocabulary, c.nonNull(Db));
export const db = await later(segment, {} as never, [], () => 0, 'read');
export const rich = segment.record(Rich);
export const before = atomics.add(segment, c.i32, 0, 1);

record.raw = segment;
record.raw = null;
record.to = null;
export const address: number = record.raw;
scale(new Float32Array(1), record, { x: 1, tag: 2 });
scale(new Float32Array(1), all, { x: 1, tag: 2 });
// @ts-expect-error: an array has no address
scale(new Float32Array(1), new Uint8Array(1), { x: 1, tag: 2 });
