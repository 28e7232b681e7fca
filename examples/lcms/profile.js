// A small ICC profile with the primaries and gamma of Adobe RGB, for when the user has none.

const word = (value) => {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
};
const xyz = (...values) =>
  Buffer.concat([Buffer.from('XYZ '), word(0), ...values.map((v) => word(Math.round(v * 65536)))]);
const gamma = Buffer.concat([Buffer.from('curv'), word(0), word(1), word(563 << 16)]);

const TAGS = Object.entries({
  wtpt: xyz(0.9642, 1, 0.82491),
  rXYZ: xyz(0.60974, 0.31111, 0.01947),
  gXYZ: xyz(0.20528, 0.62567, 0.06087),
  bXYZ: xyz(0.14919, 0.06322, 0.74457),
  rTRC: gamma,
  gTRC: gamma,
  bTRC: gamma,
});

export function wideGamutProfile() {
  let end = 128 + 4 + 12 * TAGS.length;
  const table = TAGS.flatMap(([name, data]) => {
    end += data.length;
    return [Buffer.from(name), word(end - data.length), word(data.length)];
  });
  const header = Buffer.alloc(128);
  header.writeUInt32BE(end, 0);
  header.writeUInt32BE(0x02100000, 8);
  header.write('mntrRGB XYZ ', 12);
  header.write('acsp', 36);
  return Buffer.concat([header, word(TAGS.length), ...table, ...TAGS.map(([, data]) => data)]);
}
