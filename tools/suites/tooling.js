// The project's own scripts, and the manual: its snippets run, its links lead somewhere, and its reference
// is complete. MEMSEG_TESTS=text runs only the snippets of the pages whose path holds that text.
import { nodeTest } from '../lib/index.js';

const suite = (name, files, needs = []) => ({
  name: `tooling-${name}`,
  needs,
  run: () => nodeTest(files.map((file) => `tests/tooling/${file}.test.js`)),
});

export default [
  suite('scripts', ['driver', 'layers']),
  suite('snippets', ['docs/snippets'], ['cmake', 'cc', 'gcc', 'wasi', 'binaryen']),
  suite('manual', ['docs/links', 'docs/reference'], ['cc']),
];
