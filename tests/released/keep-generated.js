// node tests/released/keep-generated.js FOLDER: generates tests/cli/shop into a new folder, as a user
// would have stored it. Later releases must run every such folder unchanged.
import { existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from '../../tools/lib/index.js';
import { Folder, SHOP } from '../cli/support.js';

const kept = resolve(process.argv[2]);
if (existsSync(kept)) throw new Error(`${kept} is kept already`);
const shop = new Folder(join(root, 'tests/cli/shop'));
shop.run(['build', ...SHOP, '-o', join(kept, 'shop')]);
shop.run(['build', 'plain.c', '-o', join(kept, 'plain')]);
rmSync(join(kept, 'plain.notes'));
