// The sizes and constant arguments in notes: a little of C's arithmetic.

import { isName, isNumber } from './tokens.js';

/** @import { Tokens } from './tokens.js' */

/**
 * A `name` is that of a parameter, a member or a constant, and `$2` is a parameter by its position.
 * @typedef {{ kind: 'number', value: bigint | number }
 *   | { kind: 'string', value: string }
 *   | { kind: 'name', name: string }
 *   | { kind: 'member', name: string, path: string[] }
 *   | { kind: 'call', name: string, args: Expression[] }
 *   | { kind: '*' | '-' | '()', of: Expression }
 *   | { kind: 'binary', operator: string, left: Expression, right: Expression }} Expression
 */

/** Loosest first. */
const OPERATORS = [['|'], ['<<', '>>'], ['+', '-'], ['*', '/']];

const MOST_DEPTH = 50;

/** @type {(tokens: Tokens, depth: number) => Expression} */
function operand(tokens, depth) {
  if (depth > MOST_DEPTH) tokens.fail('an expression that nests less deeply');
  if (tokens.take('*')) return { kind: '*', of: operand(tokens, depth + 1) };
  if (tokens.take('-')) return { kind: '-', of: operand(tokens, depth + 1) };
  if (tokens.take('(')) {
    const of = parseExpression(tokens, depth + 1);
    tokens.expect(')');
    return { kind: '()', of };
  }
  const token = tokens.peek() ?? '';
  if (isName(token)) {
    const name = tokens.next();
    const path = [];
    // Outside a size, an arrow comes before the result.
    while (tokens.take('.') || (tokens.peek() === '->' && tokens.isInBrackets && tokens.take('->')))
      path.push(tokens.name("a member's name"));
    if (path.length > 0) return { kind: 'member', name, path };
    return tokens.take('(')
      ? { kind: 'call', name, args: tokens.list(')', () => parseExpression(tokens, depth + 1)) }
      : { kind: 'name', name };
  }
  const fraction = /^(\d+\.\d+(?:e[-+]?\d+)?)f?$/i.exec(token)?.[1];
  if (fraction && tokens.take(token)) return { kind: 'number', value: Number(fraction) };
  const digits = isNumber(token) && /^(0x[\da-f]+|0[0-7]*|[1-9]\d*)[ul]*$/i.exec(token)?.[1];
  const text = /^"((?:\\["\\]|[^"\\])*)"$/.exec(token)?.[1];
  if (!digits && text === undefined) tokens.fail('a number, a name or a string');
  tokens.next();
  if (digits) return { kind: 'number', value: BigInt(digits.replace(/^0(?=\d)/, '0o')) };
  return { kind: 'string', value: `${text}`.replace(/\\(.)/g, '$1') };
}

/** @type {(tokens: Tokens, depth?: number, level?: number) => Expression} */
export function parseExpression(tokens, depth = 0, level = 0) {
  if (level === OPERATORS.length) return operand(tokens, depth);
  let left = parseExpression(tokens, depth, level + 1);
  while (OPERATORS[level].includes(tokens.peek() ?? '')) {
    left = {
      kind: 'binary',
      operator: tokens.next(),
      left,
      right: parseExpression(tokens, depth, level + 1),
    };
  }
  return left;
}
