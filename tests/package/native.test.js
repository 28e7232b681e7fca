import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { capture, llvm, root } from '../../tools/lib/index.js';
import { buildProject, cmake, install, project, scratch } from './consume.js';

const source = join(project('native'), 'consumer.c');

async function assertRuns(folder, env) {
  assert.equal(await capture(join(folder, 'consumer'), [], { env }), '42 closed\n');
}

for (const [kind, shared] of Object.entries({ static: 'OFF', shared: 'ON' })) {
  const prefix = await install(`-DBUILD_SHARED_LIBS=${shared}`);
  const found = `-DCMAKE_PREFIX_PATH=${prefix}`;

  test(`a C project links the installed ${kind} library through find_package`, async () => {
    const folder = await buildProject(project('native'), '-DROUTE=find_package', found);
    await assertRuns(folder);
    const dynamic = await capture('readelf', ['--dynamic', join(folder, 'consumer')]);
    const needed = dynamic.match(/libmemseg[^\]]*/)?.[0];
    assert.equal(needed, kind === 'shared' ? 'libmemseg.so.0' : undefined);
  });

  test(`a C++ project links the installed ${kind} library, with no warning`, async () => {
    await assertRuns(await buildProject(project('cpp'), found));
  });

  test(`pkg-config gives the flags for the installed ${kind} library`, async () => {
    const env = { PKG_CONFIG_PATH: `${prefix}/lib/pkgconfig`, LD_LIBRARY_PATH: `${prefix}/lib` };
    const flags = await capture('pkg-config', ['--cflags', '--libs', 'memseg'], { env });
    await capture('gcc', [source, '-o', join(scratch, 'consumer'), ...flags.trim().split(/\s+/)]);
    await assertRuns(scratch, env);
  });
}

test('FetchContent builds the library from an archive', async () => {
  const archive = join(scratch, 'memseg.tar');
  await cmake('-E', 'tar', 'cf', archive, 'CMakeLists.txt', 'cmake', 'include', 'src', 'wasm');
  await assertRuns(
    await buildProject(project('native'), '-DROUTE=FetchContent', `-DFROM=${archive}`),
  );
});

test('as a subdirectory it builds only the library, sets no flags and installs nothing', async () => {
  const options = [`-DFROM=${root}`, '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON'];
  const folder = await buildProject(project('native'), ...options);
  await assertRuns(folder);

  const commands = JSON.parse(readFileSync(join(folder, 'compile_commands.json'), 'utf8'));
  const others = commands.filter(({ file }) => !file.startsWith(join(root, 'src/')));
  assert.deepEqual(
    others.map(({ file }) => file),
    [source],
  );
  assert.doesNotMatch(others[0].command, / -(W|O|f|m|std|D)/);
  assert.doesNotMatch(readFileSync(join(folder, 'CMakeCache.txt'), 'utf8'), /^\w*NODE\w*:/m);

  await cmake('--install', folder, '--prefix', join(folder, 'prefix'));
  assert.ok(!existsSync(join(folder, 'prefix')));
});

test('the amalgamation builds alone under gcc and clang, with no warning', async () => {
  const folder = join(scratch, 'amalgamation');
  await capture(process.execPath, ['tools/amalgamate.js', folder]);
  const flags = ['-std=c11', '-Wall', '-Wextra', '-Wconversion', '-Werror', '-pthread'];
  for (const compiler of ['gcc', llvm('clang')]) {
    const args = [...flags, '-DAMALGAMATED', '-I.', source, 'memseg.c', '-o', 'consumer'];
    await capture(compiler, args, { cwd: folder });
    await assertRuns(folder);
  }
});
