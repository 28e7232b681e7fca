// Building the small projects in this folder, outside the checkout, as a user would.
import { mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, run } from '../../tools/lib/index.js';

export const scratch = mkdtempSync(join(tmpdir(), 'memseg-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const project = (name) => join(root, 'tests/package', name);

export const cmake = (...args) => run('cmake', args, { quiet: true });

/** Configures a project in a new folder, and gives that folder. */
export async function configureProject(source, ...options) {
  const folder = mkdtempSync(join(scratch, 'build-'));
  await cmake('-S', source, '-B', folder, '-G', 'Ninja', ...options);
  return folder;
}

export async function buildProject(source, ...options) {
  const folder = await configureProject(source, ...options);
  await cmake('--build', folder);
  return folder;
}

/** Installs memseg, then moves the prefix and removes the build, so that nothing can rely on them. */
export async function install(...options) {
  const quick = [
    '-DMEMSEG_DEVELOPER=OFF',
    '-DCMAKE_BUILD_TYPE=Debug',
    '-DCMAKE_INSTALL_LIBDIR=lib',
  ];
  const folder = await buildProject(root, ...quick, ...options);
  await cmake('--install', folder, '--prefix', join(folder, 'prefix'));
  renameSync(join(folder, 'prefix'), `${folder}-prefix`);
  rmSync(folder, { recursive: true });
  return `${folder}-prefix`;
}
