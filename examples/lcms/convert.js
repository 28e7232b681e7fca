// LittleCMS through memseg. by-hand.js is the same job without it.
import { cmsFLAGS_COPY_ALPHA, TYPE_RGBA_8 } from 'lcms-wasm';
import { attach, c } from 'memseg';

/** Gives a function that converts RGBA pixels from an ICC profile to sRGB. */
export function converter(lcms) {
  const rt = attach(lcms);
  const { pointer, u32 } = c;
  const rgba = c.sequence(c.u8, 4);
  const open = rt.bind('cmsOpenProfileFromMem', [c.in(c.u8), c.lengthOf(0)], pointer);
  const link = rt.bind('cmsCreateTransform', [pointer, u32, pointer, u32, u32, u32], pointer);
  const run = rt.bind('cmsDoTransform', [pointer, c.in(rgba), c.out(rgba), c.lengthOf(1)], c.void);

  return (pixels, profile) =>
    rt.scope((arena) => {
      const own = (handle, destroy) => {
        if (!handle) throw new Error('LittleCMS cannot use this profile');
        arena.defer(() => destroy(handle));
        return handle;
      };
      const from = own(open(profile), lcms._cmsCloseProfile);
      const to = own(lcms._cmsCreate_sRGBProfile(), lcms._cmsCloseProfile);
      const transform = link(from, TYPE_RGBA_8, to, TYPE_RGBA_8, 0, cmsFLAGS_COPY_ALPHA);
      const converted = new Uint8Array(pixels.length);
      run(own(transform, lcms._cmsDeleteTransform), pixels, converted);
      return converted;
    });
}
