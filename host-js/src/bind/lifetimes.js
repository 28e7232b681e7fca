// The arguments that can give their lifetime to something else: handles and native segments.

import { LifeOwner } from '../arena/owner.js';
import { badArgument } from '../base/checks.js';
import { Life } from '../memory/life.js';
import { segmentOf } from '../memory/segment.js';
import { Handle } from './handle.js';

/** @import { Owner } from '../arena/owner.js' */
/** @import { ModuleInstance } from '../module/instance.js' */

/**
 * Refuses what cannot give its lifetime to something else.
 * @type {(instance: ModuleInstance, value: unknown, what: string) => void}
 */
export function checkHasLifetime(instance, value, what) {
  if (Handle._stateOf(value)) return;
  const life = segmentOf(value)?._life;
  if (life?.store !== instance.store) badArgument(what, 'a handle or a native segment', value);
}

/**
 * The owner that ends with a handle, a native segment or a life. Nothing, if that never ends.
 * @type {(instance: ModuleInstance, value: unknown) => Owner | undefined}
 */
export function ownerOf(instance, value) {
  const life = value instanceof Life ? value : segmentOf(value)?._life;
  if (!life) return Handle._stateOf(value) ?? undefined;
  if (life.owner === instance.backend.global()) return undefined;
  return life.owned ?? new LifeOwner(instance, life);
}
