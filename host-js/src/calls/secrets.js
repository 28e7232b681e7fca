// c.secret: copies that are wiped when the call ends.

import { zero } from '../memory/arrays.js';

/** @import { Argument, Call } from './call.js' */

/**
 * Loans are released newest first, so this runs before the argument's block is freed.
 * @param {Argument} argument one that has been checked, and is not placed yet
 */
export function wipeCopy(argument) {
  const { call } = argument;
  call.lend({
    release() {
      const { address, size, origin } = argument;
      if (address !== 0 && address !== origin) zero(call.store, address, size);
    },
  });
}

/** @type {(call: Call, address: number, size: number, count?: number) => void} */
export function wipeCell(call, address, size, count = 1) {
  call.lend({ release: () => zero(call.store, address, size * count) });
}
