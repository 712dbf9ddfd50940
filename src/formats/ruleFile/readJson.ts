import JSON5 from 'json5';
import { fail, failAt, ok, type Result } from '../../lib/result';
import { isObject } from '../json';
import { textOf } from './documentFault';
import { LINE_BREAK } from './iniLines';
import { outlineJson } from './outlineJson';
import { readFleetDocument } from './readFleetDocument';
import type { RuleFile } from './types';

/** Fleets are often copied out of a program, with `const data =` or `export default` still in front. */
const DECLARATION = /^(?:export default|module\.exports *=|(?:export )?(?:const|let|var) \w+ *=)/m;

export function looksLikeJson(text: string): boolean {
  const start = text
    .slice(0, 10_000)
    .replace(/\/\/.*|\/\*[^]*?\*\//g, '')
    .trimStart();
  return /^\s*(?:\{|\[\s*(?:\{|\[\s*[[{\d\]]|\]))/.test(start.replace(DECLARATION, ''));
}

function parseJson5(text: string): Result<unknown> {
  try {
    return ok(JSON5.parse(text));
  } catch (error) {
    const { message, lineNumber } = error as SyntaxError & { lineNumber: number };
    const cause = message.replace(/^JSON5: | at \d+:\d+$/g, '');
    return fail('bad-json', `Line ${lineNumber}: This is not valid JSON: ${cause}.`);
  }
}

export function readJson(source: string): Result<RuleFile> {
  const text = source.trimEnd().split(LINE_BREAK).join('\n').replace(DECLARATION, '').replace(/;$/, '');
  const outline = outlineJson(text);
  if (!outline.ok) return outline;
  const parsed = parseJson5(text);
  if (!parsed.ok) return parsed;

  const document = Array.isArray(parsed.value) && parsed.value.length === 1 ? parsed.value[0] : parsed.value;
  if (isObject(document) && textOf(document.format).startsWith('hindsight')) {
    return fail('not-a-rule-file', 'This file holds saved games, not rules. Import it on the Games screen.');
  }
  const read = readFleetDocument(document);
  if (read.ok) return ok({ ...read.value, warnings: [...outline.value.warnings, ...read.value.warnings] });
  const line = read.path && outline.value.lineOf(read.path);
  return line ? failAt(`Line ${line}`, read) : fail(read.error.code, read.error.message);
}
