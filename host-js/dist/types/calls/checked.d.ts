/**
 * The mseg_status that an error stands for, to compare with C's constants. It is what C gets from a
 * callback that throws the error, and so MSEG_ERR_ARGUMENT for anything but a SegmentError.
 * @param {unknown} error
 * @returns {number}
 */
export declare function statusOf(error: unknown): number;
