// All that a test in tests/js imports besides the library. None of it is special to Node.
import * as memseg from 'memseg';
import { fixture, instantiate } from './fixtures.js';
import { assert, test } from './platform.js';
import { watchWay, ways } from './ways.js';

export * from './fixtures.js';
export * from './platform.js';
export { spawn } from './workers.js';

function checkError(error, code, pattern) {
  if (!(error instanceof memseg.SegmentError)) throw error;
  assert.equal(error.code, code, `expected ${code}, got "${error.message}"`);
  assert.ok(
    error.message.startsWith(`${code}: `),
    `"${error.message}" does not start with its code`,
  );
  if (pattern) assert.match(error.message, pattern);
  return error;
}

/** Asserts that `body` throws a SegmentError with this code and message, and gives the error. */
export function throwsCode(code, body, pattern) {
  try {
    body();
  } catch (error) {
    return checkError(error, code, pattern);
  }
  assert.fail(`expected ${code}, but nothing was thrown by ${body}`);
}

/** As `throwsCode`, for a promise or a function that returns one. */
export const rejectsCode = (code, promise, pattern) =>
  (typeof promise === 'function' ? promise() : promise).then(
    () => assert.fail(`expected ${code}, but the promise was fulfilled`),
    (error) => checkError(error, code, pattern),
  );

/** Asserts that `body` throws this very value. */
export const throwsSame = (value, body) => assert.throws(body, (error) => error === value);

/** A new runtime: the bundled core or a plain module, unless `fixture` names another. */
export async function openRuntime({ core, fixture: name, ...options }) {
  if (core) return memseg.load(name && (await fixture(`core/${name}`)), options);
  return memseg.attach(await instantiate(`plain/${name ?? 'basic'}`), options);
}

// Chromium allows 125 live memories, so the tests of a file share runtimes where they can.
const shared = new Map();

/**
 * `testEach(name, [options], (rt, { core, debug }) => {})`: one test on each back end, with debug
 * mode off and on. It fails if it leaves any bytes live.
 *
 * - `fixture`: the name of a C file in tests/js/fixtures, to use in place of the default modules.
 * - `core`, `debug`: true or false, to run only that half.
 * - `fresh`: use a runtime that no other test sees.
 * - `bothWays`: run printed and by the runner, and assert which ran. See ways.js for `onlyBinds`.
 */
export function testEach(name, ...rest) {
  const body = rest.pop();
  const options = rest[0] ?? {};
  const both = (key, ...values) => (options[key] === undefined ? values : [options[key]]);
  for (const core of both('core', true, false)) {
    for (const debug of both('debug', false, true)) {
      for (const way of options.bothWays ? ways : [undefined]) {
        const words = [core ? 'core' : 'attached', debug && 'debug', way].filter(Boolean);
        const kind = { core, debug, fixture: options.fixture };
        const { skip, timeout } = options;
        test(`${name} [${words.join(', ')}]`, { skip, timeout }, () =>
          run(body, kind, way, options),
        );
      }
    }
  }
}

async function run(body, kind, way, { fresh, onlyBinds }) {
  const key = JSON.stringify([kind, way]);
  let opened = !fresh && shared.get(key);
  if (!opened) {
    const watch = way && watchWay(way);
    opened = { watch, rt: await openRuntime({ ...kind, ...watch?.options }) };
  }
  // A test that fails may leave anything behind, so its runtime is not put back.
  if (!fresh) shared.delete(key);
  const { rt, watch } = opened;
  watch?.start();
  await body(rt, kind, watch);
  assert.equal(rt.stats().liveBytes, 0, 'the test left bytes live');
  watch?.check(onlyBinds);
  if (!fresh) shared.set(key, opened);
}
