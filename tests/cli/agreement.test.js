// What the command generates from a random header must agree with the same declarations, written by hand
// and given to the runner.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { attach } from 'memseg';
import { checkVariety, play, randomCalls, SEED } from '../js/node/play.js';
import { chooser, randomDeclaration } from '../js/node/random-calls.js';
import { Header } from '../js/node/random-header.js';
import { instantiate } from '../js/support/index.js';
import { Folder } from './support.js';

const header = new Header();
const cases = fc
  .sample(fc.gen(), { seed: SEED, numRuns: 300, unbiased: true })
  .map((generate, i) => {
    const choose = chooser(generate, true);
    const declaration = randomDeclaration(choose);
    const [name, isAsync, debug] = [`f${i}`, choose.chance(4), choose.chance(4)];
    declaration.spell(name, Object.assign(header, { isAsync }));
    return { name, isAsync, debug, declaration, calls: randomCalls(choose, declaration) };
  });

const folder = Folder.with('agreement', {
  'random.h': header.lines.join('\n'),
  'random.notes': header.notes.join('\n'),
});
folder.run(['bind', 'random.h', '--notes', 'random.notes']);
const { openSync } = await folder.import('random.js');

async function logOf({ name, isAsync, debug, declaration, calls }, isGenerated) {
  const exports = { ...(await instantiate('plain/calls')).exports };
  const rt = attach(exports, { debug, compiler: null });
  function bindTo(inC) {
    exports[name] = inC;
    if (isGenerated) return openSync(rt)[name];
    return rt[isAsync ? 'bindAsync' : 'bind'](name, declaration.parameters, declaration.result);
  }
  return play(rt, declaration, calls, bindTo, isAsync);
}

test('a generated module and the runner agree, also in debug mode and with promises', async (t) => {
  const logs = [];
  for (const [i, it] of cases.entries()) {
    logs.push(await logOf(it, false));
    assert.deepEqual(await logOf(it, true), logs.at(-1), header.notes[i]);
  }
  checkVariety(t, logs);
});
