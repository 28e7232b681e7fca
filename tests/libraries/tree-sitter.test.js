// tree-sitter, from its source with no notes on lifetimes, and as its authors publish it.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, sourcesOf } from '../../tools/lib/index.js';
import { assertClosed, attach, Project, wasmHook } from './support.js';

const folder = new Project('tree-sitter');

test("tree-sitter's parsers, trees, queries and nodes end when it deletes them", async () => {
  const [runtime, json] = await Promise.all(['tree-sitter', 'tree-sitter-json'].map(sourcesOf));
  folder.write({
    'json.h': '#include <tree_sitter/api.h>\nconst TSLanguage *tree_sitter_json(void);\n',
    'ts.notes':
      'ts_query_new(out error_offset, out error_type)\nts_parser_parse_string(nullable old_tree)\n',
  });
  const sources = [join(runtime, 'lib/src/lib.c'), join(json, 'src/parser.c')];
  const headers = [
    '--header',
    join(runtime, 'lib/include/tree_sitter/api.h'),
    '--header',
    'json.h',
  ];
  const flags = [...['include', 'src'].map((it) => `-I${join(runtime, 'lib', it)}`), '-O1'];
  folder.run(['build', ...sources, ...headers, '--notes', 'ts.notes', '-o', 'ts', '--', ...flags]);
  const ts = await (await folder.import('ts.js')).default();
  const parser = ts.ts_parser_new();
  ts.ts_parser_set_language(parser, ts.tree_sitter_json());
  const tree = ts.ts_parser_parse_string(parser, null, '[1, 2]', 6);
  const copy = ts.ts_tree_copy(tree);
  const [query] = ts.ts_query_new(ts.tree_sitter_json(), '(number)', 8);
  const node = ts.ts_tree_root_node(tree);
  assert.deepEqual([ts.ts_node_type(node), ts.ts_query_pattern_count(query)], ['document', 1]);
  ts.ts_tree_delete(tree);
  ts.ts_query_delete(query);
  ts.ts_parser_delete(parser);
  const next = ts.ts_parser_new();
  assertClosed(
    () => ts.ts_node_type(node),
    () => ts.ts_tree_root_node(tree),
    () => ts.ts_tree_delete(tree),
    () => ts.ts_query_pattern_count(query),
    () => ts.ts_parser_reset(parser),
  );
  assert.equal(ts.ts_node_type(ts.ts_tree_root_node(copy)), 'document');
  ts.ts_parser_reset(next);
});

test('after attach, the published module still links a language to itself and parses', async () => {
  const packaged = (path) => join(root, 'tests/package/others/node_modules', path);
  const { Language, Parser } = await import(packaged('web-tree-sitter/web-tree-sitter.js'));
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
