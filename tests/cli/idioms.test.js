// User data, cursors, init and destroy, ids, tagged unions and structs of arrays and functions: generated,
// in a debug build, and declared by hand for the compiler and for the runner.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { attach, c, runtimeOf } from 'memseg';
import { Failure, Mistakes } from '../../cli/failure.js';
import { parseNotes } from '../../cli/notes/parse.js';
import { Plan } from '../../cli/plan/module.js';
import { verdictsOf } from '../../cli/plan/verdicts.js';
import { readUnit } from '../../cli/read/header.js';
import { findToolchain } from '../../cli/toolchain/find.js';
import { writeJavaScript } from '../../cli/write/javascript.js';
import { starterNotes } from '../../cli/write/starter-notes.js';
import { writeTypeScript } from '../../cli/write/typescript.js';
import { bindByHand } from './idioms/by-hand.js';
import { HEADER, NOTES, SOURCE } from './idioms/library.js';
import { Folder } from './support.js';

const folder = Folder.with('idioms', {
  'idioms.h': HEADER,
  'idioms.c': SOURCE,
  'idioms.notes': NOTES,
});
const BUILD = ['build', 'idioms.c', '--header', 'idioms.h', '--notes', 'idioms.notes', '--strict'];
const summary = folder.run(BUILD);
folder.run([...BUILD, '--debug', '-o', 'debug']);

const checks = {
  positive: (result) => assert.ok(result > 0, 'C has failed'),
  valid: (body) => assert.ok(body.id >= 0, 'C has failed'),
};

async function generated(name) {
  const layouts = await folder.import(`${name}.js`);
  const api = await layouts.default(undefined, { checks, onReport: assert.ifError });
  return { api, layouts, runtime: runtimeOf(api), isDebug: name === 'debug' };
}

async function byHand(options) {
  const runtime = attach({ ...(await generated('idioms')).runtime.exports }, options);
  return { ...bindByHand(runtime, checks), runtime };
}

const WAYS = {
  generated: () => generated('idioms'),
  debug: () => generated('debug'),
  compiled: () => byHand({}),
  interpreted: () => byHand({ compiler: null }),
};

const bytesOf = ({ runtime }) => runtime.exports.memory.buffer.byteLength;

/** Asserts that many runs take no more memory than a few. */
function assertBounded(opened, run) {
  // A debug build holds freed blocks back.
  if (opened.isDebug) return run();
  for (let i = 0; i < 4000; i++) run();
  const before = bytesOf(opened);
  for (let i = 0; i < 12_000; i++) run();
  assert.equal(bytesOf(opened), before);
}

const BEHAVIOURS = {
  'user data is NULL, and in neither signature'({ api }) {
    assert.equal(
      api.each((...given) => 10 * given.length + given[0]),
      23,
    );
  },

  'a size comes from a member, and a bad one is refused'({ api, layouts, runtime }) {
    const wave = runtime.arena().allocate(layouts.wave).record(layouts.wave);
    wave.channels = 2;
    assert.deepEqual(api.read_frames(wave, 2), Int16Array.of(0, 1, 2, 3));
    for (const channels of [-1, 2 ** 31 - 1]) {
      wave.channels = channels;
      assert.throws(() => api.read_frames(wave, 2 ** 20), {
        message: /parameter 2 of read_frames/,
      });
    }
  },

  'an output has its room filled in and is cut by the result, and void takes any array'({ api }) {
    assert.deepEqual(api.pack(Uint16Array.of(0x201)), Uint8Array.of(1, 2, 6));
  },

  'a cursor gives what C consumed and produced, and leaves the rest'({ api, runtime }) {
    const out = Uint8Array.of(9, 9, 9);
    assert.deepEqual(
      [api.pump(Uint16Array.of(1, 2), out, 0), out],
      [[0, 2, 2], Uint8Array.of(1, 2, 9)],
    );
    const native = runtime.arena().allocate(1);
    assert.deepEqual([api.pump(Uint16Array.of(4, 5), native, 0), native.getU8(0)], [[1, 1, 1], 4]);
    assert.deepEqual(api.pump(new Uint16Array(0), new Uint8Array(0), 0), [0, 0, 0]);
  },

  'a cursor that leaves its buffer is an error, and nothing is copied'({ api }) {
    const out = new Uint8Array(2);
    for (const slip of [2, -2])
      assert.throws(() => api.pump(Uint16Array.of(1), out, slip), {
        code: 'bounds',
        message: /parameter 2 of pump.*cursor/,
      });
    assert.deepEqual(out, new Uint8Array(2));
  },

  'the call makes a struct, and either way of ending it destroys it once'(opened) {
    const { api } = opened;
    const [first, second] = [api.parser_init(3), api.parser_init(4)];
    assert.deepEqual([api.parser_depth(first), second.record.depth, api.live()], [3, 4, 2]);
    first.close();
    api.parser_delete(second);
    for (const it of [first, second])
      assert.throws(() => api.parser_delete(it), { code: 'closed', message: /parser_delete/ });
    assert.equal(api.live(), 0);
    assertBounded(opened, () => [
      api.parser_init(1).close(),
      api.parser_delete(api.parser_init(1)),
    ]);
  },

  'a failed init frees its struct, and runs no destructor'(opened) {
    const { api } = opened;
    assert.throws(() => api.parser_init(100), WebAssembly.RuntimeError);
    assertBounded(opened, () => assert.throws(() => api.parser_init(-1), /C has failed/));
    assert.equal(api.live(), 0);
  },

  'an id is a handle, even if it is zero'({ api }) {
    const [world, other] = [api.world_create(), api.world_create()];
    assert.deepEqual([world.id, api.world_index(other)], [{ index: 0, generation: 0 }, 1]);
    const body = api.body_create({ world, mass: 0 });
    assert.deepEqual([body.id, api.body_world(body) === world], [0, true]);
    const [, found] = api.body_find(other, 5);
    for (const wrong of [body, world.id, null])
      assert.throws(() => api.world_index(wrong), {
        code: 'argument',
        message: /parameter 0 of world_index.*world_id/,
      });
    assert.throws(() => api.body_create({ world, mass: -1 }), /C has failed/);
    assert.equal(api.live(), 3);
    body.close();
    world.close();
    api.world_destroy(other);
    assert.deepEqual([api.live(), found.isAlive], [0, false]);
    assert.throws(() => api.world_destroy(world), { code: 'closed' });
    assert.throws(() => api.body_create({ world, mass: 1 }), {
      code: 'closed',
      message: /body_create.*member "world"/,
    });
  },

  'a union gives only the member that is in use'({ api }) {
    const events = [0, 1, 3].map((type) => api.event_of(type, 0));
    assert.deepEqual(events, [
      { type: 0, data: {} },
      { type: 1, data: { scalar: { value: 'some', length: 4 } } },
      { type: 3, data: { number: -1e300 } },
    ]);
    assert.deepEqual([api.event_size(events[1]), api.event_size(events[2])], [119, -1e300]);
  },

  'a member that is not in use is neither read nor written'({ api, layouts, runtime }) {
    const refusal = { code: 'argument', message: /member "number" is not in use while type is 1/ };
    assert.equal(api.event_size({ type: 1, data: { scalar: { value: 'AB' } } }), 67);
    assert.throws(() => api.event_size({ type: 1, data: { number: 1 } }), refusal);
    const event = runtime.arena().allocate(layouts.event).record(layouts.event);
    event.type = 1;
    event.data.scalar.value = 'kept';
    assert.throws(() => event.data.number, refusal);
    assert.throws(() => Object.assign(event.data, { number: 1 }), refusal);
    assert.throws(() => Object.assign(event, { data: { number: 1 } }), refusal);
    assert.equal(event.data.scalar.value, 'kept');
  },

  'a struct takes plain functions, which end with the call'({ api, layouts, runtime }) {
    const seen = [];
    assert.equal(api.walk({ text: (...given) => seen.push(given), name: () => 'four' }), 5);
    assert.deepEqual(seen, [['one']]);
    assert.throws(
      () => api.walk({ text: () => assert.fail('from the handler') }),
      /from the handler/,
    );
    const arena = runtime.arena();
    for (const text of ['text', arena.callback([c.f64], c.void, () => {})])
      assert.throws(() => api.walk({ text }), {
        code: 'argument',
        message: /parameter 0 of walk.*member "text"/,
      });
    assert.throws(() => api.walk({ text: () => 'one' }), {
      code: 'argument',
      message: /member "text" of parameter 0 of walk/,
    });
    const record = arena.allocate(layouts.handlers).record(layouts.handlers);
    record.text = arena.callback([c.pointer, c.u32, c.pointer], c.i32, (_, size) => size);
    assert.equal(api.walk(record), 3);
  },

  "a function in an arena's struct lasts until the arena is freed"(opened) {
    const { api, layouts, runtime } = opened;
    const arena = runtime.arena();
    const parser = api.parser_init(0);
    api.parser_listen(parser, arena.allocateFrom(layouts.handlers, { text: (it) => it.length }));
    assert.throws(() => arena.close(), { code: 'busy' });
    arena.retire();
    assert.equal(api.parser_emit(parser), 3);
    parser.close();

    const address = runtime.scope((arena) => {
      const record = arena.allocate(layouts.handlers).record(layouts.handlers);
      record.text = () => 7;
      assert.equal(api.walk(record), 7);
      return record.text;
    });
    assert.throws(() => api.walk({ text: address }), { code: 'closed', message: /member "text"/ });
    assert.throws(() => runtime.globalArena.allocateFrom(layouts.handlers, { text: () => 1 }), {
      code: 'unsupported',
    });
    const ofC = api.handlers_default();
    assert.throws(() => Object.assign(ofC, { text: () => 1 }), /assign it a Callback/);

    const { __indirect_function_table: table } = runtime.exports;
    const assign = (arena) => arena.allocateFrom(layouts.handlers, { text: () => 1 });
    for (let i = 0; i < 2000; i++) runtime.scope(assign);
    const { length } = table;
    for (let i = 0; i < 2000; i++) runtime.scope(assign);
    assert.equal(table.length, length);
  },

  "a callback's buffer may be sized by its other arguments"({ api }) {
    const seen = [];
    const read = (into, size) => {
      seen.push(into.byteLength);
      into.fill(5);
      size.setU32(0, 2);
    };
    const play = (planes, format) => {
      seen.push(format.channels, ...planes.map((plane) => plane.byteLength));
      assert.throws(() => planes[1].getI16(6), { code: 'bounds' });
    };
    assert.equal(api.transcode(read, play), 10);
    assert.deepEqual(seen, [8, 2, 6, 6]);
  },

  'a pointer to a typedef of void * is a handle, if nothing passes the typedef itself'({ api }) {
    const before = api.live();
    const codec = api.codec_new();
    assert.equal(api.live(), before + 1);
    codec.close();
    assert.equal(api.live(), before);
    assert.throws(() => api.codec_free(codec), { code: 'closed' });
  },

  "a callback's string outlives the callback, in bounded memory"(opened) {
    const answers = ['a', 'bé', 'a', null];
    const greet = (first) => opened.api.greet(first, () => 'four');
    assert.deepEqual([greet(() => answers.shift()), greet(() => answers.shift())], [134, 104]);
    assertBounded(opened, () => greet(() => 'again'));
  },

  'a struct takes arrays, and those that C writes are copied back'({ api, layouts, runtime }) {
    const job = { from: Float32Array.of(1, 2), to: new Float32Array(3), points: [{ x: 1, y: 2 }] };
    const { from, to, points } = job;
    api.job_run(job);
    assert.deepEqual([to, points], [Float32Array.of(2, 4, 0), [{ x: 3, y: 2 }]]);
    api.job_step(job);
    assert.deepEqual([job.from, job.from.buffer === from.buffer], [Float32Array.of(2), true]);
    assert.deepEqual([job.to === to, job.points === points, to[0]], [true, true, 1]);
    for (const [wrong, code] of [
      [{ to: new Int32Array(3) }, 'argument'],
      [{ room: 4 }, 'bounds'],
    ])
      assert.throws(() => api.job_run({ ...job, ...wrong }), {
        code,
        message: /job_run.*member "(to|room)"/,
      });
    const record = runtime.arena().allocate(layouts.job).record(layouts.job);
    assert.throws(() => Object.assign(record, { to }), {
      code: 'argument',
      message: /native segment/,
    });
  },

  'each of many structs gets its own arrays back'({ runtime, layouts }) {
    const step = runtime.bind('job_step', [c.inout(layouts.job)], c.void);
    const jobs = Array.from({ length: 50 }, (_, i) => ({
      from: Float32Array.of(i),
      to: new Float32Array(1),
      points: [],
    }));
    const outputs = jobs.map(({ to }) => to);
    step(jobs);
    assert.ok(jobs.every(({ to }, i) => to === outputs[i]));
  },

  "a struct result's buffer is a copy, unless it lives within a parameter"({ api }) {
    const list = api.list_new();
    const [copy, view] = [api.list_copy(list), api.list_view(list)];
    view.items.setI32(0, 7);
    assert.deepEqual([copy.items.getI32(0), api.list_copy(list).items.getI32(0)], [1, 7]);
    list.close();
    assert.throws(() => view.items.getI32(0), { code: 'closed' });
    assert.equal(api.span_sum(copy), 2);
  },

  'such a copy goes back to C as the pointer that it came from'({ api }) {
    const span = api.span_new();
    span.items.setI32(0, 3);
    assert.deepEqual([api.span_sum(span), span.items.getI32(4)], [4, 5]);
    api.span_free(span);
    assert.equal(api.live(), 0);
  },

  'a handle that goes on using another closes before it, in whichever order they were made'({
    api,
    runtime,
  }) {
    const [parser, other, words] = [api.parser_init(1), api.parser_init(1), api.list_new()];
    api.parser_use(parser, words);
    api.parser_use(other, null);
    assert.equal(api.parser_depth(parser), 3);
    api.list_free(words);
    assert.throws(() => api.parser_depth(parser), { code: 'closed' });
    assert.deepEqual([other.isAlive, api.live()], [true, 1]);

    const seen = [];
    runtime.scope((arena) => {
      arena.own(other);
      const later = arena.own(api.list_new(), (it) => [seen.push(api.live()), api.list_free(it)]);
      api.parser_use(other, later);
    });
    assert.deepEqual(seen, [0]);
  },

  'an array that C allocates may be counted by the result'(opened) {
    const { squares } = opened.api;
    assert.deepEqual(squares(4), [4, Uint8Array.of(0, 1, 4, 9)]);
    assert.deepEqual(squares(-1), [2 ** 32 - 1, null]);
    assertBounded(opened, () => squares(100));
  },

  "a member's size may be a rule over the members beside it"({ api, layouts, runtime }) {
    const { pixels } = api.picture_shown();
    assert.deepEqual([pixels.byteLength, pixels.getU8(5)], [6, 6]);

    const record = runtime.arena().allocate(layouts.picture).record(layouts.picture);
    Object.assign(record, { rows: 2, pitch: 2 });
    assert.equal(api.picture_last(record), -1);
    record.pixels = runtime.arena().copyIn(Uint8Array.of(1, 2, 3, 4, 5));
    assert.deepEqual([api.picture_last(record), record.rows, record.pixels.byteLength], [4, 2, 4]);
    const tooLarge = { code: 'bounds', message: /picture_last.*member "pixels"/ };
    record.pitch = 3;
    assert.throws(() => api.picture_last(record), tooLarge);
    record.rows = -1;
    assert.throws(() => record.pixels, { code: 'argument', message: /member "pixels"/ });

    const object = { rows: 2, pitch: 2, pixels: Uint8Array.of(1, 2, 3, 9) };
    assert.equal(api.picture_last(object), 9);
    assert.throws(() => api.picture_last({ ...object, pitch: 3 }), tooLarge);
    const heights = [200, 2, 2];
    const shifty = Object.defineProperty({ ...object }, 'rows', { get: () => heights.shift() });
    assert.throws(() => api.picture_last(shifty), tooLarge);
  },

  'a string member of a constant size has that many bytes, and needs no terminator'(opened) {
    const { chunk_first, chunk_last_byte } = opened.api;
    const segmentOf = (...bytes) => opened.runtime.arena().copyIn(Uint8Array.from(bytes));
    assert.deepEqual(chunk_first(), { fourcc: 'RIFF' });
    assert.deepEqual(
      ['fmt ', 'a\0\0b', segmentOf(1, 2, 3, 4), null].map((fourcc) => chunk_last_byte({ fourcc })),
      [32, 98, 4, -1],
    );
    for (const fourcc of ['fmt', segmentOf(1, 2, 0)])
      assert.throws(() => chunk_last_byte({ fourcc }), {
        code: 'bounds',
        message: /chunk_last_byte.*member "fourcc" has 3 bytes, but 4 are needed/,
      });
  },

  'two buffers may share one length, which the first sets'({ api }) {
    const xs = Float32Array.of(1, 2);
    assert.equal(api.plot_sum({ xs, ys: Float32Array.of(10, 20, 30) }), 22);
    assert.throws(() => api.plot_sum({ xs, ys: Float32Array.of(10) }), {
      code: 'bounds',
      message: /plot_sum.*member "ys" has 1 elements, but 2 are needed/,
    });
  },
};

for (const [way, open] of Object.entries(WAYS))
  for (const [name, check] of Object.entries(BEHAVIOURS))
    test(`${name} [${way}]`, async () => check(await open()));

test('every function is checked', () => assert.match(summary, / 0 assumed, 0 raw/));

test('a destructor may take the address of the pointer, if the command builds the module', async () => {
  folder.write({
    'frames.c': `#include <stdlib.h>
      #include <string.h>
      typedef struct frame frame;
      static int alive;
      int live(void) { return alive; }
      frame *frame_new(void) { return alive++, calloc(1, 4); }
      char *name_new(void) { return alive++, strdup("name"); }
      char **names_new(void) { return alive++, calloc(1, sizeof(char *)); }
      void frame_free(frame **it) { if (*it) alive--, free(*it), *it = NULL; }
      int any_free(void **it) { return alive -= !strcmp(*it, "name"), free(*it), 0; }
      void names_free(char **it) { alive -= !*it, free(it); }`,
    'frames.h':
      'typedef struct frame frame;\nframe *frame_new(void);\nvoid frame_free(frame **it);',
    'frames.notes': 'handle frame free frame_free',
    'results.notes': `handle frame free frame_free
      frame_new -> owned
      name_new -> owned free any_free
      names_new -> owned [] free names_free`,
  });
  for (const flags of [[], ['--', '-fno-lto']]) {
    const name = `frames${flags.length}`;
    folder.run(['build', 'frames.c', '--notes', 'results.notes', '-o', name, ...flags]);
    const api = await (await folder.import(`${name}.js`)).default();
    const frame = api.frame_new();
    assert.deepEqual([api.name_new(), api.names_new(), api.live()], ['name', [], 1]);
    frame.close();
    assert.equal(api.live(), 0);
  }
  folder.run(['build', 'frames.c', '-o', 'guessed']);
  assert.match(folder.read('guessed.notes'), /handle frame free frame_free.*frame_free\(raw it\)/s);
  folder.fails(['bind', 'frames.h', '--notes', 'frames.notes'], /takes the address of a pointer/);
});

test('a size may be a nested member, and a tag may choose among unnamed members', async () => {
  const { api, layouts, runtime } = await generated('idioms');
  assert.deepEqual(api.read_row({ channels: 0, frame: { width: 2n } }), Uint8Array.of(7, 7));
  assert.throws(() => api.read_row({ channels: 0, frame: { width: -1n } }), {
    code: 'bounds',
    message: /read_row.*"frame\.width"/,
  });
  assert.equal(api.sound_of().samples.byteLength, 12);
  assert.deepEqual(api.read_frames(runtime.arena().allocate(layouts.wave), 2), new Int16Array(0));
  assert.deepEqual(
    [api.label_of(1), api.label_of(0)],
    [
      { name: 'a', is_named: 1 },
      { code: -1, is_named: 0 },
    ],
  );
});

test('the types need no cast, and tell structs, enums and ids apart', () => {
  folder.write({
    'use.ts': `import open, { BOLD, ITALIC, SCALAR, type body_id, type parser_handle } from './idioms.js';
      const api = await open(undefined, { checks: { positive() {}, valid() {} } });
      export const total: number = api.each((value) => value);
      export const moved: [number, number, number] = api.pump(new Uint16Array(1), new Uint8Array(1), 0);
      export const packed: Uint8Array = api.pack(new Float64Array(1));
      export const parser: parser_handle = api.parser_init(1);
      const world = api.world_create();
      export const body: body_id = api.body_create({ world, mass: world.id.index });
      const event = api.event_of(SCALAR, BOLD | ITALIC);
      export const text: string | null | undefined = event.data.scalar?.value;
      api.event_size(event);
      api.event_size({ type: SCALAR, data: { scalar: { value: 'a' } } });
      api.walk({ text: (text) => text?.length ?? 0, name: () => 'a' });
      api.job_run({ from: new Float32Array(1), to: null, points: [{ x: 1, y: 2 }] });
      api.area({ x: 1, y: 2 });
      export const squares: Uint8Array | null = api.squares(2)[1];
      export const pixel: number | undefined = api.picture_shown()?.pixels?.getU8(0);
      // @ts-expect-error a point is no extent
      api.area(api.origin());
      // @ts-expect-error a body is no world
      api.world_index(body);
      // @ts-expect-error the enum has no such value
      api.event_of(7, BOLD);
      // @ts-expect-error the text is a string
      api.walk({ text: (text: number) => text });`,
    'by-hand.ts': `import { c, type Runtime } from 'memseg';
      declare const rt: Runtime;
      const world = c.id('world', c.i32, { free: 'destroy' });
      const parser = c.handle('parser', { layout: c.struct({ depth: c.i32 }) });
      const event = c.struct({ type: c.i32, data: c.when('type', { a: [1] }, c.union({ a: c.f64, b: c.u8 })) });
      const each = rt.bind('each', [c.function([c.i32, c.context], c.string), c.context], c.owned(world));
      export const id: number = each((value) => \`\${value}\`).id;
      export const used: number = rt.bind('pump', [c.cursor(c.in(c.void)), c.cursor(c.lengthOf(0))], c.void)(new Int8Array(1));
      export const depth: number = rt.bind('init', [c.outHandle(parser)], c.void)().record.depth;
      rt.bind('use', [c.within(world, 1), parser], c.void)(each(() => ''), rt.bind('init', [c.outHandle(parser)], c.void)());
      export const a: number | undefined = rt.bind('next', [], event)().data.a;`,
  });
  folder.typeCheck('use.ts', 'by-hand.ts');
});

/** Notes of the wrong shape, and what each is told. */
const WRONG = {
  'pump(next_in[*avail_in])': /array of addresses.*"cursor"/,
  'pack(cursor out[room])': /pointer to a pointer/,
  'pump(cursor next_out[4])': /as in "cursor next\[\*available\]"/,
  'bound(context n)': /cannot take "context"/,
  'read_frames(new out[w->absent])': /w\.absent, which is no integer member/,
  'read_row(new out[frames.width])': /names frames, which is no parameter/,
  'walk(new owned with)': /is const|needs a size/,
  'parser_init(new owned p)': /note "handle TYPE free FUNCTION"/,
  'handle body_id free live': /must take one id/,
  'handle world_id free world_destroy collected': /cannot be collected/,
  'wave { channels.x[3] }': /no member channels that is a struct or a union/,
  'event { data.scalar.value[type] }': /integer member of its own struct/,
  'event { data.number when absent == 1 }': /absent, which is no integer member/,
  'label { code when is_named == ABSENT }': /names ABSENT/,
  'handlers { name(borrowed self), user(0[1]) }': /cannot take "\(\.\.\.\)"/,
  'parser_use(words kept by p)': /must close first: "p within words"/,
  'list_free(it within it)': /cannot live within parameter 0/,
  'squares(out owned out[] length result)': /say "out\[result\]"/,
  'each(new user[result])': /names result/,
  'picture { pixels[rows * pixels] }': /integer member of its own struct/,
  'board { cells[rows * columns] }': /for bytes, say "in"/,
  'origin -> within 0': /names 0|cannot be this/,
};

test('a note of the wrong shape is an error with its line', () => {
  folder.write({ 'wrong.notes': Object.keys(WRONG).join('\n') });
  const { stderr } = folder.spawn(process.execPath, [
    folder.command,
    'bind',
    'idioms.h',
    '--notes',
    'wrong.notes',
  ]);
  for (const [i, [note, pattern]] of Object.entries(WRONG).entries())
    assert.match(
      stderr.match(new RegExp(`wrong\\.notes:${i + 1}: .*`))?.[0] ?? stderr,
      pattern,
      note,
    );
});

const settings = { toolchain: await findToolchain(), flags: [], folder: folder.path };
const options = { isSource: false, prototypes: [], name: 'unit' };
const readings = [await readUnit(settings, [join(folder.path, 'idioms.h')], options)];

function planOf(text) {
  const mistakes = new Mistakes();
  return new Plan(readings, parseNotes('my.notes', text, mistakes), true, mistakes);
}

test('the starter notes offer user data, cursors and arrays that C allocates', () => {
  const starter = starterNotes(planOf(''));
  assert.match(starter, /each\(visit\(context user\), context user\)/);
  assert.match(starter, /squares\(out owned out\[result\]\)/);
  assert.match(starter, /pump\(cursor next_in\[\*avail_in\], cursor next_out\[\*avail_out\]\)/);
});

test('these notes with one token changed generate a module that parses, or name their line', () => {
  const tokens = NOTES.match(/\w+|->|==|\S|\n/g);
  const words = [...new Set(tokens), 'raw', 'nullable', 'secret', 'consumed', 'async'];
  const outcomes = new Set();
  const change = (at, word, removed) => {
    try {
      const plan = planOf(tokens.toSpliced(at, removed, word).join(' '));
      const target = { start: 'attach', from: [] };
      transformSync(writeJavaScript(plan, target));
      transformSync(writeTypeScript(plan, target, verdictsOf(plan)), { loader: 'ts' });
      outcomes.add('taken');
    } catch (error) {
      if (!(error instanceof Failure && /^(my\.notes:\d+: .+\n?)+$/.test(error.message)))
        throw error;
      outcomes.add('refused');
    }
  };
  fc.assert(fc.property(fc.nat(tokens.length), fc.constantFrom(...words), fc.nat(1), change), {
    seed: Number(process.env.MEMSEG_SEED ?? 1),
    numRuns: Number(process.env.MEMSEG_ROUNDS ?? 200),
    unbiased: true,
  });
  assert.equal(outcomes.size, 2);
});
