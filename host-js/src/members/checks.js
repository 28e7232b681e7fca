// Checks of the types that layouts and declarations are made from.

import { badArgument } from '../base/checks.js';
import { COPY, SegmentError } from '../base/errors.js';
import { checkElement } from '../layout/elements.js';
import { isLayout } from '../memory/recognise.js';

/** @param {unknown} type */
export const isInteger = (type) => isLayout(type) && /^[iu]\d/.test(type.kind);

/** @type {(type: any, expected: string) => never} */
export const refuseType = (type, expected) =>
  badArgument(
    'the type',
    expected,
    type?.[COPY] === SegmentError ? (type.kind?.name ?? type.kind) : type,
  );

/**
 * Checks the element of a buffer or an array.
 * @param {import('../layout/layout.js').Layout} element
 */
export function checkSized(element) {
  if (!checkElement(element).byteLength) badArgument("an element's size", 'above 0', 0);
}
