// The test runner, assertions, files and workers, the same in every engine.

/** True in Deno and Bun as well, which have Node's modules and get the library's entry for Node. */
export const inNode = typeof process === 'object' && !!process.versions?.node;

function findEngine() {
  if (inNode) return ['deno', 'bun', 'node'].find((name) => process.versions[name]);
  if (navigator.userAgent.includes('Firefox/')) return 'firefox';
  return navigator.userAgent.includes('Chrome/') ? 'chromium' : 'webkit';
}

/** 'node', 'deno', 'bun', 'chromium', 'firefox' or 'webkit'. */
export const engine = findEngine();

/** Whether this run may make code from text. In a browser, trying would file a policy report. */
export const canCompile = inNode
  ? !process.execArgv.includes('--disallow-code-generation-from-strings')
  : location.search === '?eval';

/** `test(name, [{ skip, timeout }], body)`. There are no subtests and no hooks. */
export const { test } = await import(engine === 'node' ? 'node:test' : './runner.js');

// Deno's node:assert takes -0 for 0, so only Node uses its own.
const { ok, equal, notEqual, deepEqual, notDeepEqual, match, throws, rejects, fail } = await import(
  engine === 'node' ? 'node:assert/strict' : './assert.js'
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
