// node tests/compat/released/keep-generated.js FOLDER [COMMAND]: generates tests/cli/shop into a new folder, as a
// user would have stored it. Later releases must run every such folder unchanged.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from '../../../tools/lib/index.js';
import { Folder, SHOP, THREADS } from '../../cli/support.js';

const kept = resolve(process.argv[2]);
if (existsSync(kept)) throw new Error(`${kept} is kept already`);
const shop = new Folder(join(root, 'tests/cli/shop'), process.argv[3]);
const MODULES = {
  shop: ['build', ...SHOP],
  plain: ['build', 'plain.c'],
  bound: ['bind', 'plain.c'],
  core: ['build', 'core.c'],
  shared: ['build', 'core.c', ...THREADS],
};
for (const [name, args] of Object.entries(MODULES)) shop.run([...args, '-o', join(kept, name)]);
for (const file of readdirSync(kept)) if (file.endsWith('.notes')) rmSync(join(kept, file));
