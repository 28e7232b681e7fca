import openTwice from './twice.js';
import openWeigh from './weigh.js';

globalThis.result = Promise.all([openTwice(), openWeigh()]).then(([{ twice }, { weigh }]) => {
  const values = Float32Array.of(1, 2);
  twice(values);
  return [...values, weigh(Int32Array.of(1, 2), (value) => 2 * value)].join();
});
