// What bindings of fixtures/core/columns.c must do, whether they are declared by hand or generated.
import { Arena, Segment } from 'memseg';
import { assert, detach, throwsCode } from './index.js';

const bytesOf = (segment) => {
  assert.ok(segment instanceof Segment);
  return [...segment.copyOut()];
};

/** Each gets the functions, an open arena, and the layout of `pair`. */
export const columnChecks = {
  'a pointer to one segment or arena is an output, an input or both'(api, arena) {
    assert.deepEqual(bytesOf(api.make_one(arena)), [2, 2]);
    const opened = api.open_arena();
    assert.ok(opened instanceof Arena);
    opened.close();
    const array = Uint8Array.of(1, 2, 3);
    assert.deepEqual(
      [array, arena.allocate(5), null].map((it) => api.size_of(it)),
      [3, 5, 99],
    );
    api.drop_first(array).setU8(0, 9);
    assert.deepEqual([...array], [1, 9, 3]);
  },

  'a set of columns crosses in one call, in either direction'(api, arena) {
    const columns = api.make_many(arena, 3);
    assert.deepEqual(columns.map(bytesOf), [[1], [2, 2], [3, 3, 3]]);
    assert.equal(api.sum_firsts([...columns, Uint8Array.of(10), new ArrayBuffer(1)]), 16);
    assert.equal(api.sum_firsts([]), 0);
    const parts = [columns[2], Uint8Array.of(4, 5)];
    api.drop_firsts(parts);
    assert.deepEqual(parts.map(bytesOf), [[3, 3], [5]]);
    arena.reset();
    throwsCode('closed', () => columns[0].getU8(0));
    assert.equal(parts[1].getU8(0), 5);
  },

  'each of many parts of one buffer comes back as a part of the original'(api) {
    const array = Uint8Array.from({ length: 3000 }, (_, i) => i);
    const starts = Array.from({ length: 1000 }, (_, i) => (i * 7) % 2000);
    const parts = starts.map((start, i) => array.subarray(start, start + 2 + (i % 9)));
    api.drop_firsts(parts);
    assert.deepEqual(
      parts.map((it) => it.getU8(0)),
      starts.map((start) => array[start + 1]),
    );
  },

  'a struct holds segments, and null is the all-zero one'(api, arena) {
    const array = Uint8Array.of(1, 2);
    const native = arena.copyIn(Uint8Array.of(3)).asReadOnly();
    const { left, right, tag } = api.swapped({ left: array, right: native, tag: 1 });
    array[0] = 8;
    assert.deepEqual([bytesOf(left), left.isReadOnly, bytesOf(right), tag], [[3], true, [8, 2], 2]);
    const half = api.swapped({ left: null, right: native, tag: 0 });
    assert.deepEqual([half.right.isAlive, half.right.byteLength], [false, 0]);
    assert.deepEqual(bytesOf(api.swapped(half).right), [3]);
    assert.deepEqual(bytesOf(api.squeeze(array).data), [8, 2]);
  },

  "a struct's array holds segments, and an uninitialised one is closed"(api) {
    const { parts } = api.split(Uint8Array.of(1, 2, 3), 1);
    assert.deepEqual(
      [bytesOf(parts[0]), bytesOf(parts[1]), parts[2].isAlive],
      [[1], [2, 3], false],
    );
  },

  'a record takes only segments that outlast a call'(api, arena, pair) {
    const record = arena.allocate(pair).record(pair);
    const array = new Uint8Array(2);
    throwsCode('argument', () => (record.left = array), /member "left".*arena\.lend/);
    record.left = arena.lend(array);
    record.right = arena.copyIn(Uint8Array.of(5, 6));
    api.copy_across(record);
    assert.deepEqual(
      [[...array], bytesOf(record.right)],
      [
        [5, 6],
        [5, 6],
      ],
    );
    record.right = null;
    throwsCode('closed', () => api.copy_across(record));
  },

  'a member that points to segments is an array of them'(api, arena) {
    const batch = { parts: [Uint8Array.of(1, 2), arena.copyIn(Uint8Array.of(3, 4, 5))] };
    api.shorten_batch(batch);
    assert.deepEqual([batch.parts.map(bytesOf), batch.count], [[[2], [4, 5]], 2]);
    for (const parts of [new Uint8Array(32), arena.allocate(32, 8)])
      throwsCode('argument', () => api.shorten_batch({ parts }), /member "parts".*an array/);
  },

  "a table of C's has named columns, and goes back to C with its own pointer"(api) {
    const table = api.table_new(Uint8Array.of(1, 2));
    assert.deepEqual(
      table.columns.map(({ name, data }) => [name, bytesOf(data)]),
      [
        ['made', [3, 3, 3]],
        ['rest', [2]],
      ],
    );
    assert.deepEqual([bytesOf(api.column_at(0)), api.column_at(2)], [[3, 3, 3], null]);
    api.table_free(table);
    throwsCode('closed', () => table.columns[0].data.getU8(0));
    throwsCode('closed', () => api.table_free(table), /member "arena"/);
  },

  'a callback is lent segments, and answers with them'(api, arena) {
    const given = { left: Uint8Array.of(1), right: null, tag: 0 };
    let kept;
    const result = api.revised(given, (parts) => {
      kept = parts;
      assert.deepEqual([parts.length, bytesOf(parts.get(0))], [2, [1]]);
      parts.set(1, arena.allocate(4));
    });
    assert.equal(result.byteLength, 4);
    throwsCode('closed', () => kept.get(0));
    assert.equal(
      api.asked((right) => ({ left: null, right, tag: 0 }), new Uint8Array(6)),
      6,
    );
    throwsCode('argument', () => api.asked(() => given, result), /member "left"/);
  },

  'a bad item or member is named, and nothing stays lent or held'(api, arena) {
    const good = [Uint8Array.of(1), arena.allocate(1)];
    const gone = new Uint8Array(1);
    detach(gone.buffer);
    const other = api.open_arena();
    const stale = other.allocate(1);
    other.close();
    for (const [code, bad] of [
      ['argument', 4],
      ['argument', undefined],
      ['detached', gone],
      ['closed', stale],
    ]) {
      throwsCode(code, () => api.sum_firsts([...good, bad]), /parameter 0 of sum_firsts/);
      throwsCode(code, () => api.swapped({ left: good[0], right: bad, tag: 0 }), /member "right"/);
      throwsCode(code, () => api.shorten_batch({ parts: [...good, bad] }), /shorten_batch/);
    }
    for (const bad of [new Uint8Array(32), good[1], null])
      throwsCode('argument', () => api.sum_firsts(bad), /an array of segments/);
    throwsCode('argument', () => api.drop_firsts(Object.freeze([...good])), /can be changed/);
    throwsCode('closed', () => api.sum_firsts([...good, null]), /result of sum_firsts/);
    const late = api.open_arena();
    const closing = {
      left: good[0],
      right: late.allocate(1),
      get tag() {
        late.close();
        return 0;
      },
    };
    throwsCode('closed', () => api.swapped(closing), /member "right"/);
  },
};

/** Runs one of those, and asserts that it leaves no arena open or held. */
export function runColumnCheck(check, rt, api, pair) {
  const arena = rt.arena();
  check(api, arena, pair);
  arena.close();
  assert.deepEqual(rt.stats(), { liveBytes: 0, openArenas: 0 });
}
