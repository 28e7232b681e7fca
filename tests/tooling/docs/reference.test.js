import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  cReference,
  homeOf,
  page,
  publicNames,
  readHeaders,
} from '../../../tools/api/c-reference.js';
import { root } from '../../../tools/lib/index.js';
import { undefinedIn } from './entries.js';
import { pages } from './pages.js';

test('a header explains every public C name, and the index of the headers is current', () => {
  const [names, headers] = [publicNames(), readHeaders()];
  assert.ok(names.includes('mseg_get_f64_at'));
  assert.deepEqual(
    names.filter((name) => !homeOf(name, headers)),
    [],
  );
  assert.equal(readFileSync(page, 'utf8'), cReference(), 'run `npm run api`');
});

test('a C name with no comment, or that a comment only mentions, is not explained', () => {
  const text = `/* See mseg_mentioned, and mseg_get_NAME. */
MSEG_API void mseg_explained(void);

MSEG_API void mseg_bare(void);`;
  const names = ['explained', 'get_u8', 'mentioned', 'bare', 'set_u8', 'get_u8_at'];
  assert.deepEqual(
    names.filter((name) => homeOf(`mseg_${name}`, [{ text }])),
    ['explained', 'get_u8'],
  );
});

/** The exports, and as `Owner.member` the members of those that a program uses directly. */
function publicJsNames() {
  const record = readFileSync(join(root, 'tests/package/api/js.txt'), 'utf8');
  const exports = record.match(/(?<=^export ).*/gm);
  const member =
    /^(?:class|type) (\w+)(?:<[^{]*?>| extends \w+)? \{ (?:(?:get|readonly|static|private) )*(\[[\w.]+\]|\w+)/gm;
  // The members of these only carry types for TypeScript, or are private.
  const opaque = ['ArrayType', 'Declared', 'Ticket'];
  const members = [...record.matchAll(member)]
    .filter(([, owner]) => exports.includes(owner) && !opaque.includes(owner))
    .filter(([, , name]) => name !== 'constructor')
    .map(([, owner, name]) => `${owner}.${name}`);
  return [...new Set([...exports, ...members])];
}

const reference = pages.filter(({ path }) => path.startsWith('docs/reference/js-'));

test('every public JS name has an entry in the reference', async () => {
  const { atomics } = await import('memseg');
  const members = [...publicJsNames(), ...Object.keys(atomics).map((name) => `atomics.${name}`)];
  for (const name of ['c.in', 'Segment.get', 'Path.get', 'Handle.close', 'ArenaOptions.budget']) {
    assert.ok(members.includes(name), name);
  }
  // A class or a namespace is defined by the entries of its members.
  const names = members.filter((name) => !members.some((other) => other.startsWith(`${name}.`)));
  assert.deepEqual(undefinedIn(reference, names), []);
});

test("a JS name has no entry where it is only mentioned, or is another class's member", () => {
  const mentioned = ['Arena.get', 'Segment.close', 'c.get', 'get', 'bounds.x', 'Segment.toJSON'];
  assert.deepEqual(undefinedIn(reference, mentioned), mentioned);
  const without = reference.map((it) => ({
    ...it,
    prose: it.prose.replace(/^\| `get\(layout.*\n/m, ''),
  }));
  assert.deepEqual(undefinedIn(without, ['Segment.get', 'Path.get']), ['Segment.get']);
});
