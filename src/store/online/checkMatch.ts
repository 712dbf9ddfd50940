import type { MatchView } from '../../formats/api/matches';
import { checkRecord } from '../../formats/record/checkRecord';
import { newRecord } from '../../formats/record/record';
import type { CheckedRecord } from '../../formats/record/types';
import type { Result } from '../../lib/result';
import { movesOf } from '../../rules/battleship/history';
import type { SeatNote } from '../../services/api/seats';
import type { AppThunk } from '../types';
import { withServer } from './serverThunks';
import { setupOf } from './showMatch';

function recordOf(view: MatchView): Result<CheckedRecord> {
  const { players, shots } = view;
  return checkRecord({
    ...newRecord({ kind: 'battleship' }),
    ...setupOf(view),
    seats: players.map(({ name, layout }) => ({ name, layout })),
    moves: movesOf({ shots, layouts: [players[0].layout, players[1].layout] }),
  });
}

/** Reads a match that is not open, and saves it if it has ended. Only once, so that it can be deleted. */
export const checkMatch =
  ({ id, saved }: SeatNote): AppThunk<Promise<Result<MatchView>>> =>
  (dispatch, _, { library }) =>
    dispatch(
      withServer(async ({ matches }) => {
        const match = await matches.read(id);
        if (!match.ok) {
          if (match.error.code === 'not-found') matches.amend(id, { standing: 'over' });
        } else if (!saved && match.value.phase === 'over' && match.value.moveCount > 0) {
          const game = recordOf(match.value);
          const kept = game.ok ? await library.adopt(game.value) : game;
          matches.amend(id, { saved: kept.ok });
        }
        return match;
      }),
    );
