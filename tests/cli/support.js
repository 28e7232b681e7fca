// Running the command in a folder of its own. That is inside the checkout, where `memseg` resolves.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildDir, npmBin, root } from '../../tools/lib/index.js';

export const SHOP = ['shop.c', '--header', 'shop.h', '--notes', 'shop.notes'];
export const THREADS = ['--threads', '--max-memory', '16777216'];

export class Folder {
  #imports = 0;

  /** `command` is the script to run. */
  constructor(path, command = join(root, 'cli/memseg.js')) {
    Object.assign(this, { path, command });
  }

  /** A new folder that holds these files, and those of ./shop. */
  static with(name, files = {}) {
    const folder = new Folder(buildDir('cli', name));
    rmSync(folder.path, { recursive: true, force: true });
    cpSync(join(root, 'tests/cli/shop'), folder.path, { recursive: true });
    return folder.write(files);
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.path, name)), { recursive: true });
      writeFileSync(join(this.path, name), content);
    }
    return this;
  }

  read(name, encoding = 'utf8') {
    return readFileSync(join(this.path, name), encoding);
  }

  spawn(command, args, env) {
    return spawnSync(command, args, {
      cwd: this.path,
      encoding: 'utf8',
      env: { ...process.env, ...env },
    });
  }

  /** Runs the command, which must succeed, and gives what it printed. */
  run(args, env) {
    const { status, stdout, stderr } = this.spawn(process.execPath, [this.command, ...args], env);
    assert.equal(status, 0, stderr);
    return stdout;
  }

  /** Runs the command, which must fail with one message and no stack trace. */
  fails(args, pattern, env) {
    const { status, stderr } = this.spawn(process.execPath, [this.command, ...args], env);
    assert.equal(status, 1, `${args.join(' ')} did not fail`);
    assert.match(stderr, /^memseg: /);
    assert.match(stderr, pattern);
    assert.ok(!/\n\s+at /.test(stderr) && stderr.trim().split('\n').length <= 3, stderr);
  }

  import(name) {
    return import(`${pathToFileURL(join(this.path, name))}?${this.#imports++}`);
  }

  /** Asserts that these files pass strict TypeScript, and that their own types can be written. */
  typeCheck(...files) {
    const options = ['--ignoreConfig', '--strict', '--module', 'nodenext', '--target', 'es2022'];
    const { stdout, status } = this.spawn(npmBin('tsc'), [
      ...options,
      '--declaration',
      '--emitDeclarationOnly',
      '--outDir',
      'declared',
      '--rootDir',
      '.',
      ...files,
    ]);
    assert.deepEqual([stdout, status], ['', 0]);
  }
}
