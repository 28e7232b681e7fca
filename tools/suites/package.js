// The C library as other projects get it, and the record of the public API.
import { needs } from '../api/record.js';
import { nodeTest } from '../lib/index.js';

export default [
  { name: 'api', needs, run: () => nodeTest('tests/package/api.test.js') },
  {
    name: 'package-native',
    all: true,
    needs: ['cmake', 'gcc', 'clang', 'pkg-config'],
    run: () => nodeTest('tests/package/native.test.js'),
  },
  {
    name: 'package-wasm',
    all: true,
    needs: ['cmake', 'cc', 'wasi', 'binaryen'],
    run: () => nodeTest('tests/package/wasm.test.js'),
  },
];
