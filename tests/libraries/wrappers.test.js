// Wrappers of real libraries, from the packed package. Each passes --strict, compiles under strict tsc with
// no cast, and runs clean as a debug build.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { npmBin, sourcesOf } from '../../tools/lib/index.js';
import { Folder } from '../cli/support.js';
import { install, pack } from '../package/npm/install.js';
import { buildBrotli } from './brotli.js';

const project = await install('wrappers', (await pack()).path);
const folder = new Folder(project, join(project, 'node_modules/.bin/memseg'));

function compile(...args) {
  const options = ['--ignoreConfig', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  const { stdout, status } = folder.spawn(npmBin('tsc'), [...options, ...args]);
  assert.deepEqual([stdout, status], ['', 0]);
}

/** Opens a debug build, in which anything that is reported fails the test. */
async function openDebug(t, name, options) {
  const reports = [];
  t.after(() => assert.deepEqual(reports, []));
  const { default: open } = await folder.import(`lib/${name}.js`);
  return open(undefined, { ...options, onReport: (error) => reports.push(error) });
}

/** Builds a library, and gives the exports of its wrapper. */
function wrap(name, { sources, header, notes, wrapper, flags = [] }) {
  folder.write({ [`${name}.notes`]: notes, [`${name}.ts`]: wrapper });
  const options = ['--notes', `${name}.notes`, '--strict', '--debug', '-o', `lib/${name}`];
  folder.run(['build', ...sources, '--header', header, ...options, '--', ...flags]);
  compile(`${name}.ts`);
  return folder.import(`${name}.js`);
}

test("md4c's parser calls plain functions in an object", async (t) => {
  const source = join(await sourcesOf('md4c'), 'src');
  const { outline } = await wrap('md4c', {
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
    outline(await openDebug(t, 'md4c'), '# Café *au* lait\n\nplain'),
    '[Café <au> lait]plain',
  );
});

test("libyaml's events have the text of each scalar", async (t) => {
  const source = await sourcesOf('libyaml');
  const { scalars, checks } = await wrap('yaml', {
    sources: ['api', 'parser', 'reader', 'scanner'].map((name) => join(source, `src/${name}.c`)),
    header: join(source, 'include/yaml.h'),
    flags: [
      `-I${join(source, 'include')}`,
      ...['MAJOR=0', 'MINOR=0', 'PATCH=0', 'STRING="0"'].map((it) => `-DYAML_VERSION_${it}`),
    ],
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
    wrapper: `import { type Bindings, type Options, YAML_SCALAR_EVENT, YAML_STREAM_END_EVENT } from './lib/yaml.js';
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
  const yaml = await openDebug(t, 'yaml', { checks });
  assert.deepEqual(scalars(yaml, 'name: café\nlist: [1, "a\\0b"]'), [
    'name',
    'café',
    'list',
    '1',
    'a\0b',
  ]);
  assert.throws(() => scalars(yaml, 'a: [1'), { name: 'SyntaxError', message: /expected ','/ });
});

test('Brotli streams agree with node:zlib, and leave nothing alive', async (t) => {
  await buildBrotli(folder, '--debug');
  compile('--allowJs', '--checkJs', '--noEmit', 'streams.js');
  const { compressor, decompressor } = await folder.import('streams.js');
  const brotli = await openDebug(t, 'brotli');
  const states = [];
  for (const name of ['BrotliEncoderCreateInstance', 'BrotliDecoderCreateInstance']) {
    const create = brotli[name];
    brotli[name] = () => states[states.push(create()) - 1];
  }
  const through = async (stream, ...chunks) =>
    Buffer.from(await new Response(ReadableStream.from(chunks).pipeThrough(stream)).arrayBuffer());
  const bytes = Buffer.from(Array.from({ length: 30_000 }, (_, i) => (i * i) % 1009).join());
  const halves = (all) => [all.subarray(0, 1000), all.subarray(1000)];
  const packed = brotliCompressSync(bytes);
  assert.deepEqual(
    brotliDecompressSync(await through(compressor(brotli, 2), ...halves(bytes))),
    bytes,
  );
  assert.deepEqual(await through(decompressor(brotli), ...halves(packed)), bytes);
  await assert.rejects(through(decompressor(brotli), packed.subarray(0, 500)), /cut short/);
  await assert.rejects(through(decompressor(brotli), Buffer.alloc(99, 0xf1)), /Brotli: /);
  await compressor(brotli).readable.cancel();
  await decompressor(brotli).writable.abort();
  assert.deepEqual(
    states.map(({ isAlive }) => isAlive),
    Array(6).fill(false),
  );
});

test('Opus encodes a tone, and decodes it', async (t) => {
  const source = await sourcesOf('opus');
  const lists = readdirSync(source).filter((name) => name.endsWith('_sources.mk'));
  const text = lists.map((name) => readFileSync(join(source, name), 'utf8')).join('\n');
  const files = text
    .match(/^\w+_SOURCES(_FLOAT)? = (.*\\\n)+.*/gm)
    .join()
    .match(/\S+\.c\b/g);
  const { roundTrip, checks } = await wrap('opus', {
    sources: files.map((name) => join(source, name)),
    header: join(source, 'include/opus.h'),
    flags: [
      ...['-DOPUS_BUILD', '-DVAR_ARRAYS', '-DHAVE_LRINTF', '-w'],
      ...['include', 'celt', 'silk', 'silk/float'].map((name) => `-I${join(source, name)}`),
    ],
    notes: `only opus_encoder_create, opus_decoder_create, opus_encode_float, opus_decode_float
      handle OpusEncoder free opus_encoder_destroy
      handle OpusDecoder free opus_decoder_destroy
      opus_*coder_create(channels = 1, error = NULL) -> owned nonnull
      opus_encode_float(pcm[frame_size], new data[4000] length max_data_bytes length result)
      opus_decode_float(data[len], new pcm[5760] length frame_size length result, decode_fec = 0)
      opus_*code_float -> hidden checked status`,
    wrapper: `import { type Bindings, OPUS_APPLICATION_AUDIO, type Options } from './lib/opus.js';
      export const checks: Options['checks'] = {
        status(result, { name }) {
          if (result < 0) throw new RangeError(\`\${name} gave \${result}\`);
        },
      };
      export function roundTrip(opus: Bindings, frames: Float32Array[]): Float32Array[] {
        const encoder = opus.opus_encoder_create(48000, OPUS_APPLICATION_AUDIO);
        const decoder = opus.opus_decoder_create(48000);
        try {
          return frames.map((frame) => opus.opus_decode_float(decoder, opus.opus_encode_float(encoder, frame)));
        } finally {
          encoder.close();
          decoder.close();
        }
      }`,
  });
  const opus = await openDebug(t, 'opus', { checks });
  // Each frame holds twenty whole periods of 1 kHz.
  const phaseOf = (i) => (2 * Math.PI * i) / 48;
  const frame = Float32Array.from({ length: 960 }, (_, i) => 0.5 * Math.sin(phaseOf(i)));
  const last = roundTrip(opus, Array(5).fill(frame)).at(-1);
  const part = (wave) =>
    (2 / 960) * last.reduce((sum, sample, i) => sum + sample * wave(phaseOf(i)), 0);
  const amplitude = Math.hypot(part(Math.sin), part(Math.cos));
  assert.ok(last.length === 960 && Math.abs(amplitude - 0.5) < 0.05, `${amplitude}`);
  assert.throws(() => roundTrip(opus, [new Float32Array(7)]), /opus_encode_float gave -1/);
});
