// c.in of strings, buffers, handles or records: an array of pointers, with a NULL after the last.

import { badArgument, toCount } from '../../base/checks.js';
import { fail, located } from '../../base/errors.js';
import { fromWasm, POINTER } from '../../base/pointers.js';
import { checkEnough } from '../buffers.js';
import { inspectGuards } from '../debug-steps.js';
import { declare } from '../declaration.js';
import { Frame } from '../frame.js';
import { copyOfList } from '../objects.js';
import { pointersAt } from '../pointees.js';

/** @import { Site } from '../bind.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Kind, Stage, Steps } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */

/**
 * The slot of each item. Its size rule is the list's to apply, since it sees the call's parameters.
 * @type {(slot: Slot) => Slot}
 */
export const itemSlotOf = (slot) => ({
  ...slot,
  type: declare({
    ...slot.type.of,
    count: slot.type.of.kind.hasLength ? undefined : slot.type.of.count,
  }),
  kind: slot.type.of.kind,
  index: 0,
});

/** The items of one list in one call. They are the arguments of a frame of their own. */
export class Items {
  /**
   * @param {Site} site as the items see it
   * @param {Steps[]} steps of an item
   * @param {unknown[]} values
   */
  constructor(site, steps, values) {
    this.steps = steps;
    this.frame = new Frame({ ...site, parameters: values.map(() => site.result) }, true);
    this.items = this.frame.parameters;
    for (let i = 0; i < values.length; i++) this.items[i].value = values[i];
  }

  /** @param {Stage} stage */
  run(stage) {
    for (const { [stage]: step } of this.steps)
      if (step) this.#each((item) => step(item, this.frame));
  }

  /** @param {(item: import('../frame.js').Argument) => unknown} step */
  #each(step) {
    let i = 0;
    try {
      for (; i < this.items.length; i++) step(this.items[i]);
    } catch (error) {
      throw located(error, { label: `item ${i}` });
    }
  }

  /** @param {number} needed */
  checkEnough(needed) {
    this.#each(({ value, count }) => value !== null && checkEnough(count, needed));
  }

  /** @param {number} address where the pointers go */
  writeTo(address) {
    const { items } = this;
    const data = this.frame.instance.store.dataTo(address + tableSize(items.length));
    for (let i = 0; i <= items.length; i++)
      data.setInt32(address + i * POINTER.size, items[i]?.raw ?? 0, true);
  }

  giveBack() {
    this.frame.release();
  }
}

/** @param {number} count */
export const tableSize = (count) => (count + 1) * POINTER.size;

/**
 * What takes a caller's array apart for a list. It is copied, so that nothing can change it meanwhile.
 * @type {(slot: Slot, signature: Signature) => (value: unknown) => Items}
 */
export function itemsMakerOf(slot, signature) {
  const item = itemSlotOf(slot);
  const site = { .../** @type {Site} */ (signature), parameters: [], result: item };
  const steps = [item.kind.parameter?.(item, site) ?? {}];
  if (signature.instance.debug) steps.push({ inspect: inspectGuards });
  return (value) =>
    new Items(
      site,
      steps,
      Array.isArray(value) ? copyOfList(value) : badArgument('it', 'an array', value),
    );
}

/** The stages in which a list only passes the work on to its items. @type {Stage[]} */
const PASSED_ON = ['read', 'measure', 'commit', 'start', 'inspect', 'collect'];

/** @type {Kind} */
export const listKind = {
  name: 'array of pointers',
  passing: () => 'i',
  hasLength: true,
  isNullable: true,
  parameter(slot, signature) {
    const { of, count: rule, nullable } = slot.type;
    const makeItems = itemsMakerOf(slot, signature);
    if (of.riders.length > 0 || of.counted || of.only?.includes('parameter') === false) {
      fail('argument', `${slot.label} cannot have items that are modified in this way`);
    }
    return {
      ...Object.fromEntries(
        PASSED_ON.map((stage) => [stage, (/** @type {any} */ { loan }) => loan?.run(stage)]),
      ),
      check(argument) {
        if (argument.value === null && nullable) return;
        argument.loan = makeItems(argument.value);
        argument.count = argument.loan.items.length;
        argument.loan.run('check');
      },
      rule({ loan, count }, frame) {
        if (loan && rule !== undefined) checkEnough(count, frame.countBy(rule));
        if (loan && of.count !== undefined) loan.checkEnough(frame.countBy(of.count));
      },
      place(argument, frame) {
        if (argument.loan === null) return;
        argument.raw = frame.take(argument, tableSize(argument.count), POINTER.size);
        argument.loan.run('place');
      },
      fill({ loan, raw }) {
        loan?.run('fill');
        loan?.writeTo(raw);
      },
    };
  },
  callbackParameter(slot, signature) {
    const item = { ...slot, type: slot.type.of, kind: slot.type.of.kind };
    const { count: rule, nullable, only } = item.type;
    if (only?.includes('callbackParameter') === false) {
      fail('argument', `${slot.label} cannot have items that are modified in this way`);
    }
    const { follow } = item.kind.callbackParameter(item, signature);
    return {
      fromWasm,
      seesValues: typeof rule === 'function',
      follow(address, count, lent, values = []) {
        if (address === 0 && count !== 0)
          fail('argument', `${slot.label} is NULL; declare it c.nullable`);
        const each = typeof rule === 'function' ? toCount(rule(...values)) : rule;
        const pointers = pointersAt(signature.instance.store, address, count);
        return pointers.map((pointer) =>
          pointer === 0 && nullable ? null : follow(pointer, each, lent),
        );
      },
    };
  },
};

/** @type {Template} */
export const listTemplate = {
  parameter(slot, code) {
    const { of, count: rule, nullable } = slot.type;
    const own = code.templateOf(itemSlotOf(slot)).items?.(slot, code);
    if (own) return own;
    const { value, raw, count, size } = code.namesOf(slot);
    const makeItems = code.constant(`itemsMakerOf(${code.pathOf(slot)}, site)`);
    const items = code.loan(slot);
    const ifGiven = nullable ? `if (${value} !== null) ` : '';
    const itemRule = () => code.countBy(slot, '.of');
    return {
      ...Object.fromEntries(PASSED_ON.map((stage) => [stage, `${items}?.run('${stage}');`])),
      check: `${ifGiven}{
        ${items} = ${makeItems}(${value});
        ${count} = ${items}.items.length;
        ${items}.run('check');
      }`,
      rule: `${ifGiven}{
        ${rule === undefined ? '' : `checkEnough(${count}, ${code.countBy(slot)});`}
        ${of.count === undefined ? '' : `${items}.checkEnough(${itemRule()});`}
      }`,
      place: `${ifGiven}{
        ${size} = tableSize(${count});
        ${code.take(slot, size, POINTER.size)}
        ${items}.run('place');
      }`,
      fill: `${items}?.run('fill');\n${items}?.writeTo(${raw});`,
    };
  },
};
