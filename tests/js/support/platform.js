// The test runner, assertions, files and workers, the same in Node and in a browser.

export const inNode = typeof process === 'object' && !!process.versions?.node;

/** Whether this run may make code from text. In a browser, trying would file a policy report. */
export const canCompile = inNode
  ? !process.execArgv.includes('--disallow-code-generation-from-strings')
  : location.search === '?eval';

/** `test(name, [{ skip, timeout }], body)`. There are no subtests and no hooks. */
export const { test } = await import(inNode ? 'node:test' : './browser-runner.js');

const { ok, equal, notEqual, deepEqual, notDeepEqual, match, throws, rejects, fail } = await import(
  inNode ? 'node:assert/strict' : './browser-assert.js'
);
export const assert = {
  ok,
  equal,
  notEqual,
  deepEqual,
  notDeepEqual,
  match,
  throws,
  rejects,
  fail,
};

/** The URL of a file, given its path from the root of the checkout. */
export const fileUrl = (path) => new URL(`../../../${path}`, import.meta.url);

/** The bytes of a file, given its path from the root of the checkout. */
export async function readBytes(path) {
  const url = fileUrl(path);
  if (inNode) return new Uint8Array(await (await import('node:fs/promises')).readFile(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status}: ${url}`);
  return new Uint8Array(await response.arrayBuffer());
}

export const readText = async (path) => new TextDecoder().decode(await readBytes(path));

/** Detaches a buffer in the one way that Node 20 has. */
export const detach = (buffer) => structuredClone(buffer, { transfer: [buffer] });
