// Recognising segments, callbacks and layouts by their brands, so that a program which has none ships
// none of their code. An address that C gets comes from here, so a copy, a proxy or an heir of a
// segment or a callback does not count.

import { CALLBACK, IS_LAYOUT, SEGMENT } from '../base/brands.js';
import { badArgument } from '../base/checks.js';

/** @import { Layout } from '../layout/layout.js' */

/**
 * The segment that a value is, or that a record views.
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
