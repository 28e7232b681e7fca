// c.within: a result that ends when a parameter does, and first.

import { checkSize } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { Declaration, modify, refuseType } from '../declaration.js';
import { checkHasLifetime, ownerOf } from '../lifetimes.js';

/** @import { Template } from '../compile/writer.js' */
/** @import { Rider } from '../declaration.js' */
/** @import * as T from '../types.js' */

/** @type {Rider['steps']} */
export function withinSteps({ label }, { instance, parameters }, { index }) {
  const parent = parameters[index];
  if (!parent?.kind.hasLifetime || parent.type.details?.isConsumed) {
    fail('argument', `${label} cannot live within parameter ${index}`);
  }
  return {
    read: (_, frame) => prepareParent(instance, frame.parameters[index].value, index),
  };
}

/**
 * Checks an argument that gives its lifetime to something else, and makes its owner now, since that
 * can fail and nothing may once C has run.
 * @type {(instance: import('../../module/instance.js').ModuleInstance, value: unknown, index: number) => void}
 */
export function prepareParent(instance, value, index) {
  if (value === null) return;
  checkHasLifetime(instance, value, `parameter ${index}, which gives its lifetime,`);
  ownerOf(instance, value);
}

/**
 * A handle, a record or a view that lives within a parameter: a handle, or a native segment.
 * @template {T.Declared<{ gives: unknown }>} R
 * @param {R} type
 * @param {number} index in the declared list
 * @returns {T.Declared<{ gives: T.Gives<R> }>}
 */
export function within(type, index) {
  checkSize(index, 'an index');
  if (!(type instanceof Declaration && type.kind?.mayBeWithin) || type.within >= 0) {
    refuseType(type, 'a handle, a record or a view');
  }
  return modify(type, { within: index }, ['result'], { steps: withinSteps, index });
}

/** @type {Template} */
export const withinTemplate = {
  rider(_, code, { index }) {
    const { value } = code.namesOf(code.signature.parameters[index]);
    return { read: `prepareParent(instance, ${value}, ${index});` };
  },
};
