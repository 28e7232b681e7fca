/** Doubles three numbers through a copy and a borrow, and gives "2,4,6". */
export function job(rt) {
  return rt.scope((arena) => {
    const numbers = arena.copyIn(Float32Array.of(1, 2, 3));
    numbers.borrow(Float32Array, (view) => {
      for (let i = 0; i < view.length; i++) view[i] *= 2;
    });
    return numbers.copyOut(Float32Array).join();
  });
}
