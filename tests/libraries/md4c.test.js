// md4c's renderer, and its parser with a wrapper.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { sourcesOf } from '../../tools/lib/index.js';
import { md4c } from '../../tools/lib/libraries.js';
import { testPortable } from './portable.js';
import { Project } from './support.js';

const folder = new Project('md4c');

testPortable(folder, {
  name: 'md4c',
  library: md4c,
  headers: ['md4c-html.h'],
  notes: 'md_html(string input[input_size], process_output(string 0[1]), userdata = NULL)',
  expected: '<h1>Café</h1>\n<p><em>a</em> &amp; b</p>\n',
});

test("md4c's parser calls plain functions in an object", async (t) => {
  const source = join(await sourcesOf('md4c'), 'src');
  const { outline } = await folder.wrap('md4c', {
    sources: [join(source, 'md4c.c')],
    header: join(source, 'md4c.h'),
    notes: `md_parse(text[size], in parser, context userdata)
      partial MD_PARSER
      MD_PARSER {
        enter_block(context 1, context 2), leave_block(context 1, context 2),
        enter_span(context 1, context 2), leave_span(context 1, context 2),
        text(1[2], context 3), debug_log(borrowed 0, context 1), syntax(),
      }`,
    wrapper: `import { type Bindings, MD_BLOCK_H, MD_SPAN_EM } from './lib/md4c.js';
      export function outline(md4c: Bindings, markdown: string): string {
        let out = '';
        const add = (text: string | null) => ((out += text), 0);
        md4c.md_parse(markdown, {
          enter_block: (type) => add(type === MD_BLOCK_H ? '[' : ''),
          leave_block: (type) => add(type === MD_BLOCK_H ? ']' : ''),
          enter_span: (type) => add(type === MD_SPAN_EM ? '<' : ''),
          leave_span: (type) => add(type === MD_SPAN_EM ? '>' : ''),
          text: (_, text) => add(text),
        });
        return out;
      }`,
  });
  assert.equal(
    outline(await folder.openDebug(t, 'md4c'), '# Café *au* lait\n\nplain'),
    '[Café <au> lait]plain',
  );
});
