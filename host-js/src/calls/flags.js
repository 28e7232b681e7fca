// Flags that describe an argument to an operation. Generated modules contain these names, not the
// numbers.

/** C reads the buffer. */
export const READS = 1;
/** C writes to it. */
export const WRITES = 2;
/** It may be null, which is NULL. */
export const NULLABLE = 4;
/** C keeps it after the call, so that its copy must be a block of its own. */
export const KEPT = 8;
/** C's result counts the elements that it wrote; or C is told the length of a string. */
export const COUNTED = 16;
/** It is an item of a list or a struct by value, and so never shares a copy with another argument. */
export const ALONE = 32;
/** A text's length is needed before the text is copied. */
export const MEASURED = 64;
/** C is told a text's length, so the text may hold NULs. */
export const SIZED = 128;
/** C frees the handle, or takes it over. */
export const CONSUMED = 256;
/** The function that consumes the handle is its type's own free. */
export const FREES = 512;
/** The handle's type has a free, but nothing says whether the caller owns this result. */
export const UNCLAIMED = 1024;
/** It is a member of a struct that was given as an object. */
export const MEMBER = 2048;
