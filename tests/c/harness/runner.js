// Runs the C tests under node:test, each in an instance of its own. The other half is target_wasm.c.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { c, Segment } from 'memseg';
import { buildDir, capture } from '../../../tools/lib/index.js';

const THROWN = new Error('test_throw, outside test_catch');
const NOT_RESIZABLE = new Error('this test needs resizable buffers');

async function start(open, { resizable = false } = {}) {
  const buffers = new Map();
  const imports = {
    test_import_buffer(size) {
      const buffer = new ArrayBuffer(size, resizable ? { maxByteLength: size } : undefined);
      // Not through arena.lend, whose own cleanup and arena would show in the tests' counts.
      const { storages } = rt._backend;
      const storage = storages.storageFor(
        storages.lend(Segment.of(buffer)._life.store),
        0,
        size,
      ).number;
      buffers.set(storage, buffer);
      return storage;
    },
    test_import_detach(storage) {
      structuredClone(null, { transfer: [buffers.get(storage)] });
    },
    test_import_shrink(storage, size) {
      if (!resizable) throw NOT_RESIZABLE;
      buffers.get(storage).resize(size);
    },
    test_import_catch(body, context) {
      try {
        rt.bind(() => call('call', body, context), [], c.void)();
        return false;
      } catch (error) {
        if (error === THROWN) return true;
        throw error;
      }
    },
    test_import_throw() {
      throw THROWN;
    },
    test_import_abort(message) {
      throw new Error(stringAt(message));
    },
  };
  const rt = await open({ test: imports });
  const { exports } = rt;
  const stringAt = rt.bind((address) => address, [c.pointer], c.string);
  const call = (name, ...args) =>
    (exports[`test_export_${name}`] ?? exports[`_test_export_${name}`])(...args);
  const nameOf = (_, index) => stringAt(call('name', index));
  return {
    names: () => Array.from({ length: call('count') }, nameOf),
    run: (index) => call('run', index),
  };
}

/** Ordinary buffers are the common case, so only a test that shrinks one gets resizable ones. */
async function runTest(open, index) {
  try {
    (await start(open)).run(index);
  } catch (error) {
    if (error !== NOT_RESIZABLE) throw error;
    (await start(open, { resizable: true })).run(index);
  }
}

async function nativeNames() {
  const args = ['--test-dir', buildDir('native'), '-L', '^identical$', '--show-only=json-v1'];
  return JSON.parse(await capture('ctest', args)).tests.map(({ name }) => name);
}

/**
 * Defines a test for each test of a module, and gives a list that their names join as they run.
 * `open(imports)` gives the Runtime of a new instance of it, with those added to its own imports.
 */
export async function defineEachTest(open) {
  const ran = [];
  const names = (await start(open)).names();
  assert.ok(names.length > 0);
  names.forEach((name, index) => {
    test(name, () => {
      ran.push(name);
      return runTest(open, index);
    });
  });
  return ran;
}

/** The same, and a test that compares them with the native preset's, whose memseg_tests is built. */
export async function defineTests(open) {
  const ran = await defineEachTest(open);
  test('Wasm ran the same list of tests as ctest runs natively', async () => {
    assert.deepEqual(ran.toSorted(), (await nativeNames()).toSorted());
  });
}
