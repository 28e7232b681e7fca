// Each library is built in a folder of its own, in a project that has installed the packed package.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { npmBin } from '../../tools/lib/index.js';
import { Folder } from '../cli/support.js';
import { install, pack } from '../package/npm/install.js';

/** The suite installs the package once for all the files. */
const project = process.env.MEMSEG_PROJECT ?? (await install('libraries', (await pack()).path));

export const installed = join(project, 'node_modules/memseg');

export const { attach, runtimeOf, wasmHook } = await import(
  join(installed, 'host-js/dist/node/index.js')
);

export function assertClosed(...uses) {
  for (const use of uses) assert.throws(use, { code: 'closed' }, `${use}`);
}

export class Project extends Folder {
  constructor(name) {
    super(join(project, name), join(project, 'node_modules/.bin/memseg'));
    mkdirSync(this.path);
  }

  compile(...args) {
    const options = ['--ignoreConfig', '--strict', '--module', 'nodenext', '--target', 'es2022'];
    const { stdout, status } = this.spawn(npmBin('tsc'), [...options, ...args]);
    assert.deepEqual([stdout, status], ['', 0]);
  }

  /**
   * Makes a debug build that must pass --strict, and a wrapper that must compile under strict tsc.
   * Gives the wrapper's exports.
   */
  wrap(name, { sources, header, notes, wrapper, flags = [] }) {
    this.write({ [`${name}.notes`]: notes, [`${name}.ts`]: wrapper });
    const options = ['--notes', `${name}.notes`, '--strict', '--debug', '-o', `lib/${name}`];
    this.run(['build', ...sources, '--header', header, ...options, '--', ...flags]);
    this.compile(`${name}.ts`);
    return this.import(`${name}.js`);
  }

  /** Opens a debug build, in which anything that is reported fails the test. */
  async openDebug(t, name, options) {
    const reports = [];
    t.after(() => assert.deepEqual(reports, []));
    const { default: open } = await this.import(`lib/${name}.js`);
    return open(undefined, { ...options, onReport: (error) => reports.push(error) });
  }
}
