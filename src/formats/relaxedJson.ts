import JSON5 from 'json5';
import { fail, failAt, ok, type Failure, type Problem, type Result } from '@/lib/result';
import { checkJsonSize } from './json';

// JSON as people write it: with comments, trailing commas, bare keys and single quotes.

/** Twice the largest position, however it is indented. */
export const MAX_DOCUMENT_LENGTH = 4_000_000;

/** Messages name no line deeper than a wrapped file's ship, such as `harbour.layout[2]`. */
const DEEPEST_NAMED = 3;
const MOST_ITEMS_NAMED = 1000;

/** The keys and indexes that lead to a value. */
export type JsonPath = readonly (string | number)[];

interface JsonDocument {
  value: unknown;
  lineOf: (path: JsonPath) => number | undefined;
  /** One for each key that a later one overrides. */
  warnings: Problem[];
}

// These patterns do without the flag `m`, which would find a line's start after a U+2028 inside a name.

/** Data is often copied out of a program, with `const data =` or `export default` still in front. */
const DECLARATION = /(^|[\r\n])(?:export default|module\.exports *=|(?:export )?(?:const|let|var) \w+ *=)/;

/** Text pasted from a README or a chat often has Markdown's fences around it. */
export const withoutFences = (text: string): string =>
  text.replace(/(^|[\r\n])```\w*[ \t]*(?=[\r\n]|$)/g, '$1');

export const withoutComments = (text: string): string =>
  text
    .replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)/g, '')
    .trim()
    .replace(DECLARATION, '$1');

const TOKEN =
  /"[^"\\\n]*(?:\\[^][^"\\\n]*)*"?|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'?|\/\/.*|\/\*[^]*?(?:\*\/|$)|\n+|[[\]{},:]|[^\s[\]{},:"'/]+/g;

/** What a parser does not tell about valid text: lines, and repeated keys. */
function outlineOf(text: string, firstLine: number): Omit<JsonDocument, 'value'> {
  const lines = new Map<string, number>();
  const warnings: Problem[] = [];
  const path: (string | number)[] = [];
  const keyLines: Map<string, number>[] = [];
  let line = firstLine;
  let previous = '';
  for (const [token] of text.matchAll(TOKEN)) {
    if (token.startsWith('\n') || token.startsWith('/')) {
      line += token.length - token.replaceAll('\n', '').length;
      continue;
    }
    const last = path.length - 1;
    if (token === ':') {
      const key = /^["']/.test(previous) ? String(parse(previous)) : previous;
      const earlier = keyLines[last].get(key);
      if (earlier)
        warnings.push({
          code: 'skipped',
          why: 'repeatedKey',
          text: key,
          line,
          places: [{ kind: 'line', number: earlier }],
        });
      keyLines[last].set(key, line);
      path[last] = key;
    }
    const step = path[last];
    const startsItem = typeof step === 'number' && step < MOST_ITEMS_NAMED && /^[[,]$/.test(previous);
    if ((token === ':' || startsItem) && path.length <= DEEPEST_NAMED) lines.set(path.join('\n'), line);

    if (token === '{') keyLines[path.length] = new Map();
    if (token === '{' || token === '[') path.push(token === '[' ? 0 : '');
    else if (token === '}' || token === ']') path.pop();
    else if (token === ',' && typeof step === 'number') path[last] = step + 1;
    previous = token;
  }
  return { lineOf: (place) => lines.get(place.join('\n')), warnings };
}

/** The built-in parser is many times faster, and most files are strict. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON5.parse(text);
  }
}

export function timesIn(text: string, symbol: string): number {
  let times = 0;
  for (let index = text.indexOf(symbol); index >= 0; index = text.indexOf(symbol, index + 1)) times++;
  return times;
}

/** A repeated key loses its colon in parsing, and only an escape could make up for that. */
const mayRepeatKeys = (text: string, value: unknown): boolean =>
  text.includes('\\') || timesIn(text, ':') !== timesIn(JSON.stringify(value), ':');

/** JSON5 has three errors, and tells them apart only by their text. */
function syntaxProblem(message: string): Problem {
  const character = /invalid character '(.+)'/s.exec(message)?.[1];
  if (character) return { code: 'bad-json', why: 'character', character };
  return { code: 'bad-json', why: message.includes('end of input') ? 'earlyEnd' : 'keyCharacter' };
}

/** `firstLine` is for text that was cut out of a longer file. */
export function parseRelaxedJson(source: string, firstLine = 1): Result<JsonDocument> {
  if (source.length > MAX_DOCUMENT_LENGTH) {
    return fail({
      code: 'too-large',
      why: 'jsonDocument',
      line: firstLine,
      megabytes: MAX_DOCUMENT_LENGTH / 1e6,
    });
  }
  const text = source.trimEnd().replace(/\r\n?/g, '\n').replace(DECLARATION, '$1').replace(/;$/, '');
  const size = checkJsonSize(text);
  if (!size.ok) return size;
  let value: unknown;
  try {
    value = parse(text);
  } catch (error) {
    const { message, lineNumber } = error as SyntaxError & { lineNumber: number };
    return failAt({ kind: 'line', number: firstLine + lineNumber - 1 }, fail(syntaxProblem(message)));
  }
  // The outline takes far longer than parsing, and a clean file seldom needs it.
  let outline = mayRepeatKeys(text, value) ? outlineOf(text, firstLine) : undefined;
  return ok({
    value,
    warnings: outline?.warnings ?? [],
    lineOf: (path) => (outline ??= outlineOf(text, firstLine)).lineOf(path),
  });
}

/** A failure that knows its place, so that whoever has the text can name the line. */
interface Fault extends Failure {
  path?: JsonPath;
}

export type Reading<T> = { ok: true; value: T } | Fault;

export const faultAt = (path: JsonPath, failure: Failure): Fault => ({ ...failure, path });

/** A value as the text that the number readers take. */
export const textOf = (value: unknown): string =>
  typeof value === 'object' ? JSON.stringify(value) : String(value ?? '');

/** For each field, the first of its names that the object has, in any case; and whatever is left over. */
export function pickFields(
  object: Record<string, unknown>,
  fields: readonly (readonly string[])[],
): { keys: (string | undefined)[]; values: unknown[]; others: Record<string, unknown> } {
  const written = Object.keys(object).filter((key) => object[key] !== null);
  const keysLike = (name: string): string[] =>
    written.includes(name) ? [name] : written.filter((key) => key.toLowerCase() === name.toLowerCase());
  const keys = fields.map((names) => names.flatMap(keysLike).at(0));
  const isKnownNull = (key: string): boolean => object[key] === null && fields.flat().includes(key);
  const others = Object.entries(object).filter(([key]) => !keys.includes(key) && !isKnownNull(key));
  return { keys, values: keys.map((key) => key && object[key]), others: Object.fromEntries(others) };
}
