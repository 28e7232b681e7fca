// The library of ./library.js, declared by hand.
import { c } from 'memseg';

export function bindByHand(runtime, { positive, valid }) {
  const wave = c.struct({ channels: c.i32, frame: c.struct({ width: c.i64 }) });
  const parser = c.handle('parser', {
    free: 'parser_delete',
    layout: c.struct({ buffer: c.pointer, depth: c.i32 }),
  });
  const world = c.id('world_id', c.struct({ index: c.u16, generation: c.u16 }), {
    free: 'world_destroy',
  });
  const body = c.id('body_id', c.i32, { free: 'body_destroy' });
  const scalar = c.struct({ value: c.text(), length: c.lengthOf('value') });
  const data = c.union({ scalar, number: c.f64, unused: c.pointer });
  const event = c.struct({
    type: c.u32,
    data: c.when('type', { scalar: [1], number: [2, 3] }, data),
  });
  const handlers = c.partial(
    c.struct({
      text: c.function([c.text(), c.lengthOf(0), c.context], c.i32),
      name: c.function([c.pointer], c.string),
      user: c.context,
    }),
  );
  const job = c.struct({
    ...{ from: c.in(c.f32), count: c.lengthOf('from'), to: c.inout(c.f32), room: c.lengthOf('to') },
    points: c.inout(c.struct({ x: c.f32, y: c.f32 })),
    point_count: c.lengthOf('points', c.i32),
  });
  const read = c.function(
    [c.out(c.u8, { count: (_into, size) => size.getU32(0) }), c.inout(c.u32)],
    c.void,
  );
  const plane = c.in(c.i16, { count: (_planes, format) => format.frame.width });
  const planes = c.in(plane, { count: (_planes, format) => format.channels });
  const codec = c.handle('codec', { free: 'codec_free' });
  const list = c.handle('list', { free: 'list_free' });
  const span = c.struct({ items: c.inout(c.i32), count: c.lengthOf('items') });
  const picture = c.struct({
    rows: c.i32,
    pitch: c.bits(c.u32, 8),
    pixels: c.inout(c.u8, { count: ({ rows, pitch }) => rows * pitch }),
  });
  const ys = c.in(c.f32, { count: ({ count }) => count });
  const plot = c.struct({ count: c.lengthOf('xs', c.i32), xs: c.in(c.f32), ys });
  const chunk = c.struct({ fourcc: c.text({ count: 4 }) });
  const squares = c.owned(c.array(c.u8, (_count, _out, result) => result));
  const succeeds = c.checked(c.i32, positive, { hidden: true });
  const packed = c.outArray(c.u8, (_, n) => n + 4, { counted: true });
  const cursors = [c.in(c.u16), c.lengthOf(0), c.out(c.u8), c.lengthOf(2, c.u64)].map(c.cursor);
  const declarations = {
    live: [[], c.i32],
    each: [[c.function([c.i32, c.context], c.i32), c.context], c.i32],
    read_frames: [[c.record(wave), c.i32, c.outArray(c.i16, (w, n) => n * w.channels)], c.void],
    pack: [[c.in(c.void), c.lengthOf(0), packed, c.lengthOf(2)], succeeds],
    pump: [[...cursors, c.i32], c.i32],
    parser_init: [[c.outHandle(parser), c.i32], succeeds],
    parser_depth: [[parser], c.i32],
    parser_delete: [[c.consumed(parser)], c.void],
    world_create: [[], c.owned(world)],
    world_destroy: [[c.consumed(world)], c.void],
    world_index: [[world], c.i32],
    body_create: [[c.struct({ world, mass: c.f32 })], c.checked(c.owned(body), valid)],
    body_find: [[world, c.i32, c.outValue(c.within(c.borrowed(body), 0))], c.i32],
    body_world: [[body], c.borrowed(world)],
    event_of: [[c.u32, c.u32], event],
    event_size: [[event], c.f64],
    walk: [[c.in(handlers, { count: 1 })], c.i32],
    handlers_default: [[], c.record(handlers)],
    parser_listen: [[parser, c.kept(c.in(handlers, { count: 1 }), 0)], c.void],
    parser_emit: [[parser], c.i32],
    transcode: [[read, c.function([planes, c.record(wave)], c.void)], c.i32],
    codec_new: [[], c.owned(codec)],
    codec_free: [[c.consumed(codec)], c.void],
    greet: [[c.function([], c.string), c.function([], c.owned(c.string))], c.u32],
    job_run: [[job], c.void],
    job_step: [[c.inout(job, { count: 1 })], c.void],
    list_new: [[], c.owned(list)],
    list_free: [[c.consumed(list)], c.void],
    list_copy: [[list], span],
    list_view: [[list], c.within(span, 0)],
    span_new: [[], span],
    span_sum: [[span], c.i32],
    span_free: [[span], c.void],
    parser_use: [[c.within(parser, 1), c.nullable(list)], c.void],
    squares: [[c.i32, c.outValue(squares)], c.u32],
    picture_shown: [[], c.record(picture)],
    picture_last: [[c.in(picture, { count: 1 })], c.i32],
    plot_sum: [[plot], c.f32],
    chunk_first: [[], chunk],
    chunk_last_byte: [[chunk], c.i32],
  };
  const api = Object.entries(declarations).map(([name, parts]) => [
    name,
    runtime.bind(name, ...parts),
  ]);
  return { api: Object.fromEntries(api), layouts: { wave, event, handlers, job, picture } };
}
