// examples/columns: its own tests through `memseg test`, its two programs, and the memory that they take.
import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { runtimeOf } from 'memseg';
import { buildDir, root } from '../../tools/lib/index.js';
import { Folder } from '../cli/support.js';

const folder = Folder.with('example-columns');
cpSync(join(root, 'examples/columns'), folder.path, { recursive: true });
after(() => rmSync(join(folder.path, 'large.csv'), { force: true }));

/** The arguments of the command that a file's head tells its reader to run. */
const commandIn = (file) => /npx memseg ([^*\n]*\w)/.exec(folder.read(file))[1].split(' ');

folder.run([...commandIn('main.js'), '--strict']);
const { default: open } = await folder.import('out/columns.js');
const native = buildDir('native', 'examples/columns/columns');

test('its own tests pass natively and in Wasm', () => {
  assert.equal(folder.run(commandIn('columns_test.c')).match(/^ok /gm).length, 5);
});

test('both programs print the same sums, and the same line and problem for bad input', () => {
  folder.write({
    'good.csv': '\ufeffcity,n,sum\r\nTromsø,1,2.5\r\n"Oslo, N",2,1\r\nTromsø,3,-0.25\r\n',
    'bad.csv': 'city,n,sum\nOslo,1,2\nOslo,one,2\n',
  });
  for (const [command, ...first] of [[native], [process.execPath, 'main.js']]) {
    const run = (...args) => {
      const { status, stdout, stderr } = folder.spawn(command, [...first, ...args]);
      return `${status} ${stdout}${stderr}`;
    };
    assert.equal(run('good.csv', 'tir'), '0 Tromsø\t2\t2.25\nOslo, N\t1\t1.00\n');
    assert.equal(run('bad.csv', 'tir'), '1 line 3: a field is not a number of its type\n');
    assert.match(run('good.csv', 'trt'), /^1 the types must be/);
    assert.match(run('missing.csv', 'tir'), /^1 .*no such file/i);
    assert.match(run(), /^2 usage: /);
  }
});

const TYPES = 'tiitr';
const CITIES = 500;

/** About a million bytes, in which each city has 50 rows, whose amounts come to 637.5. */
const rows = Array.from(
  { length: 50 * CITIES },
  (_, i) =>
    `city ${i % CITIES},${1e9 + i},${i % 977},product ${i % 89},${Math.floor(i / CITIES) / 2 + 0.5}\n`,
).join('');

for (const megabytes of [10, 100]) {
  test(`${megabytes} MB take at most twice the memory of their columns`, async (t) => {
    const copies = Math.ceil((megabytes * 1e6) / rows.length);
    const csv = Buffer.from(`city,id,units,product,amount\n${rows.repeat(copies)}`);
    const engine = await open();
    const rt = runtimeOf(engine);
    const size = rt.scope((arena) => {
      const table = engine.read_columns(arena, csv, TYPES, new Uint32Array(1));
      const { sums } = engine.group_by(arena, table[0], table[4]);
      assert.deepEqual(sums.copyOut(Float64Array), new Float64Array(CITIES).fill(637.5 * copies));
      return table.reduce((sum, { values }) => sum + values.byteLength, 0);
    });
    assert.deepEqual(rt.stats(), { liveBytes: 0, openArenas: 0 });
    // A module's memory never shrinks, so its size is its peak.
    const ratio = rt.exports.memory.buffer.byteLength / size;
    t.diagnostic(`Wasm took ${ratio.toFixed(2)} times ${size} bytes of columns`);
    assert.ok(ratio <= 2, `${ratio} times`);

    // The limit covers all writable memory but the stack, and so not the mapped file.
    const limited = ['-c', 'ulimit -d "$1" && exec "$2" large.csv "$3"', 'sh'];
    const { stdout, stderr } = folder
      .write({ 'large.csv': csv })
      .spawn('sh', [...limited, `${Math.floor((2 * size) / 1024)}`, native, TYPES]);
    assert.equal(stderr, '');
    assert.ok(stdout.endsWith(`city 499\t${50 * copies}\t${(637.5 * copies).toFixed(2)}\n`));
  });
}
