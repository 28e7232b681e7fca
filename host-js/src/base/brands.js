// How a lower layer recognises the values of a higher one, without importing it.

import { badArgument } from './checks.js';

/** @import { Layout } from '../layout/layout.js' */

/** Node, Deno and Bun print what a method of this name returns. */
export const INSPECT = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom');

/** A property of every Layout. */
export const IS_LAYOUT = /* @__PURE__ */ Symbol('layout');

/** A record's segment and layout. They are symbols because any string may be a member's name. */
export const RECORD_SEGMENT = /* @__PURE__ */ Symbol('segment');
export const RECORD_LAYOUT = /* @__PURE__ */ Symbol('layout');

/** What is behind a Handle, for `arena.own`. */
export const HANDLE_STATE = /* @__PURE__ */ Symbol('handle');

/** @param {any} value @returns {value is Layout} */
export const isLayout = (value) => value?.[IS_LAYOUT] === true;

/** @type {(layout: unknown) => Layout} */
export const checkLayout = (layout) =>
  isLayout(layout) ? layout : badArgument('a layout', 'one such as c.i32', layout);
