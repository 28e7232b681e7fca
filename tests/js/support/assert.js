// The part of node:assert/strict that the tests use, for the other engines.

function show(value) {
  const plain = (_, part) => {
    if (typeof part === 'bigint') return `${part}n`;
    return ArrayBuffer.isView(part) && part.length ? [...part] : part;
  };
  const text = typeof value === 'object' || typeof value === 'string';
  return (text ? JSON.stringify(value, plain) : String(value)).slice(0, 400);
}

function isSame(a, b) {
  if (Object.is(a, b)) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if (a instanceof Map || a instanceof Set) return isSame([...a], [...b]);
  if (a instanceof Error) return String(a) === String(b);
  if (a instanceof DataView) return isSame(bytesOf(a), bytesOf(b));
  if (ArrayBuffer.isView(a)) return a.length === b.length && a.every((x, i) => Object.is(x, b[i]));
  if (/ArrayBuffer\]$/.test(Object.prototype.toString.call(a))) {
    return isSame(new Uint8Array(a), new Uint8Array(b));
  }
  if (Array.isArray(a) && a.length !== b.length) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && isSame(a[key], b[key]))
  );
}

const bytesOf = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

function isExpected(error, expected) {
  if (expected === undefined) return true;
  if (expected instanceof RegExp) return expected.test(String(error));
  if (expected === Error || expected.prototype instanceof Error) return error instanceof expected;
  if (typeof expected === 'function') return expected(error) === true;
  const keys = [
    ...Object.keys(expected),
    ...(expected instanceof Error ? ['name', 'message'] : []),
  ];
  return keys.every((key) =>
    expected[key] instanceof RegExp
      ? expected[key].test(error?.[key])
      : isSame(error?.[key], expected[key]),
  );
}

export function fail(message = 'failed') {
  throw new Error(message);
}

export function ok(value, message) {
  if (!value) fail(message ?? `expected a true value, got ${show(value)}`);
}

const comparison = (holds, word) => (actual, expected, message) => {
  if (holds(actual, expected)) return;
  fail(`${message ?? 'expected'}: ${show(actual)} ${word} ${show(expected)}`);
};

export const equal = comparison(Object.is, 'to be');
export const notEqual = comparison((a, b) => !Object.is(a, b), 'not to be');
export const deepEqual = comparison(isSame, 'to equal');
export const notDeepEqual = comparison((a, b) => !isSame(a, b), 'not to equal');

export function match(text, pattern, message) {
  ok(typeof text === 'string' && pattern.test(text), message ?? `${show(text)} lacks ${pattern}`);
}

export function throws(body, expected, message) {
  try {
    body();
  } catch (error) {
    return ok(isExpected(error, expected), `${message ?? 'wrong exception'}: ${error}`);
  }
  fail(message ?? 'expected an exception');
}

export async function rejects(promise, expected, message) {
  await (typeof promise === 'function' ? promise() : promise).then(
    () => fail(message ?? 'expected a rejection'),
    (error) => ok(isExpected(error, expected), `${message ?? 'wrong rejection'}: ${error}`),
  );
}
