import { checkRecord } from '@/formats/record/checkRecord';
import { newRecord, withDefaults } from '@/formats/record/record';
import type { BattleshipRecord, CheckedRecord } from '@/formats/record/types';
import type { Result } from '@/lib/result';
import { movesOf } from '@/rules/battleship/history';
import { enemyOf } from '@/rules/battleship/players';
import type { Seat } from '@/rules/battleship/types';
import { isCalledOff, teamNamesIn } from './client';
import type { MatchView } from './matches';

/** Where both ran out of time, each keeps it as their own loss. */
export function resignedIn({ winner, ending, seat }: MatchView): Seat | null {
  if (ending === null || ending === 'sunk') return null;
  return winner === null ? seat : enemyOf(winner);
}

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
