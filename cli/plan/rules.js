// An expression of a note as a constant, or as the source of a size rule.

/** @import { Expression } from '../notes/expressions.js' */
/** @import { Simple as Value } from '../read/values.js' */
/** @import { Declared } from './declared.js' */
/** @import { Said } from './said.js' */

/**
 * @typedef {object} Scope
 * @property {Said} said to blame
 * @property {Map<string, Value>} constants
 * @property {(name: string) => number} indexOf a parameter, or -1
 * @property {(index: number, how: 'number' | 'pointee' | 'argument') => string} read gives the source for one
 * @property {(index: number, path: string[]) => string} member gives the source for a member of one
 * @property {string[]} [memberUses] what that source uses
 * @property {(name: string, count: number) => void} call notes that a bound function is needed
 */

/** @type {Record<string, (a: bigint, b: bigint) => bigint>} */
const FOLDS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '|': (a, b) => a | b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
};

/**
 * The value of an expression that needs no parameter.
 * @type {(expression: Expression, scope: Pick<Scope, 'said' | 'constants' | 'indexOf'>) => Value | undefined}
 */
export function constantOf(expression, scope) {
  const { said, constants, indexOf } = scope;
  /** @param {Expression} part */
  const whole = (part) => {
    const value = constantOf(part, scope);
    if (value === undefined || typeof value === 'bigint') return value;
    return Number.isInteger(value)
      ? BigInt(Number(value))
      : said.fail('has arithmetic on what is no integer');
  };
  switch (expression.kind) {
    case 'number':
    case 'string':
      return expression.value;
    case 'name':
      if (indexOf(expression.name) >= 0) return undefined;
      return expression.name === 'NULL'
        ? 0n
        : (constants.get(expression.name) ??
            said.fail(`names ${expression.name}, which is no parameter or constant`));
    case '()':
      return constantOf(expression.of, scope);
    case '-': {
      const value = constantOf(expression.of, scope);
      if (typeof value === 'bigint') return -value;
      if (typeof value === 'number') return 0 - value;
      return value === undefined ? value : said.fail('has arithmetic on what is no integer');
    }
    case 'binary': {
      const { operator } = expression;
      const [left, right] = [whole(expression.left), whole(expression.right)];
      if (operator === '/' && right === 0n) said.fail('divides by zero');
      if (/<<|>>/.test(operator) && right !== undefined && (right < 0n || right > 64n))
        said.fail(`shifts by ${right}`);
      return left === undefined || right === undefined ? undefined : FOLDS[operator](left, right);
    }
  }
}

/** @type {(expression: Expression, scope: Scope, isInner?: boolean) => string} */
function sourceOfNumber(expression, scope, isInner = false) {
  const { said, indexOf, read } = scope;
  const constant = constantOf(expression, scope);
  if (typeof constant === 'bigint' || typeof constant === 'number')
    return constant < 0 ? `(${constant})` : `${constant}`;
  /** @param {Expression} it */
  const parameterOf = (it) => (it.kind === 'name' ? indexOf(it.name) : -1);
  if (parameterOf(expression) >= 0) return read(parameterOf(expression), 'number');
  if (expression.kind === 'member') {
    const index = indexOf(expression.name);
    if (index < 0) said.fail(`names ${expression.name}, which is no parameter`);
    return scope.member(index, expression.path);
  }
  if (expression.kind === '()') return sourceOfNumber(expression.of, scope, isInner);
  if (expression.kind === '-') return `(-${sourceOfNumber(expression.of, scope, true)})`;
  if (expression.kind === '*' && parameterOf(expression.of) >= 0)
    return read(parameterOf(expression.of), 'pointee');
  if (expression.kind === 'call') {
    const args = expression.args.map((it) =>
      parameterOf(it) >= 0 ? read(parameterOf(it), 'argument') : sourceOfNumber(it, scope),
    );
    scope.call(expression.name, args.length);
    return `Number(api.${expression.name}(${args.join(', ')}))`;
  }
  if (expression.kind !== 'binary' || expression.operator === '|')
    return said.fail('has a size that is no number');
  const [left, right] = [expression.left, expression.right].map((it) =>
    sourceOfNumber(it, scope, true),
  );
  if (expression.operator === '/') return `Math.trunc(${left} / ${right})`;
  if (expression.operator === '>>') return `Math.floor(${left} / 2 ** ${right})`;
  const source =
    expression.operator === '<<'
      ? `${left} * 2 ** ${right}`
      : `${left} ${expression.operator} ${right}`;
  return isInner ? `(${source})` : source;
}

/**
 * For a rule that is just one parameter, which may be the length of another buffer.
 * @type {(index: number) => import('../../host-js/src/bind/code.js').KnownRule}
 */
const onlyOf = (index) => ({
  _slotIn(parameters) {
    const { kind, type } = parameters[index] ?? {};
    const isLength = kind?.name === 'length' && type.of.kind === 'u32';
    return isLength && parameters[type.measures].kind.name === 'buffer'
      ? parameters[index]
      : undefined;
  },
});

/**
 * A size: a number, or a function of the parameters.
 * @type {(expression: Expression, scope: Scope, names: string[]) => Declared}
 */
export function ruleOf(expression, scope, names) {
  const constant = constantOf(expression, scope);
  if (constant !== undefined) {
    const count = typeof constant === 'bigint' ? Number(constant) : constant;
    if (typeof count !== 'number' || count >>> 0 !== count)
      scope.said.fail(`cannot have the size ${count}`);
    return { source: `${count}`, value: count };
  }
  let needed = 0;
  /** @type {string[]} */
  const uses = [];
  /** @type {Scope['read']} */
  const read = (index, how) => {
    needed = Math.max(needed, index + 1);
    return scope.read(index, how);
  };
  /** @type {Scope['member']} */
  const member = (index, path) => {
    needed = Math.max(needed, index + 1);
    uses.push(...(scope.memberUses ?? []));
    return scope.member(index, path);
  };
  /** @type {Scope['call']} */
  const call = (name, count) => {
    uses.push('api');
    scope.call(name, count);
  };
  const body = sourceOfNumber(expression, { ...scope, read, member, call });
  const value = Object.assign(() => 0, body === names[needed - 1] && onlyOf(needed - 1));
  // Lowering passes the result only to a rule that has a parameter for it.
  Object.defineProperty(value, 'length', { value: needed });
  return { source: `(${names.slice(0, needed).join(', ')}) => ${body}`, value, uses, expression };
}
