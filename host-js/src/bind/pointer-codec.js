// The codec of structs with pointers to follow: strings, buffers or handles. A value is checked when
// it is read, but is written only where it is placed, since what it points to is placed with it.

import { fail } from '../base/errors.js';
import { planWrite, read } from '../layout/values.js';
import { Life } from '../memory/life.js';
import { Segment } from '../memory/segment.js';
import { Codec } from './codec.js';
import { Links } from './links.js';

/** @import { Planned } from '../layout/accessors.js' */
/** @import { Store } from '../memory/store.js' */
/** @import { ModuleInstance } from '../module/instance.js' */

/** @type {(store: Store) => ModuleInstance} */
const instanceIn = ({ instance }) => /** @type {ModuleInstance} */ (instance);

/**
 * Bytes outside the module, whose pointers still point into it.
 * @type {(bytes: ArrayBuffer | DataView, home: Store) => Segment}
 */
function copyOfMemory(bytes, home) {
  const segment = Segment.of(bytes);
  segment._life.store.setInstance(instanceIn(home));
  return segment;
}

/** Takes the place of a Staging. */
class StagedValues {
  /** What was allocated for strings. @type {number[]} */
  #blocks = [];
  /** @type {import('./links.js').Holds | null} */
  #holds = null;

  /**
   * @param {PointerCodec} codec
   * @param {unknown[]} values
   */
  constructor({ layout, home }, values) {
    this.home = home;
    this.stride = layout.byteLength;
    /** @type {Planned[]} */
    this.plans = Array.from(values, (value) => planWrite(home, layout, value, true));
  }

  /** @param {Segment} segment */
  storeIn(segment) {
    segment.fill(0);
    for (const [i, plan] of this.plans.entries()) plan.store(segment, i * this.stride);
    return segment;
  }

  /** The bytes of a callback's result, in which nothing would own a string. */
  get data() {
    const buffer = new ArrayBuffer(this.stride);
    this.storeIn(copyOfMemory(buffer, this.home));
    return new DataView(buffer);
  }

  /** @type {(store: Store, address: number, size: number) => void} */
  copyTo(store, address, size) {
    const instance = instanceIn(store);
    const life = new Life(store);
    const links = life.setLinks(
      new Links((room) => {
        const block =
          instance.malloc(room) || fail('memory', `the module has no room for ${room} bytes`);
        this.#blocks.push(block);
        return instance.segmentAt(block, room);
      }),
    );
    this.#holds = links.hold(this.storeIn(new Segment(life, address, size, false)));
  }

  giveBack() {
    const instance = instanceIn(this.home);
    this.#holds?.giveBack();
    for (const block of this.#blocks) instance.recovery.attempt(() => instance.free(block));
  }
}

export class PointerCodec extends Codec {
  /** @param {unknown} value @returns {any} */
  stage(value) {
    return new StagedValues(this, [value]);
  }

  /** @type {Codec['store']} */
  store(address, value) {
    new StagedValues(this, [value]).storeIn(
      new Segment(new Life(this.home), address, this.size, false),
    );
  }

  /** @type {Codec['unpack']} */
  unpack(data, at) {
    return read(copyOfMemory(data, this.home), this.layout, at);
  }

  /** @type {Codec['load']} */
  load(address) {
    return read(instanceIn(this.home).segmentAt(address, this.size), this.layout, 0);
  }

  /** @type {Codec['readObjects']} */
  readObjects(argument, isRead) {
    super.readObjects(argument, false);
    if (isRead)
      argument.staging = /** @type {any} */ (new StagedValues(this, argument.objects ?? []));
  }
}
