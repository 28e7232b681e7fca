// The one check of a PNG that sharp leaves out. It skips an optional chunk whose checksum is wrong,
// and would give a picture without its transparency, its colour profile or its orientation.
import Crc from 'pngjs/lib/crc.js';

const SIGNATURE_BYTES = 8;

/** A chunk is its length, type, data and checksum. All but the data take four bytes. */
const FRAME_BYTES = 12;

/** Throws unless every chunk is whole, up to the last. Some editors append data of their own. */
export function checkPngChunks(file) {
  for (let at = SIGNATURE_BYTES; at + FRAME_BYTES <= file.length; ) {
    const end = at + FRAME_BYTES + file.readUInt32BE(at);
    if (end > file.length) break;
    if (Crc.crc32(file.subarray(at + 4, end - 4)) !== file.readInt32BE(end - 4)) {
      throw new Error('it is damaged (a checksum is wrong)');
    }
    if (file.toString('latin1', at + 4, at + 8) === 'IEND') return;
    at = end;
  }
  throw new Error('it is cut short');
}
