// The glue that convert.js replaces.
import { cmsFLAGS_COPY_ALPHA, TYPE_RGBA_8 } from 'lcms-wasm';

export function converter(lcms) {
  function allocate(size) {
    const address = lcms._malloc(size) >>> 0;
    if (!address) throw new Error('out of memory');
    return address;
  }

  function copyIn(bytes) {
    if (!(bytes instanceof Uint8Array)) throw new TypeError('expected a Uint8Array');
    const address = allocate(bytes.length);
    // Only now: malloc may have grown memory, and replaced the view.
    lcms.HEAPU8.set(bytes, address);
    return address;
  }

  function open(profile) {
    const address = copyIn(profile);
    try {
      return lcms._cmsOpenProfileFromMem(address, profile.length);
    } finally {
      lcms._free(address);
    }
  }

  function run(transform, pixels) {
    if (pixels.length % 4) throw new RangeError('expected whole pixels');
    const input = copyIn(pixels);
    let output = 0;
    try {
      output = allocate(pixels.length);
      lcms.HEAPU8.fill(0, output, output + pixels.length);
      lcms._cmsDoTransform(transform, input, output, pixels.length / 4);
      return lcms.HEAPU8.slice(output, output + pixels.length);
    } finally {
      lcms._free(output);
      lcms._free(input);
    }
  }

  return (pixels, profile) => {
    let from = 0;
    let to = 0;
    let transform = 0;
    try {
      from = open(profile);
      to = lcms._cmsCreate_sRGBProfile();
      if (from && to) {
        const flags = cmsFLAGS_COPY_ALPHA;
        transform = lcms._cmsCreateTransform(from, TYPE_RGBA_8, to, TYPE_RGBA_8, 0, flags);
      }
      if (!transform) throw new Error('LittleCMS cannot use this profile');
      return run(transform, pixels);
    } finally {
      if (transform) lcms._cmsDeleteTransform(transform);
      if (to) lcms._cmsCloseProfile(to);
      if (from) lcms._cmsCloseProfile(from);
    }
  };
}
