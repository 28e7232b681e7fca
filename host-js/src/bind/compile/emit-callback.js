// A callback as straight-line JavaScript: what ../interpret-callback.js does.

import { lengthSlotOf } from '../signature.js';
import { TEMPLATES } from './templates.js';
import { Writer } from './writer.js';

/**
 * The body of a function of `site` and the names in support.js, which returns what C calls.
 * @param {import('../callback.js').CallbackSite} site
 */
export function emitCallback({ signature, outputs }) {
  const { parameters, given, result } = signature;
  const code = new Writer(signature, TEMPLATES);
  const sources = parameters.map((slot, i) => code.output(slot, outputs[i], `site.outputs[${i}]`));
  const values = parameters.map(
    (slot, i) => `${code.namesOf(slot).value} = ${sources[i].fromWasm(`wasm${i}`)};`,
  );
  const handed = given.map((slot) => {
    const { value } = code.namesOf(slot);
    const { follow } = sources[slot.index];
    if (!follow) return value;
    const length = slot.type.count === undefined && lengthSlotOf(slot, signature);
    const count = length ? `toCount(${code.namesOf(length).value})` : code.countBy(slot);
    const all = outputs[slot.index].seesValues
      ? parameters.map((it) => code.namesOf(it).value)
      : null;
    const followed = follow(value, count, 'lent', all ? `[${all.join(', ')}]` : 'undefined');
    return `${slot.type.nullable ? `${value} === 0 ? null : ` : ''}${followed}`;
  });
  const isCopy = result.passing === 'copy';
  const raws = [...(isCopy ? ['wasmResult'] : []), ...parameters.map((_, i) => `wasm${i}`)];
  const isReady = code.templateOf(result).answer?.(result, code) ?? 'false';
  const lends = sources.some(({ follow }) => follow);

  return `const { signature } = site;
    const { store, recovery, backend } = signature.instance;
    const slots = [...signature.parameters, signature.result];
    ${code.writeConstants()}
    return (${raws.join(', ')}) => {
      const earlier = recovery.pending.length;
      const stack = recovery.enter();
      const mark = backend.mark();
      const address = ${isCopy ? 'fromWasm(wasmResult)' : 0};
      ${lends ? 'const lent = new Life(store);' : ''}
      ${code.given.map((name) => `let ${name};`).join('\n')}
      ${code.writeLocals()}
      try {
        const handler = site.current();
        ${values.join('\n')}
        const answer = handler(${handed.join(', ')});
        const raw = ${isReady} ? answer : site.send(answer, address);
        recovery.throwSince(earlier);
        return raw;
      } catch (error) {
        return site.recover(error, earlier, stack, mark, address);
      } finally {
        ${lends ? 'endLoan(lent);' : ''}
      }
    };`;
}
