// Blanks out function bodies and large tables, so that the time to read a source does not grow with
// them. All offsets and line numbers are preserved.

/**
 * Matches directives, literals, attribute keywords, and the punctuation that shapes a declaration.
 */
const TOKENS =
  /^#.*|\b(?:u8|[uUL])?R"(\w*)\([\s\S]*?\)\1"|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|\b\d\w*(?:'\w+)+|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|[(){}=;]/gm;

/** Keywords whose parentheses are not a parameter list. */
const NO_FUNCTION =
  /\b(__attribute(__)?|__declspec|_Alignas|alignas|_*typeof(_unqual)?_*|decltype|_BitInt|_Atomic)\s*$/;

/** Matches the start of a block that contains further declarations. */
const SCOPE = /^\s*(extern\s*"C(\+\+)?"|(inline\s+)?namespace\b[^=]*)\s*$/;

/** C++ may need such a function's body to know a type or a constant. */
const NEEDS_BODY = /\b(constexpr|consteval|auto|template)\b/;

/** Shorter initialisers are kept, because another declaration may depend on their size. */
const LONG_INITIALISER = 2000;

/** @typedef {{ start: number, end: number, isBody: boolean }} Span what lies between two braces */

/**
 * The bodies of the functions at the top of a preprocessed unit, and its long initialisers.
 * @type {(text: string, isCpp: boolean) => Generator<Span>}
 */
function* spansOf(text, isCpp) {
  let [headStart, parentheses, braces, opened] = [0, 0, 0, 0];
  let [hasParameters, hasValue] = [false, false];
  const headUpTo = (/** @type {number} */ end) => text.slice(headStart, end).replace(/^#.*/gm, '');
  /** @param {number} index */
  const startAfter = (index) => {
    [headStart, hasParameters, hasValue] = [index + 1, false, false];
  };
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    if (braces > 0) {
      braces += Number(token === '{') - Number(token === '}');
      if (braces > 0 || parentheses > 0) continue;
      const span = { start: opened + 1, end: index };
      if (hasValue) {
        if (index - opened > LONG_INITIALISER) yield { ...span, isBody: false };
        continue;
      }
      const head = headUpTo(opened);
      // The body of an old-style definition follows the semicolon of its last parameter.
      if (head.trim() && !(hasParameters && /(\)|\bconst|\bnoexcept)\s*$/.test(head))) continue;
      if (!(isCpp && NEEDS_BODY.test(head))) yield { ...span, isBody: true };
      startAfter(index);
    } else if (token === '(') {
      if (parentheses++ === 0)
        hasParameters ||= !NO_FUNCTION.test(text.slice(Math.max(0, index - 40), index));
    } else if (token === ')') parentheses--;
    else if (token === '{') {
      if (isCpp && !hasValue && SCOPE.test(headUpTo(index))) startAfter(index);
      else [braces, opened] = [1, index];
    } else if (token === ';' || token === '}') startAfter(index);
    else if (token === '=' && parentheses === 0)
      hasValue ||= !isCpp || !/\b(operator|template)\b/.test(headUpTo(index));
  }
}

/** @type {(text: string, spans: Span[]) => string} */
function blanked(text, spans) {
  const pieces = [];
  let copied = 0;
  for (const { start, end, isBody } of spans) {
    const blank = text
      .slice(start, end)
      .replace(/^.+/gm, (line, at) => (at > 0 && line[0] === '#' ? line : ' '.repeat(line.length)));
    pieces.push(text.slice(copied, start), isBody ? blank : blank.replace(/^ /m, '0'));
    copied = end;
  }
  return pieces.join('') + text.slice(copied);
}

/**
 * @param {string} text a preprocessed unit
 * @param {boolean} isCpp
 * @returns {{ text: string, outline: string }} the text with empty functions, and that without its long
 *   initialisers too
 */
export function withoutBodies(text, isCpp) {
  const spans = [...spansOf(text, isCpp)];
  const bodies = spans.filter(({ isBody }) => isBody);
  return { text: blanked(text, bodies), outline: blanked(text, spans) };
}
