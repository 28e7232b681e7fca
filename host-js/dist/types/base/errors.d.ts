/** Indexed by C's `mseg_status`. */
export declare const CODES: readonly ['ok', 'bounds', 'closed', 'alignment', 'readonly', 'argument', 'exhausted', 'unterminated', 'layout', 'overflow', 'path', 'thread', 'busy', 'memory', 'detached', 'unsupported', 'corrupt', 'io'];
export type ErrorCode = Exclude<(typeof CODES)[number], 'ok'> | 'user';
/** Every failure of memseg. `code` is the word that C's `mseg_status_name` gives. */
export declare class SegmentError extends Error {
    /** @readonly */
    readonly code: ErrorCode;
    /** For `user`, the number given to MSEG_USER_STATUS; after C's `exit`, its argument. @readonly */
    readonly status: number | undefined;
    /**
     * @param {ErrorCode} code
     * @param {string} message
     * @param {{ cause?: unknown, status?: number }} [options]
     */
    constructor(code: ErrorCode, message: string, options?: {
        cause?: unknown;
        status?: number;
    });
}
