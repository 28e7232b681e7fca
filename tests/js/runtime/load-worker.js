import { load } from 'memseg';
import { parent } from '../support/workers.js';

const { post, next } = parent();
const rt = await load();
await rt.scope(async (arena) => {
  const numbers = arena.copyIn(await next());
  numbers.borrow(Float32Array, (view) => view.reverse());
  post(numbers.copyOut(Float32Array));
});
