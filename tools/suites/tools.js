import { nodeTest } from '../lib/index.js';

export default { name: 'tools', run: () => nodeTest('tests/tools') };
