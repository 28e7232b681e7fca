// The closures that the runner makes from a procedure's steps. Everything that they refer to is
// constant, so wherever V8 inlines a bound function, it also sees which operations that function
// calls. A loop over the steps would hide them (bench: calls).

/** @typedef {(registers: any[]) => void} Action */

/**
 * A spread would cost as much as the rest of a short call, so there is a closure for each number of
 * operands.
 * @type {((op: Function, to: number, ...from: number[]) => Action)[]}
 */
// biome-ignore format: a table
const APPLYING = [
  (op, to) => (r) => { r[to] = op(); },
  (op, to, a) => (r) => { r[to] = op(r[a]); },
  (op, to, a, b) => (r) => { r[to] = op(r[a], r[b]); },
  (op, to, a, b, c) => (r) => { r[to] = op(r[a], r[b], r[c]); },
  (op, to, a, b, c, d) => (r) => { r[to] = op(r[a], r[b], r[c], r[d]); },
  (op, to, a, b, c, d, e) => (r) => { r[to] = op(r[a], r[b], r[c], r[d], r[e]); },
  (op, to, a, b, c, d, e, f) => (r) => { r[to] = op(r[a], r[b], r[c], r[d], r[e], r[f]); },
  (op, to, a, b, c, d, e, f, g) => (r) => { r[to] = op(r[a], r[b], r[c], r[d], r[e], r[f], r[g]); },
];

/** @type {((...actions: Action[]) => Action)[]} */
// biome-ignore format: a table
const IN_TURN = [
  () => () => {},
  (a) => a,
  (a, b) => (r) => { a(r); b(r); },
  (a, b, c) => (r) => { a(r); b(r); c(r); },
  (a, b, c, d) => (r) => { a(r); b(r); c(r); d(r); },
  (a, b, c, d, e) => (r) => { a(r); b(r); c(r); d(r); e(r); },
  (a, b, c, d, e, f) => (r) => { a(r); b(r); c(r); d(r); e(r); f(r); },
  (a, b, c, d, e, f, g) => (r) => { a(r); b(r); c(r); d(r); e(r); f(r); g(r); },
  (a, b, c, d, e, f, g, h) => (r) => { a(r); b(r); c(r); d(r); e(r); f(r); g(r); h(r); },
];

/**
 * Calls an operation with the values of some registers, and puts its result in another.
 * @type {(operation: Function, to: number, from: number[]) => Action}
 */
export const applying = (operation, to, from) =>
  APPLYING[from.length]?.(operation, to, ...from) ??
  ((r) => {
    r[to] = operation(...from.map((i) => r[i]));
  });

/**
 * Performs some actions in order. A long list is split in halves, so that it needs little stack.
 * @type {(actions: Action[]) => Action}
 */
export function inTurn(actions) {
  if (actions.length < IN_TURN.length) return IN_TURN[actions.length](...actions);
  const half = actions.length >> 1;
  return inTurn([actions.slice(0, half), actions.slice(half)].map(inTurn));
}

/**
 * Skips an action if a register holds the value `absent`.
 * @type {(action: Action, register: number, absent: unknown) => Action}
 */
export const skipping = (action, register, absent) => (r) => {
  if (r[register] !== absent) action(r);
};

/**
 * Passes an action's exception to `guard`, after the value of a register.
 * @type {(action: Action, guard: Function, register: number) => Action}
 */
export const guarding = (action, guard, register) => (r) => {
  try {
    action(r);
  } catch (error) {
    guard(r[register], error);
  }
};
