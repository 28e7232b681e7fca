// Running a script in Deno or Bun, kept off the network.
import { join } from 'node:path';
import { enginePath } from './needs.js';
import { root, run } from './run.js';

const caches = join(root, 'build/engines');

const engines = {
  deno: {
    args: ['run', '--no-lock', '--no-prompt', '--cached-only', '-R', '-W', '-E'],
    env: { DENO_NO_UPDATE_CHECK: '1', DENO_DIR: join(caches, 'deno') },
  },
  bun: {
    args: ['--no-install'],
    env: { DO_NOT_TRACK: '1', BUN_RUNTIME_TRANSPILER_CACHE_PATH: join(caches, 'bun') },
  },
};

/** As `run`, for a script and its arguments in 'deno' or 'bun'. Needs 'engines'. */
export function runIn(name, script, options) {
  const { args, env } = engines[name];
  return run(enginePath(name), [...args, ...script], { ...options, env });
}
