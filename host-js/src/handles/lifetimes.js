// The arguments that can give their lifetime to something else: handles and native segments.

import { badArgument } from '../base/checks.js';
import { Life } from '../memory/life.js';
import { segmentOf } from '../memory/recognise.js';
import { Handle } from './handle.js';
import { LifeOwner } from './life-owner.js';

/** @import { Owner } from './owner.js' */
/** @import { Instance } from '../module/instance.js' */

/**
 * The owner that ends with a handle, a native segment or a life. There is none if that never ends.
 * @type {(instance: Instance, value: unknown) => Owner | undefined}
 */
export function ownerOf(instance, value) {
  const life = value instanceof Life ? value : segmentOf(value)?._life;
  if (!life) return value ? (Handle._stateOf(value) ?? undefined) : undefined;
  if (life.owner?.isGlobal) return undefined;
  return life.owned ?? new LifeOwner(instance, life);
}

/**
 * Checks an argument that will be a parent or a keeper, and makes its owner now. Making it can
 * fail, and nothing may fail once C has run.
 * @type {(instance: Instance, value: unknown, index: number) => void}
 */
export function prepareParent(instance, value, index) {
  if (value === null) return;
  if (segmentOf(value)?._life.store !== instance.store && !Handle._stateOf(value)) {
    const what = `parameter ${index}, which gives its lifetime,`;
    badArgument(what, 'a handle or a native segment', value);
  }
  ownerOf(instance, value);
}
