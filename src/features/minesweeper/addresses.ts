import { parseMineText, type MinefieldFile } from '../../formats/minefield';
import { range } from '../../lib/lists';
import { fail, ok, type Result } from '../../lib/result';
import { checkRules } from '../../rules/minesweeper/checkRules';
import { LEVEL_NAMES, LEVELS } from '../../rules/minesweeper/levels';
import { COVERED, type Rules, type Setup } from '../../rules/minesweeper/types';

export const SIZE_KEYS = ['width', 'height', 'mines'] as const;

export type TypedRules = Record<keyof Rules, string>;

export function readTypedRules(typed: TypedRules): Result<Rules> {
  const [width, height, mines] = SIZE_KEYS.map((key) =>
    /^\d+$/.test(typed[key].trim()) ? Number(typed[key]) : NaN,
  );
  return checkRules({ width, height, mines });
}

function readRules(query: URLSearchParams): Result<Rules> {
  const [width, height, mines] = SIZE_KEYS.map((key) => query.get(key) ?? '');
  if (!query.has('level')) return readTypedRules({ width, height, mines });
  const level = LEVEL_NAMES.find((name) => name === query.get('level')?.toLowerCase());
  return level
    ? ok(LEVELS[level])
    : fail('bad-address', `The level must be one of ${LEVEL_NAMES.join(', ')}.`);
}

/** `width=30&height=16&mines=99` or `level=expert`, with `no-guess` if wanted. `null` if it asks for no game. */
export function readAddress(search: string): Result<Pick<Setup, 'rules' | 'dealer'>> | null {
  const query = new URLSearchParams(search);
  if (![...SIZE_KEYS, 'level'].some((key) => query.has(key))) return null;
  const rules = readRules(query);
  const noGuess = !/^(0|false|no|off)$/i.test(query.get('no-guess') ?? 'off');
  return rules.ok ? ok({ rules: rules.value, dealer: noGuess ? 'no-guess' : 'random' }) : rules;
}

/** A position's address holds the position itself, as `.mine` text with dashes for line breaks and X for `?`. */
export function positionPath({
  rules: { width, height, mines },
  cells,
  flags,
  shownMines,
}: MinefieldFile): string {
  const symbols = cells.map((number) => (number === COVERED ? 'H' : `${number}`));
  for (const flag of flags) symbols[flag] = 'F';
  for (const mine of shownMines) symbols[mine] = 'X';
  const rows = range(height).map((row) => symbols.slice(row * width, (row + 1) * width).join(''));
  return `/minesweeper/odds/${width}x${height}x${mines}-${rows.join('-')}`;
}

export function readPosition(text: string): Result<MinefieldFile> {
  const [header, ...rows] = text.split('-');
  return parseMineText([header, ...rows.map((row) => row.replaceAll('X', '?'))].join('\n'));
}
