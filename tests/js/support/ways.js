// The two ways to run a declaration, and seeing which of them ran.
import { compiler } from 'memseg';
import { assert, canCompile } from './platform.js';

export const ways = canCompile ? ['interpreted', 'compiled'] : ['interpreted'];

class HandOver {
  constructor(values) {
    this.values = values;
  }
}

/**
 * Gives `options` for a runtime that runs this way, and `counts` of the calls and callbacks that
 * then returned: `compiled` from start to end, or `interpreted`.
 *
 * `check` asserts that they ran the right way. Compiled code hands a call with an unusual argument
 * over to the interpreter, so a test that makes only such calls says `handsOver`.
 */
export function watchWay(way) {
  const counts = { compiled: 0, interpreted: 0 };
  const counting =
    (key, run) =>
    (...values) => {
      const result = run(...values);
      counts[key]++;
      return result;
    };

  function compileCall(site, interpret) {
    const compiled = compiler._call(site, (...values) => new HandOver(values));
    const interpreted = counting('interpreted', interpret);
    return (...values) => {
      const result = compiled(...values);
      if (result instanceof HandOver) return interpreted(...result.values);
      counts.compiled++;
      return result;
    };
  }

  const watching = {
    interpreted: { _call: (_, interpret) => counting('interpreted', interpret), _callback() {} },
    compiled: {
      _call: compileCall,
      _callback: (site) => {
        const compiled = compiler._callback(site);
        assert.ok(compiled, 'a callback was not compiled');
        return counting('compiled', compiled);
      },
    },
  };

  return {
    way,
    counts,
    options: { compiler: watching[way] },
    start: () => Object.assign(counts, { compiled: 0, interpreted: 0 }),
    check(handsOver = false) {
      if (way === 'interpreted' || handsOver) assert.equal(counts.compiled, 0, 'compiled code ran');
      else assert.ok(counts.compiled > 0 || counts.interpreted === 0, 'no compiled call returned');
    },
  };
}
