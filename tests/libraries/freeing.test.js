// libyaml and tree-sitter, built from source with no notes on lifetimes. Whatever they have freed is closed.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runtimeOf } from 'memseg';
import { sourcesOf } from '../../tools/lib/index.js';
import { Folder } from '../cli/support.js';

const folder = Folder.with('freeing-libraries');
const assertClosed = (...uses) => {
  for (const use of uses) assert.throws(use, { code: 'closed' }, `${use}`);
};

test("libyaml's nodes end with their document, and when their array moves", async () => {
  const source = await sourcesOf('libyaml');
  const files = readdirSync(join(source, 'src')).filter((name) => name.endsWith('.c'));
  const version = ['MAJOR=0', 'MINOR=2', 'PATCH=5', 'STRING="0.2.5"'].map(
    (it) => `-DYAML_VERSION_${it}`,
  );
  const header = join(source, 'include/yaml.h');
  const sources = files.map((name) => join(source, 'src', name));
  folder.run([
    'build',
    ...sources,
    '--header',
    header,
    '-o',
    'yaml',
    '--',
    `-I${join(source, 'include')}`,
    ...version,
  ]);
  const {
    default: open,
    yaml_document_t,
    yaml_parser_t,
    YAML_MAPPING_NODE,
  } = await folder.import('yaml.js');
  const yaml = await open();
  runtimeOf(yaml).scope((arena) => {
    const [parser, document, other] = [yaml_parser_t, yaml_document_t, yaml_document_t].map((it) =>
      arena.allocate(it).record(it),
    );
    const text = arena.allocateString('user: alice\n---\nrole: admin\n');
    yaml.yaml_parser_initialize(parser);
    yaml.yaml_parser_set_input_string(parser, text, text.byteLength - 1);
    for (const it of [document, other]) assert.equal(yaml.yaml_parser_load(parser, it), 1);
    const [top, followed] = [yaml.yaml_document_get_root_node(document), document.nodes.start];
    const moving = yaml.yaml_document_get_node(other, 1);
    assert.deepEqual([top.type, followed.type], [YAML_MAPPING_NODE, YAML_MAPPING_NODE]);
    yaml.yaml_document_delete(document);
    assertClosed(
      () => top.type,
      () => followed.type,
    );
    assert.equal(moving.type, YAML_MAPPING_NODE);
    for (let i = 0; i < 1000; i++) yaml.yaml_document_add_sequence(other, null, 0);
    assertClosed(() => moving.type);
    yaml.yaml_document_delete(other);
    yaml.yaml_parser_delete(parser);
  });
});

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
