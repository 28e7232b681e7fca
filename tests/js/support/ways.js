// The two ways to run a declaration, and seeing which of them ran.
import { compiler } from 'memseg';
import { assert, canCompile } from './platform.js';

export const ways = canCompile ? ['run', 'printed'] : ['run'];

/**
 * Gives `options` for a runtime that works this way, and `counts` of the calls and callbacks that
 * have begun in each way. `check` asserts that some began in this way, and none in the other.
 */
export function watchWay(way) {
  const counts = { printed: 0, run: 0 };
  const counting = (key, factory) => (site, target) => {
    const made = factory(site, target);
    // Debug mode passes over a frame that has the name of a bound function.
    const { [site.name]: counted } = {
      [site.name](...values) {
        counts[key]++;
        return made(...values);
      },
    };
    return counted;
  };

  function _compile(procedure, run) {
    if (way === 'run') return counting('run', run(procedure));
    const printed = compiler._compile(procedure, () => assert.fail('nothing was printed'));
    return counting('printed', printed);
  }

  return {
    way,
    counts,
    options: { compiler: { _compile } },
    start: () => Object.assign(counts, { printed: 0, run: 0 }),
    /** A test that makes no call, since all its declarations are refused, says `onlyBinds`. */
    check(onlyBinds = false) {
      const [other] = ['printed', 'run'].filter((it) => it !== way);
      assert.equal(counts[other], 0, `a call was ${other}`);
      assert.equal(counts[way] === 0, onlyBinds, `${counts[way]} calls were ${way}`);
    },
  };
}
