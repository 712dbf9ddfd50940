import type { core, ZodMiniType } from 'zod/mini';
import { MAX_SIDE } from '@/lib/coordinates';
import type { ShapeFault } from '@/lib/problems/records';
import { fail, ok, type Result } from '@/lib/result';

// Untrusted JSON. A parser spends some 60 bytes on each "{}" and more on each "[", and zod far more on each
// fault, so the text is measured before it is parsed, and a schema stops at the first fault.

const MAX_DEPTH = 32;

/** Brackets and commas. The longest legal game has about 650,000. */
const MAX_VALUES = 700_000;

/** The widest object, in a report of an opening, has a key for each cell. */
const MAX_KEYS = MAX_SIDE ** 2;

/** A bracket or a comma, and how many brackets are open around it, not counting itself. */
interface Punctuation {
  symbol: string;
  index: number;
  depth: number;
}

/** Where the string or comment that starts here ends. Anything else ends where it starts. */
function endOfToken(text: string, start: number): number {
  const first = text[start];
  let end = start;
  if (first === '"' || first === "'") {
    for (end++; end < text.length && text[end] !== first && text[end] !== '\n'; end++) {
      if (text[end] === '\\') end++;
    }
  } else if (first === '/' && text[start + 1] === '/') {
    while (end < text.length && !'\n\r\u2028\u2029'.includes(text[end])) end++;
  } else if (first === '/' && text[start + 1] === '*') {
    end = text.indexOf('*/', start + 2) + 1 || text.length;
  }
  return end;
}

/** The skeleton of strict or relaxed JSON, in constant memory. */
export function* marksOf(text: string): Generator<Punctuation> {
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const symbol = text[index];
    if (symbol === '{' || symbol === '[') yield { symbol, index, depth: depth++ };
    else if (symbol === '}' || symbol === ']') yield { symbol, index, depth: --depth };
    else if (symbol === ',') yield { symbol, index, depth };
    else index = endOfToken(text, index);
  }
}

/** Call it before any parser sees untrusted text. */
export function checkJsonSize(text: string): Result<string> {
  const keysAt: number[] = [];
  let values = 0;
  for (const { symbol, depth } of marksOf(text)) {
    if (depth < 0) break;
    if (symbol === '}' || symbol === ']') continue;
    if (++values > MAX_VALUES) return fail({ code: 'too-large', why: 'jsonValues', most: MAX_VALUES });
    if (symbol !== ',') {
      if (depth === MAX_DEPTH) return fail({ code: 'too-deep', why: 'json', most: MAX_DEPTH });
      keysAt[depth + 1] = symbol === '{' ? 1 : -Infinity;
    } else if (++keysAt[depth] > MAX_KEYS) {
      return fail({ code: 'too-large', why: 'jsonKeys', most: MAX_KEYS });
    }
  }
  return ok(text);
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function faultOf(issue: core.$ZodIssue): ShapeFault {
  switch (issue.code) {
    case 'invalid_type':
      return { why: 'type', expected: issue.expected };
    case 'too_big':
      return { why: 'tooBig', limit: Number(issue.maximum) };
    case 'too_small':
      return { why: 'tooSmall', limit: Number(issue.minimum) };
    case 'invalid_value':
      return { why: 'value', choices: issue.values.map(String) };
    default:
      return { why: 'other' };
  }
}

/** "moves[3].seat". */
const pathText = (path: readonly PropertyKey[]): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 20)}`))
    .join('')
    .replace(/^\./, '');

/**
 * The mode in which zod's own `validate` runs. It stops only at a fault that aborts, so a check inside a
 * list passes `ABORT`. A list's `maxLength` is tested before its elements in any mode.
 */
const FIRST_FAULT_ONLY: core.ParseContextInternal<core.$ZodIssue> = { abortEarly: true };
export const ABORT = { abort: true };

/** The value as the schema reads it, or its first fault, to be the `cause` of a problem that says what was being read. */
export function readShape<T>(schema: ZodMiniType<T>, value: unknown): Result<T> {
  const parsed = schema.safeParse(value, FIRST_FAULT_ONLY);
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  return fail({ code: 'bad-shape', path: pathText(issue.path), depth: issue.path.length, ...faultOf(issue) });
}
