// Installs the package into an empty folder, offline and with no compiler on PATH.
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { capture, listFiles, root, which } from '../../../tools/lib/index.js';

const scratch = mkdtempSync(join(tmpdir(), 'memseg-npm-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function newFolder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

const bin = newFolder('bin');
symlinkSync(process.execPath, join(bin, 'node'));
for (const name of ['npm', 'git', 'sh', 'sed', 'basename', 'uname']) {
  symlinkSync(which(name), join(bin, name));
}

const env = {
  PATH: bin,
  npm_config_cache: newFolder('cache'),
  npm_config_offline: 'true',
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
  // Under a Git hook these name the real repository.
  GIT_DIR: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_WORK_TREE: undefined,
};

/** Runs a program in a folder, with only Node, npm, Git and what Git needs on PATH. */
export const bare = (cwd, command, ...args) => capture(command, args, { cwd, env });

/** Gives `{ path, files }` for a new tarball. */
export async function pack() {
  const report = await bare(root, 'npm', 'pack', '--json', '--pack-destination', scratch);
  const [{ filename, files }] = JSON.parse(report);
  return { path: join(scratch, filename), files: files.map(({ path }) => path) };
}

/** The URL of a new repository that holds the working tree, uncommitted changes too. */
export async function gitUrl() {
  const folder = newFolder('repository');
  for (const file of [...listFiles('.'), ...listFiles('host-js/dist')]) {
    cpSync(join(root, file), join(folder, file));
  }
  const settings = ['user.name=test', 'user.email=test@localhost', 'commit.gpgsign=false'];
  const git = (...args) => bare(folder, 'git', ...settings.flatMap((s) => ['-c', s]), ...args);
  await git('init');
  await git('add', '--all');
  await git('commit', '--message', 'test');
  return `git+${pathToFileURL(folder)}`;
}

/** A new project that depends on `source` and holds the files of ./consumer. */
export async function install(name, source) {
  const folder = newFolder(name);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await bare(folder, 'npm', 'install', source);
  cpSync(join(root, 'tests/package/npm/consumer'), folder, { recursive: true });
  return folder;
}
