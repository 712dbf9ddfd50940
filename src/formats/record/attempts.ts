import { rulesKey } from './compareRecords';
import type { GameRecord } from './types';

/** Names a fleet that can be met more than once, though only the first try is a fair one. */
export function attemptKey(record: GameRecord): string | null {
  if (record.kind !== 'battleship') return null;
  if (record.daily) return `daily ${record.daily}`;
  const fleet = record.seats[1].layout?.map(({ at, direction }) => at + direction);
  return record.challenge ? `fleet ${rulesKey(record.rules)} ${fleet}` : null;
}

/** Resigning shows the fleet, so it uses up an attempt as a shot does. */
export const hasBegun = (record: GameRecord): boolean =>
  record.moves.length > 0 ||
  (record.kind === 'battleship' && record.resigned !== null && attemptKey(record) !== null);
