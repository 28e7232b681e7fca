// arena.own: values that are destroyed when their arena ends.

import { HANDLE_STATE } from '../base/brands.js';
import { checkFunction } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { LifeOwner } from '../handles/life-owner.js';
import { adopt, Owner, runDestructor } from '../handles/owner.js';

/** @import { HandleState } from '../handles/state.js' */
/** @import { Instance } from '../module/instance.js' */
/** @import { ArenaState } from './state.js' */

/** An owned value that is not a handle, with its destructor. */
class OwnedValue extends Owner {
  /**
   * @param {Instance} instance
   * @param {unknown} value
   * @param {(value: any) => unknown} destructor
   */
  constructor(instance, value, destructor) {
    super(instance);
    this.value = value;
    this.destructor = destructor;
  }

  destroy() {
    if (this.parents === null) return true;
    this.leaveParents();
    runDestructor(this.instance, this.destructor, this.value);
    return true;
  }
}

/** @type {(state: HandleState, destroy: (handle: any) => unknown) => boolean} */
function destroyHandle(state, destroy) {
  state.destructor = null;
  // If it had to wait for a call, it was closed meanwhile.
  state.ended = '';
  runDestructor(state.instance, destroy, state.handle);
  state.free = null;
  if (state.isInUse) return false;
  state.destroy();
  state.kept?.letGo(state, true);
  return true;
}

/** @type {(instance: Instance, state: HandleState, destroy?: (handle: any) => unknown) => void} */
function prepareHandle(instance, state, destroy) {
  if (instance !== state.instance) fail('argument', `${state.label} is of another runtime`);
  state.check();
  if (destroy) state.destructor = () => destroyHandle(state, destroy);
  state.checkCanFree();
}

/**
 * The work of `arena.own`.
 * @type {(state: ArenaState, value: any, destroy?: (value: any) => unknown) => void}
 */
export function own(state, value, destroy) {
  const { instance } = state;
  const life = state.current();
  const handle = value?.[HANDLE_STATE];
  if (state.shared) state.fail('unsupported');
  if (destroy !== undefined) checkFunction(destroy, 'a destructor');
  if (value === null) return;
  if (handle) prepareHandle(instance, handle, destroy);
  else if (!destroy) checkFunction(value?.[Symbol.dispose], 'the destructor of what is no handle');
  const child =
    handle ?? new OwnedValue(instance, value, destroy ?? ((it) => it[Symbol.dispose]()));
  adopt(life.owned ?? new LifeOwner(instance, life), child);
}
