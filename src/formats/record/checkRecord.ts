import { fail, failAt, ok, type Result } from '../../lib/result';
import { checkJsonSize, readShape } from '../json';
import { checkBattleship } from './checkBattleship';
import { checkMinesweeper } from './checkMinesweeper';
import { recordSchema } from './schema';
import { RECORD_FORMAT, RECORD_VERSION, type CheckedRecord, type GameRecord } from './types';

/** Several times the largest legal game, so that an indented copy of it still opens. */
export const MAX_RECORD_BYTES = 16_000_000;

function checkShape(value: unknown): Result<GameRecord> {
  const { format, version } = Object(value) as Record<string, unknown>;
  if (format !== RECORD_FORMAT) return fail('not-a-record', 'This is not a Hindsight game.');
  if (typeof version === 'number' && version > RECORD_VERSION) {
    return fail(
      'newer-version',
      `This game is from a newer version of Hindsight (format ${version}). Update Hindsight to open it.`,
    );
  }
  const parsed = readShape(recordSchema, value);
  return parsed.ok ? parsed : fail('damaged-record', `This game is damaged: ${parsed.fault}.`);
}

function checkPlay(record: GameRecord): Result<CheckedRecord> {
  switch (record.kind) {
    case 'battleship':
      return checkBattleship(record);
    case 'minesweeper':
      return checkMinesweeper(record);
  }
}

/** Checks the whole of an untrusted value, and works out every outcome again. */
export function checkRecord(value: unknown): Result<CheckedRecord> {
  const record = checkShape(value);
  if (!record.ok) return record;
  const checked = checkPlay(record.value);
  return checked.ok ? checked : failAt('This game breaks the rules', checked);
}

export function parseJson(text: string): Result<unknown> {
  if (text.length > MAX_RECORD_BYTES) {
    return fail('too-large', `This is larger than any game: over ${MAX_RECORD_BYTES / 1e6} MB.`);
  }
  const size = checkJsonSize(text);
  if (!size.ok) return failAt('This game is damaged', size);
  try {
    return ok(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch {
    return fail('not-json', 'This is not a Hindsight game, or it is cut off: it is not complete JSON.');
  }
}

export function parseRecord(text: string): Result<CheckedRecord> {
  const value = parseJson(text);
  return value.ok ? checkRecord(value.value) : value;
}
