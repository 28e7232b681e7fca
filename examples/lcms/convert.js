// LittleCMS through memseg. by-hand.js is the same job without it.
import { cmsFLAGS_COPY_ALPHA, TYPE_RGBA_8 } from 'lcms-wasm';
import { attach } from 'memseg';
import * as c from 'memseg/c';

const Profile = c.handle('cmsHPROFILE', { free: 'cmsCloseProfile' });
const Transform = c.handle('cmsHTRANSFORM', { free: 'cmsDeleteTransform' });
const Pixel = c.sequence(c.u8, 4);
const RGBA = c.constant(c.u32, TYPE_RGBA_8);

/** Gives a function that converts RGBA pixels from an ICC profile to sRGB. */
export function converter(lcms) {
  const rt = attach(lcms);
  const making = (name, parameters, type) => rt.bind(name, parameters, c.nonNull(c.owned(type)));
  const open = making('cmsOpenProfileFromMem', [c.in(c.u8), c.lengthOf(0)], Profile);
  const srgb = making('cmsCreate_sRGBProfile', [], Profile);
  const link = making(
    'cmsCreateTransform',
    [Profile, RGBA, Profile, RGBA, c.u32, c.u32],
    Transform,
  );
  const output = c.outArray(c.u8, (_transform, _input, _output, count) => 4 * count);
  const run = rt.bind('cmsDoTransform', [Transform, c.in(Pixel), output, c.lengthOf(1)], c.void);

  return (pixels, profile) =>
    rt.scope((arena) => {
      const [from, to] = [arena.own(open(profile)), arena.own(srgb())];
      return run(arena.own(link(from, to, 0, cmsFLAGS_COPY_ALPHA)), pixels);
    });
}
