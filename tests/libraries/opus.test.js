// Opus, with a wrapper.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { sourcesOf } from '../../tools/lib/index.js';
import { Project } from './support.js';

const folder = new Project('opus');

test('Opus encodes a tone, and decodes it', async (t) => {
  const source = await sourcesOf('opus');
  const lists = readdirSync(source).filter((name) => name.endsWith('_sources.mk'));
  const text = lists.map((name) => readFileSync(join(source, name), 'utf8')).join('\n');
  const files = text
    .match(/^\w+_SOURCES(_FLOAT)? = (.*\\\n)+.*/gm)
    .join()
    .match(/\S+\.c\b/g);
  const { roundTrip, checks } = await folder.wrap('opus', {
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
  const opus = await folder.openDebug(t, 'opus', { checks });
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
