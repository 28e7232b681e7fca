// A published module that links other modules to itself as it runs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Language, Parser } from 'web-tree-sitter';
import { attach, wasmHook } from '../../../host-js/dist/node/index.js';

const packaged = (path) => fileURLToPath(new URL(`node_modules/${path}`, import.meta.url));

test('after attach, tree-sitter still loads a language and parses', async () => {
  const hook = await wasmHook(packaged('web-tree-sitter/web-tree-sitter.wasm'));
  await Parser.init({ instantiateWasm: hook });
  const rt = attach(hook);
  assert.equal(
    rt.scope((arena) => arena.allocateString('text').getString()),
    'text',
  );
  const parser = new Parser().setLanguage(
    await Language.load(packaged('tree-sitter-json/tree-sitter-json.wasm')),
  );
  assert.equal(`${parser.parse('[1]').rootNode}`, '(document (array (number)))');
});
