// stb_image, which is only a header.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { Project } from './support.js';

const folder = new Project('stb-image');

test('stb_image is built from its header, and reads a PNG as pngjs does', async () => {
  folder.write({
    'stb.c': '#define STB_IMAGE_IMPLEMENTATION\n#include "/usr/include/stb/stb_image.h"\n',
    'stb.notes': `only stbi_load_from_memory, stbi_failure_reason
      stbi_load_from_memory(buffer[len], out channels_in_file, desired_channels = 4) -> owned [*x * *y * 4] free stbi_image_free`,
  });
  folder.run([
    'build',
    'stb.c',
    '--header',
    '/usr/include/stb/stb_image.h',
    '--notes',
    'stb.notes',
    '-o',
    'out/stb',
  ]);
  const stb = await (await folder.import('out/stb.js')).default();
  const data = Buffer.from(Uint8Array.from({ length: 4 * 37 * 21 }, (_, i) => i * 7));
  const file = PNG.sync.write({ width: 37, height: 21, data });
  assert.deepEqual(stb.stbi_load_from_memory(file), [
    new Uint8Array(PNG.sync.read(file).data),
    37,
    21,
    4,
  ]);
  assert.equal(stb.stbi_load_from_memory(file.subarray(0, 40))[0], null);
  assert.match(stb.stbi_failure_reason(), /\w/);
});
