// mseg_segment and mseg_arena wherever they appear in a header.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as esbuild from 'esbuild';
import { runtimeOf, statusOf } from 'memseg';
import { root } from '../../tools/lib/index.js';
import { columnChecks, runColumnCheck } from '../js/support/columns.js';
import { Folder } from './support.js';

const fixture = (name) => readFileSync(join(root, 'tests/js/fixtures', name), 'utf8');

const folder = Folder.with('segments', {
  'fixture.h': fixture('fixture.h'),
  'columns.c': fixture('core/columns.c'),
  'columns.notes': `
    column { borrowed name }
    table { columns[count] }
    batch { parts[count] }
    make_many(new columns[count])
    size_of(nullable segment)
    drop_first(inout segment)
    drop_firsts(parts[count])
    sum_firsts(parts[count], out sum)
    copy_across(borrowed given)
    split(out out)
    shorten_batch(given[1])
    table_new(out out)
    revised(revise(parts[count]))
  `,
  'plain.c': `
    #include <memseg/memseg.h>
    #define ERR_SYNTAX MSEG_USER_STATUS(1)
    mseg_status parse(void) { return ERR_SYNTAX; }
    mseg_segment latest;
    mseg_status zeros(mseg_arena arena, size_t count, mseg_segment *values) {
      MSEG_TRY(mseg_allocate(arena, count, 1, values));
      latest = *values;
      return MSEG_OK;
    }
    size_t clear(mseg_segment *columns, size_t count) { memset(columns, 0, count * sizeof *columns); return count; }
    size_t last_size(const mseg_segment *columns, size_t count) { return mseg_size(columns[count - 1]); }
    size_t second_size(const mseg_segment two[2]) { return mseg_size(two[1]); }
    /** @memseg items[count] */
    size_t last_item(const mseg_segment *const *items, size_t count) { return mseg_size(*items[count - 1]); }
    size_t ask(void (*give)(mseg_segment *out)) { mseg_segment it = {0}; give(&it); return mseg_size(it); }
  `,
  'use.ts': `
    import { type Arena, c, type Runtime, type Segment } from 'memseg';
    import open, { type pair } from './columns.js';
    declare const arena: Arena, rt: Runtime;
    const api = await open();
    const one: Segment = api.make_one(arena);
    const many: Segment[] = api.make_many(arena, 2);
    const sum: number = api.sum_firsts([one, new Uint8Array(1), ...many]);
    const both: pair = api.swapped({ left: new Uint8Array(1), right: null, tag: sum });
    const table = api.table_new(both.left);
    const data: Segment | undefined = table.columns?.[0].data;
    api.table_free(table);
    api.shorten_batch({ parts: [one, new Uint8Array(2)] });
    api.revised(both, (parts) => parts.set(1, parts.get(0)));
    const found: Segment | null = api.column_at(api.size_of(null));
    // @ts-expect-error: one buffer is no array of segments
    api.sum_firsts(new Uint8Array(32));
    // @ts-expect-error: C's private members are hidden
    both.left.address_;

    const column = c.struct({ data: c.segment, owner: c.arena });
    const get = rt.bind('get', [c.in(c.segment), c.outValue(column), c.outArray(c.segment, 2)], c.nullable(c.segment));
    const got: [Segment | null, { data: Segment; owner: Arena }, Segment[]] = get([one]);
    // @ts-expect-error: the same, declared by hand
    get(one);
  `,
});

const summary = folder.run(['build', 'columns.c', '--notes', 'columns.notes']);
const columns = await folder.import('columns.js');
const api = await columns.default();

for (const [name, check] of Object.entries(columnChecks))
  test(name, () => runColumnCheck(check, runtimeOf(api), api, columns.pair));

test("the types say Segment, and show none of C's private members", () => {
  folder.typeCheck('use.ts');
  assert.doesNotMatch(folder.read('columns.d.ts') + folder.read('columns.js'), /\bkey_\b/);
});

test('a module that passes segments only by value ships no code for members or arrays', async () => {
  folder.write({ 'value.h': '#include <memseg/memseg.h>\nmseg_segment same(mseg_segment it);' });
  folder.run(['bind', 'value.h']);
  const shipsMembers = async (name) => {
    const options = { entryPoints: [join(folder.path, name)], bundle: true, format: 'esm' };
    const [{ text }] = (await esbuild.build({ ...options, write: false })).outputFiles;
    return [/function coreLayout\b/, /function takeValues\b/].map((it) => it.test(text));
  };
  assert.deepEqual(await shipsMembers('columns.js'), [true, true]);
  assert.deepEqual(await shipsMembers('value.js'), [false, false]);
});

test('a segment in a union with no tag is left as bytes', () => {
  assert.equal(`${columns.either.inner.segment}`, '[32]u8');
  assert.doesNotMatch(summary, /make_one|open_arena|swapped|column_at/);
});

test('with no notes, a pointer that may be an array is refused or reported', async () => {
  const printed = folder.run(['build', 'plain.c']);
  const { default: open, ERR_SYNTAX } = await folder.import('plain.js');
  const plain = await open();
  assert.throws(plain.parse, (error) => statusOf(error) === ERR_SYNTAX);
  assert.match(printed, /zeros.*values is one element/);
  assert.match(folder.read('plain.notes'), /clear\(columns\[count\]\)/);
  const [one, three] = [new Uint8Array(1), new Uint8Array(3)];
  assert.throws(() => plain.clear(2), {
    code: 'bounds',
    message: /"clear\(columns\[count\]\)" if it is that length, or "clear\(out columns\)"/,
  });
  assert.throws(() => plain.last_size(one, 2), { message: /"last_size\(in columns\)"/ });
  assert.deepEqual(
    [plain.last_size(one, 1), plain.second_size([one, three]), plain.last_item([one, three])],
    [1, 3, 3],
  );
  assert.throws(() => plain.second_size([one]), { code: 'bounds' });
  runtimeOf(plain).scope((arena) => {
    assert.deepEqual([plain.zeros(arena, 5).byteLength, plain.latest.byteLength], [5, 5]);
    assert.equal(
      plain.ask((out) => out.set(0, arena.allocate(4))),
      4,
    );
  });
});
