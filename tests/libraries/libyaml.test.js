// libyaml, with no notes and with a wrapper.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { sourcesOf } from '../../tools/lib/index.js';
import { libyaml } from '../../tools/lib/libraries.js';
import { assertClosed, Project, runtimeOf } from './support.js';

const folder = new Project('libyaml');
const { files: sources, flags } = await libyaml();
const header = join(await sourcesOf('libyaml'), 'include/yaml.h');

test("libyaml's nodes end with their document, and when their array moves", async () => {
  folder.run(['build', ...sources, '--header', header, '-o', 'yaml', '--', ...flags]);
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

test("libyaml's events have the text of each scalar", async (t) => {
  const { scalars, checks } = await folder.wrap('wrapped', {
    sources: sources.filter((file) => /(api|parser|reader|scanner)\.c$/.test(file)),
    header,
    flags,
    notes: `only yaml_parser_initialize, yaml_parser_set_input_string, yaml_parser_parse
      handle yaml_parser_t free yaml_parser_delete
      handle yaml_event_t free yaml_event_delete
      yaml_parser_initialize(new owned parser) -> hidden checked succeeded
      yaml_parser_set_input_string(string input[size] kept by parser)
      yaml_parser_parse(new owned event) -> hidden checked succeeded
      yaml_event_t {
        data.scalar when type == YAML_SCALAR_EVENT, string data.scalar.value[data.scalar.length],
        string data.scalar.anchor, string data.scalar.tag,
      }`,
    wrapper: `import { type Bindings, type Options, YAML_SCALAR_EVENT, YAML_STREAM_END_EVENT } from './lib/wrapped.js';
      export const checks: Options['checks'] = {
        succeeded(result, { parameters: [parser] }) {
          if (!result) throw new SyntaxError(parser.record.problem);
        },
      };
      export function scalars(yaml: Bindings, text: string): (string | null)[] {
        const found = [];
        const parser = yaml.yaml_parser_initialize();
        try {
          yaml.yaml_parser_set_input_string(parser, text);
          for (let isLast = false; !isLast; ) {
            const event = yaml.yaml_parser_parse(parser);
            if (event.record.type === YAML_SCALAR_EVENT) found.push(event.record.data.scalar.value);
            isLast = event.record.type === YAML_STREAM_END_EVENT;
            event.close();
          }
        } finally {
          parser.close();
        }
        return found;
      }`,
  });
  const yaml = await folder.openDebug(t, 'wrapped', { checks });
  assert.deepEqual(scalars(yaml, 'name: café\nlist: [1, "a\\0b"]'), [
    'name',
    'café',
    'list',
    '1',
    'a\0b',
  ]);
  assert.throws(() => scalars(yaml, 'a: [1'), { name: 'SyntaxError', message: /expected ','/ });
});
