import { decodeText, guessEncoding } from '@/formats/decodeText';
import { withoutFences } from '@/formats/relaxedJson';
import { createRandom } from '@/lib/random';
import { fail, ok, type Problem, type Result } from '@/lib/result';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { readIni } from './readIni';
import { looksLikeJson, readJson } from './readJson';
import { MAX_RULE_FILE_BYTES, type RuleFile } from './values';

const MAX_WARNINGS = 200;

const shortened = (warnings: Problem[]): Problem[] =>
  warnings.length > MAX_WARNINGS
    ? [
        ...warnings.slice(0, MAX_WARNINGS),
        { code: 'more-warnings', why: 'counted', count: warnings.length - MAX_WARNINGS },
      ]
    : warnings;

function parseText(source: string): Result<RuleFile> {
  const text = withoutFences(source.replace(/^\uFEFF/, ''));
  if (text.trim() === '') return fail({ code: 'empty-file', why: 'noBytes' });
  if (text.includes('\0')) return fail({ code: 'not-text' });

  const file = looksLikeJson(text) ? readJson(text) : readIni(text);
  if (!file.ok) return file;
  const placed = file.value.layout ? file : randomLayout(file.value.rules, createRandom(0));
  return placed.ok ? ok({ ...file.value, warnings: shortened(file.value.warnings) }) : placed;
}

/** Reads an `.ini` or JSON rule file, telling them apart by their content. */
export function parseRuleFile(input: Uint8Array | string): Result<RuleFile> {
  if (input.length > MAX_RULE_FILE_BYTES)
    return fail({ code: 'too-large', why: 'ruleFile', megabytes: MAX_RULE_FILE_BYTES / 2 ** 20 });
  if (typeof input === 'string') return parseText(input);

  const encoding = guessEncoding(input);
  const text = decodeText(input, { encoding });
  if (!text.ok) return text;
  const file = parseText(text.value);
  if (!file.ok) return file;
  // An older encoding is known only by how often its letters come up, and a name has few.
  const { rules, warnings } = file.value;
  if (encoding.startsWith('UTF') || !rules.ships.some(({ name }) => /\P{ASCII}/u.test(name))) return file;
  return ok({ ...file.value, warnings: [{ code: 'assumed', why: 'encoding', encoding }, ...warnings] });
}
