import { fail, ok, type Result } from '../../lib/result';
import { quoted } from '../../lib/words';
import type { Path } from './documentFault';
import { unquote } from './iniLines';

const MAX_DEPTH = 32;

/** Messages name nothing deeper than a ship, such as `layout[2]`. */
const OUTLINE_DEPTH = 2;

export interface Outline {
  lineOf: (path: Path) => number | undefined;
  warnings: string[];
}

const TOKEN =
  /"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?|\/\/.*|\/\*[^]*?(?:\*\/|$)|[\n[\]{},:]|[^\s[\]{},:"'/]+/g;

/** One pass before parsing, for what a parser does not tell: the depth, lines, and repeated keys. */
export function outlineJson(text: string): Result<Outline> {
  const lines = new Map<string, number>();
  const warnings: string[] = [];
  const path: (string | number)[] = [];
  let line = 1;
  let previous = '';
  for (const [token] of text.matchAll(TOKEN)) {
    if (token === '\n' || token.startsWith('/')) {
      line += token.split('\n').length - 1;
      continue;
    }
    const last = path.length - 1;
    if (token === ':' && last >= 0) path[last] = unquote(previous);
    const startsValue = token === ':' || (typeof path[last] === 'number' && /^[[,]$/.test(previous));
    if (startsValue && path.length <= OUTLINE_DEPTH) {
      const place = path.join('\n');
      if (token === ':' && lines.has(place)) {
        warnings.push(
          `Line ${lines.get(place)}: skipped ${quoted(String(path[last]))}, which line ${line} repeats.`,
        );
      }
      lines.set(place, line);
    }
    if (token === '{' || token === '[') path.push(token === '[' ? 0 : '');
    else if (token === '}' || token === ']') path.pop();
    else if (token === ',' && typeof path[last] === 'number') path[last]++;
    if (path.length > MAX_DEPTH)
      return fail('too-deep', `Line ${line}: The file is nested deeper than ${MAX_DEPTH}.`);
    previous = token;
  }
  return ok({ lineOf: (place) => lines.get(place.join('\n')), warnings });
}
