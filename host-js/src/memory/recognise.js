// Recognises segments, callbacks and layouts by their brands, so that a program which has none
// ships none of their code. The addresses that C receives come from here, so copies, proxies and
// objects that inherit from a segment or a callback are rejected.

import { CALLBACK, IS_LAYOUT, SEGMENT } from '../base/brands.js';
import { badArgument } from '../base/checks.js';

/** @import { Layout } from '../layout/layout.js' */

/**
 * Returns the value if it is a segment, or the segment behind it if it is a record.
 * @type {(value: any) => import('./segment.js').Segment | undefined}
 */
export const segmentOf = (value) => value?.[SEGMENT];

/** @type {(value: any) => import('./callback.js').Callback | undefined} */
export const callbackOf = (value) => value?.[CALLBACK];

/** @param {any} value @returns {value is Layout} */
export const isLayout = (value) => value?.[IS_LAYOUT] === true;

/** @type {(layout: unknown) => Layout} */
export const checkLayout = (layout) =>
  isLayout(layout) ? layout : badArgument('a layout', 'one such as c.i32', layout);
