import { checkRecord } from '@/formats/record/checkRecord';
import { newRecord, withDefaults } from '@/formats/record/record';
import type { BattleshipRecord, CheckedRecord } from '@/formats/record/types';
import type { Result } from '@/lib/result';
import { movesOf } from '@/rules/battleship/history';
import { enemyOf } from '@/rules/battleship/players';
import type { Seat } from '@/rules/battleship/types';
import { isCalledOff, teamNamesIn } from './client';
import type { MatchView } from './matches';

export const resignedIn = ({ winner, ending }: MatchView): Seat | null =>
  winner === null || ending === 'sunk' ? null : enemyOf(winner);

type Setup = Omit<BattleshipRecord, 'format' | 'version' | 'kind' | 'seats' | 'moves'>;

export function setupOf(view: MatchView): Setup {
  const { id, rules, firstSeat, createdAt, seat: ownSeat } = view;
  const unused = withDefaults({ seed: 0 });
  const timedOut = (view.ending === 'timed-out' || view.ending === 'claimed') && !isCalledOff(view);
  return {
    id,
    rules,
    firstSeat,
    createdAt,
    ownSeat,
    resigned: resignedIn(view),
    ...(timedOut && { timedOut }),
    ...unused,
    mode: 'online',
  };
}

export function recordOfMatch(view: MatchView): Result<CheckedRecord> {
  const { players, shots } = view;
  return checkRecord({
    ...newRecord({ kind: 'battleship' }),
    ...setupOf(view),
    seats: players.map(({ layout }, seat) => ({ name: teamNamesIn(view)[seat], layout })),
    moves: movesOf({ shots, layouts: [players[0].layout, players[1].layout] }),
  });
}
