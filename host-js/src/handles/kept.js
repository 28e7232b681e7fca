// The arguments that C keeps for one object, and when they can be released. Closing a handle does
// not prove that its object is gone, since C may count references, or have taken the object over.

import { placesOf } from '../module/places.js';
import { postpone, runCleanup } from '../module/postponed.js';
import { Chore } from '../module/recovery.js';
import { otherReferenceTo } from './borrowed.js';
import { HandleState } from './state.js';

/** @import { Instance } from '../module/instance.js' */
/** @import { Owner } from './owner.js' */

/** @typedef {(isUnused: boolean) => void} LetGo is told whether C has surely finished with the thing */

export class Kept {
  /** @type {Map<unknown, LetGo>} */
  things = new Map();
  next = null;
  previous = null;
  /** Whether the module will report when C frees the object, and has not yet. */
  #isWaiting = false;

  /**
   * @param {Instance} instance
   * @param {number} address of the object, or 0 if the keeper is an arena
   */
  constructor(instance, address) {
    this.instance = instance;
    this.address = address;
  }

  watch() {
    this.#isWaiting = this.address !== 0 && this.instance.parts.frees !== undefined;
    if (this.#isWaiting) placesOf(this.instance).add(this);
  }

  /**
   * A destructor may free its object and then use what the object kept, so this waits until C has
   * returned.
   */
  freed() {
    if (this.#isWaiting) placesOf(this.instance).remove(this);
    this.#isWaiting = false;
    postpone(this.instance, new Chore(() => this.#release(false)));
  }

  /**
   * @param {Owner} keeper which has ended
   * @param {boolean} isFreed whether that ran its destructor
   */
  letGo(keeper, isFreed) {
    if (this.#isWaiting) return;
    if (!(keeper instanceof HandleState)) return this.#release(true);
    if (keeper.type.places.frees) return this.#release(isFreed);
    const other = otherReferenceTo(keeper);
    if (other) this.passTo(other);
    else this.#release(false);
  }

  /**
   * Transfers everything to another keeper, unless the object is known to be still alive.
   * @param {Owner | undefined} heir
   */
  passTo(heir) {
    if (this.#isWaiting || !heir) return;
    const { things } = this;
    const own = keptBy(heir);
    if (own === this) return;
    // Merge the smaller set into the larger, because a long chain of references may each pass
    // theirs on.
    const [few, many] = [things, own.things].sort((a, b) => a.size - b.size);
    for (const letGo of few.values()) many.set({}, letGo);
    own.things = many;
    this.things = new Map();
  }

  /** @param {boolean} isUnused */
  #release(isUnused) {
    const { things } = this;
    this.things = new Map();
    for (const letGo of things.values()) runCleanup(this.instance, () => letGo(isUnused));
  }
}

/** @type {(keeper: Owner) => Kept} */
export function keptBy(keeper) {
  if (keeper.kept) return keeper.kept;
  const isHandle = keeper instanceof HandleState;
  const kept = new Kept(keeper.instance, isHandle ? keeper.address : 0);
  keeper.kept = kept;
  if (isHandle) /** @type {any} */ (keeper.place).kept = kept;
  // The call that names a keeper may have freed it too.
  if (isHandle && keeper.isFreed) kept.freed();
  else kept.watch();
  return kept;
}
