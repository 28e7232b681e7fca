// Results that may mean that the call has failed: c.checked, c.nonNull and c.status.

import { CODES, fail, SegmentError } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { RESULT } from './call.js';
import { queueOf } from './queue.js';

/** @import { ErrorCode } from '../base/errors.js' */
/** @import { Call, Site } from './call.js' */

/**
 * The address of C's errno, or 0 if the module does not show it.
 * @param {Site} site
 */
export const errnoOf = ({ instance: { parts } }) =>
  fromWasm(parts.find('__errno_location')?.() ?? parts.findGlobal('errno')?.value ?? 0);

/** @type {(call: Call, address: number, value: number) => number} the value that was there */
function exchange({ site }, address, value) {
  const data = site.instance.store.dataTo(address + 4);
  const before = data.getInt32(address, true);
  data.setInt32(address, value, true);
  return before;
}

/**
 * C sets errno only when it fails, so an old value would be taken for this call's.
 * @type {(call: Call, address: number) => number} that old value
 */
export const clearErrno = (call, address) => address && exchange(call, address, 0);

/**
 * Returns errno as the call left it. C that is waiting, or that called back, may still need the
 * earlier value, so that is restored. A call leaves its own errno only if it fails while no C is
 * waiting.
 * @type {(call: Call, address: number, before: number) => number | undefined}
 */
export function takeErrno(call, address, before) {
  if (address === 0) return undefined;
  const errno = exchange(call, address, before);
  if (errno !== 0 && (call.isAsync || !queueOf(call.site.instance).isRunning))
    exchange(call, address, errno);
  return errno;
}

/**
 * Passes a result to the user's check, unless C trapped or threw.
 * @type {(call: Call, check: Function, result: unknown, errno: number | undefined, ...parameters: unknown[]) => void}
 */
export function checkResult(call, check, result, errno, ...parameters) {
  if (call.cut !== null) return;
  call.at = RESULT;
  check(result, new CheckedCall(call.site.name, parameters, errno));
}

class CheckedCall {
  #errno;

  /**
   * @param {string} name
   * @param {any[]} parameters
   * @param {number | undefined} errno
   */
  constructor(name, parameters, errno) {
    this.name = name;
    this.parameters = parameters;
    this.#errno = errno;
  }

  get errno() {
    return (
      this.#errno ?? fail('unsupported', 'the module exports neither errno nor __errno_location')
    );
  }
}

/** @type {(call: Call, index: number, value: unknown) => void} */
export function checkNonNull(call, index, value) {
  call.at = index;
  if (value === null) fail('argument', 'it is NULL, so the call has failed');
}

/** MSEG_USER_STATUS(0). */
const FIRST_USER_STATUS = 0x10000;

/** @param {number} number */
const isUserNumber = (number) => (number & 0xffff) === number;

/**
 * Throws for an mseg_status other than MSEG_OK.
 * @type {(call: Call, raw: number) => void}
 */
export function checkStatus(call, raw) {
  if (raw === 0) return;
  call.at = RESULT;
  const status = raw - FIRST_USER_STATUS;
  if (isUserNumber(status))
    throw new SegmentError('user', `C returned MSEG_USER_STATUS(${status})`, { status });
  const code = /** @type {ErrorCode} */ (CODES[raw] ?? 'argument');
  const explained = code === 'corrupt' && call.site.instance.core?.corruption();
  throw explained || new SegmentError(code, `C returned status ${raw}`);
}

/** The status of a callback that has returned. @param {unknown} value */
export const answerStatus = (value) =>
  value === undefined ? 0 : fail('argument', 'return nothing, or throw');

/**
 * The mseg_status that an error stands for, to compare with C's constants. It is what C gets from a
 * callback that throws the error, and so MSEG_ERR_ARGUMENT for anything but a SegmentError.
 * @param {unknown} error
 * @returns {number}
 */
export function statusOf(error) {
  const { code, status = -1 } = error instanceof SegmentError ? error : {};
  if (code === 'user' && isUserNumber(status)) return FIRST_USER_STATUS + status;
  if (code === 'user' && isUserNumber(status - FIRST_USER_STATUS)) return status;
  const known = CODES.indexOf(/** @type {any} */ (code));
  return known > 0 ? known : CODES.indexOf('argument');
}
