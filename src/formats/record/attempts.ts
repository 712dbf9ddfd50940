import { rulesKey } from '@/rules/battleship/fleetRules';
import type { GameRecord, MinesweeperRecord } from './types';

export type MineBoard = Pick<MinesweeperRecord, 'rules' | 'layout'>;

/** The same for two games exactly when they have the same mines. */
export const boardKey = ({ rules, layout }: MineBoard): string =>
  `mines ${rules.width}x${rules.height} ${layout && [...layout].sort()}`;

/** Names a fleet or a file's board that can be met more than once, though only the first try is a fair one. */
export function attemptKey(record: GameRecord): string | null {
  if (record.shared) return null;
  if (record.kind === 'minesweeper')
    return record.dealer === 'fixed' && !record.imported ? boardKey(record) : null;
  if (record.daily) return `daily ${record.daily}`;
  const fleet = record.seats[1].layout?.map(({ at, direction }) => at + direction);
  return record.challenge ? `fleet ${rulesKey(record.rules)} ${fleet}` : null;
}

/**
 * Whether a game is worth a place in the list. Resigning shows the fleet, so it uses up an attempt as a shot does,
 * and a match can be won on time before its first shot.
 */
export const hasBegun = (record: GameRecord): boolean =>
  record.moves.length > 0 ||
  (record.kind === 'battleship' &&
    record.resigned !== null &&
    (record.timedOut ?? record.shared ?? attemptKey(record) !== null));
