// c.segment and c.arena in structs, in arrays and behind pointers, declared by hand.
import { c, Segment } from 'memseg';
import { onlyBinds, testCalls } from '../support/calls.js';
import { columnChecks, runColumnCheck } from '../support/columns.js';
import { assert, throwsCode } from '../support/index.js';

const columns = { fixture: 'columns', core: true };

const pair = c.struct({ left: c.segment, right: c.segment, tag: c.u32 });
const column = c.struct({ name: c.string, data: c.segment });
const table = c.struct({ arena: c.arena, columns: c.inout(column), count: c.lengthOf('columns') });
const batch = c.struct({ parts: c.inout(c.segment), count: c.lengthOf('parts') });
const trio = c.struct({ parts: c.sequence(c.segment, 3) });

const declarations = {
  open_arena: [[c.outValue(c.arena)], c.status],
  make_one: [[c.arena, c.outValue(c.segment)], c.status],
  make_many: [[c.arena, c.outArray(c.segment, (_, __, count) => count), c.u32], c.status],
  size_of: [[c.nullable(c.segment)], c.u32],
  drop_first: [[c.inoutValue(c.segment)], c.status],
  drop_firsts: [[c.inout(c.segment), c.lengthOf(0)], c.status],
  sum_firsts: [[c.in(c.segment), c.lengthOf(0), c.outValue(c.u32)], c.status],
  swapped: [[pair], pair],
  copy_across: [[c.record(pair)], c.status],
  split: [[c.segment, c.u32, c.outValue(trio)], c.status],
  squeeze: [[c.segment], c.struct({ tag: c.u8, data: c.segment }, { pack: 1 })],
  shorten_batch: [[c.inout(batch, { count: 1 })], c.status],
  table_new: [[c.segment, c.outValue(table)], c.status],
  table_free: [[table], c.status],
  column_at: [[c.u32], c.nullable(c.segment)],
  revised: [[pair, c.function([c.inout(c.segment), c.lengthOf(0)], c.void)], c.segment],
  asked: [[c.function([c.segment], pair), c.segment], c.u32],
};

const bindAll = (rt) =>
  Object.fromEntries(
    Object.entries(declarations).map(([name, it]) => [name, rt.bind(name, ...it)]),
  );

for (const [name, check] of Object.entries(columnChecks))
  testCalls(name, columns, (rt) => runColumnCheck(check, rt, bindAll(rt), pair));

testCalls(
  'an array of outputs needs only its length, and a waiting call sees them',
  columns,
  async (rt) => {
    const make = rt.bindAsync('make_many', [c.arena, c.out(c.segment), c.lengthOf(1)], c.status);
    const sum = rt.bindAsync('sum_firsts', ...declarations.sum_firsts);
    const arena = rt.arena();
    const [empty, nulls] = [new Array(2), [null, null, null]];
    const results = await Promise.all([make(arena, empty), make(arena, nulls), sum(nulls)]);
    assert.deepEqual([empty.map((it) => it.byteLength), results[2]], [[1, 2], 6]);
    arena.close();
  },
);

testCalls(
  'a call that finds no room for its outputs gives back what it has lent',
  columns,
  (rt) => {
    const make = rt.bind('make_many', ...declarations.make_many);
    const arena = rt.arena({ budget: 4 });
    throwsCode('memory', () => make(arena, 3), /result of make_many/);
    const types = [c.segment, c.u32, c.outArray(trio, 2 ** 25)];
    throwsCode('memory', () => rt.bind('split', types, c.status)(new Uint8Array(1), 0));
    arena.close();
    assert.equal(rt.stats().openArenas, 0);
  },
);

testCalls('a stored segment needs a module with the core', { core: false, ...onlyBinds }, (rt) => {
  throwsCode('unsupported', () => Segment.of(new ArrayBuffer(72)).get(pair, 0), /heap segment/);
  rt.scope((arena) =>
    throwsCode('unsupported', () => arena.allocate(pair).get(pair, 0), /linked with memseg/),
  );
});
