// The one error type.

/** Indexed by C's `mseg_status`. */
export const CODES = /** @type {const} */ ([
  'ok',
  'bounds',
  'closed',
  'alignment',
  'readonly',
  'argument',
  'exhausted',
  'unterminated',
  'layout',
  'overflow',
  'path',
  'thread',
  'busy',
  'memory',
  'detached',
  'unsupported',
  'corrupt',
  'io',
]);

/** @typedef {Exclude<(typeof CODES)[number], 'ok'> | 'user'} ErrorCode */

/**
 * A property of memseg's objects that every copy of the library can read. Its value is that copy's
 * SegmentError, which tells one copy's objects from another's.
 */
export const COPY = /* @__PURE__ */ Symbol.for('memseg.copy');

/** Every failure of memseg. `code` is the word that C's `mseg_status_name` gives. */
export class SegmentError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {{ cause?: unknown, status?: number }} [options]
   */
  constructor(code, message, options) {
    super(`${code}: ${message}`, options);
    this.name = 'SegmentError';
    /** @readonly */
    this.code = code;
    if (code === 'user') {
      /** For `user`, the number given to MSEG_USER_STATUS; after C's `exit`, its argument. @readonly */
      this.status = options?.status;
    }
  }
}

/**
 * @param {ErrorCode} code
 * @param {string} message
 * @param {unknown} [cause]
 * @returns {never}
 */
export function fail(code, message, cause) {
  throw new SegmentError(code, message, cause === undefined ? cause : { cause });
}

/**
 * Any value, for a message. It calls none of the value's methods.
 * @param {any} value
 */
export function show(value) {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if ((value?.[COPY] ?? SegmentError) !== SegmentError) return 'one from another copy of memseg';
  if (typeof value === 'bigint') return `${value}n`;
  return Object(value) === value
    ? Object.prototype.toString.call(value).slice(8, -1)
    : String(value);
}

/**
 * Adds the function and the parameter to the message of one of our errors.
 * @type {(error: unknown, label: string) => unknown}
 */
export const located = (error, label) =>
  error instanceof SegmentError
    ? new SegmentError(error.code, label + error.message.slice(error.code.length), {
        cause: error,
        status: error.status,
      })
    : error;
