import * as z from 'zod/mini';
import { fail, ok, type Result } from '@/lib/result';
import { LEVELS as COMPUTER_LEVELS, type Level } from '@/rules/battleship/players';
import { PRESET_NAMES, PRESETS } from '@/rules/battleship/presets';
import type { Rules as BattleRules } from '@/rules/battleship/types';
import { checkFieldRules, FIELD_LEVELS, LEVEL_NAMES } from '@/rules/minesweeper/layout';
import type { FieldRules, FieldSetup } from '@/rules/minesweeper/types';
import { parseLink } from './link/link';
import type { BattleshipRecord } from './record/types';

// What an address can say about a game to start or to show.

type Query = Partial<Record<string, string>>;

export const SIZE_KEYS = ['width', 'height', 'mines'] as const;

export type TypedRules = Record<keyof FieldRules, string>;

export function readTypedRules(typed: TypedRules): Result<FieldRules> {
  const [width, height, mines] = SIZE_KEYS.map((key) =>
    /^\d+$/.test(typed[key].trim()) ? Number(typed[key]) : NaN,
  );
  return checkFieldRules({ width, height, mines });
}

function readFieldRules(query: Query): Result<FieldRules> {
  const [width, height, mines] = SIZE_KEYS.map((key) => query[key] ?? '');
  if (query.level === undefined) return readTypedRules({ width, height, mines });
  const level = LEVEL_NAMES.find((name) => name === query.level?.toLowerCase());
  return level
    ? ok(FIELD_LEVELS[level])
    : fail({ code: 'bad-address', why: 'fieldLevel', choices: LEVEL_NAMES });
}

/** `width=30&height=16&mines=99` or `level=expert`, with `no-guess` if wanted. `null` if it asks for no game. */
export function readFieldQuery(query: Query): Result<Pick<FieldSetup, 'rules' | 'dealer'>> | null {
  if (![...SIZE_KEYS, 'level'].some((key) => key in query)) return null;
  const rules = readFieldRules(query);
  const noGuess = !/^(0|false|no|off)$/i.test(query['no-guess'] ?? 'off');
  return rules.ok ? ok({ rules: rules.value, dealer: noGuess ? 'no-guess' : 'random' }) : rules;
}

function readOption<T extends string>(
  query: Query,
  key: 'level' | 'rules',
  allowed: readonly T[],
  fallback: T,
): Result<T> {
  const text = query[key] ?? fallback;
  const value = allowed.find((option) => option === text.toLowerCase());
  return value
    ? ok(value)
    : fail({ code: 'bad-address', why: 'option', option: key, text, choices: [...allowed] });
}

/** `level=captain&rules=salvo`, or any part of it. */
export function readBattleQuery(query: Query): Result<{ level: Level; rules: BattleRules }> {
  const level = readOption(query, 'level', COMPUTER_LEVELS, 'captain');
  if (!level.ok) return level;
  const preset = readOption(query, 'rules', PRESET_NAMES, 'classic');
  return preset.ok ? ok({ level: level.value, rules: PRESETS[preset.value] }) : preset;
}

/** `date=2027-01-31`, or else today. */
export function readDailyDate({ date }: Query, today: string): Result<string> {
  if (!date) return ok(today);
  if (!z.iso.date().safeParse(date).success)
    return fail({ code: 'bad-address', why: 'notDate', text: date, today });
  return date <= today ? ok(date) : fail({ code: 'bad-address', why: 'futureDate', date });
}

export function readFleetLink(code: string): Result<BattleshipRecord> {
  const link = parseLink(code);
  if (!link.ok) return link;
  const { record } = link.value.checked;
  const isFleet = record.kind === 'battleship' && record.challenge && record.seats[1].layout && !record.daily;
  return isFleet && record.moves.length === 0 ? ok(record) : fail({ code: 'not-a-fleet' });
}
