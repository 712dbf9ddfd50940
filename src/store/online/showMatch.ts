import type { MatchView } from '@/formats/api/matches';
import { isCalledOff, teamNamesIn } from '@/formats/api/client';
import { checkRecord } from '@/formats/record/checkRecord';
import { newRecord, withDefaults } from '@/formats/record/record';
import type { BattleshipRecord, CheckedRecord, SeatRecord } from '@/formats/record/types';
import { createUnguessableRandom } from '@/lib/random';
import type { Result } from '@/lib/result';
import { movesOf } from '@/rules/battleship/history';
import { enemyOf, SEATS } from '@/rules/battleship/players';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { moveCount } from '@/rules/battleship/standing';
import type { Draft, Seat } from '@/rules/battleship/types';
import { teamRenamed } from '@/store/battleship/board';
import { battleOpened, fleetsRevealed, shotReported } from '@/store/battleship/events';
import type { AppThunk, RootState } from '@/store/types';
import { clockSet, matchChanged, selectMatch, type MatchFacts } from './online';

/** A clock is set again only if it is out by more than a slow reply explains, as it is after the device has slept. */
const CLOCK_SLACK_MS = 1000;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const resignedIn = ({ winner, ending }: MatchView): Seat | null =>
  winner === null || ending === 'sunk' ? null : enemyOf(winner);

function factsOf(view: MatchView): MatchFacts {
  const { id, phase, ending, claimableAt, rematch, series, timeLimit, offeredBy, invited } = view;
  return { id, phase, ending, claimableAt, rematch, series, timeLimit, offeredBy, invited };
}

type Setup = Omit<BattleshipRecord, 'format' | 'version' | 'kind' | 'seats' | 'moves'>;

function setupOf(view: MatchView): Setup {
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

const openMatch =
  (view: MatchView, keptDraft?: Draft): AppThunk =>
  (dispatch, _, { freshSeed }) => {
    const { rules, players, shots, seat: ownSeat } = view;
    function startingDraft(): Draft {
      const drawn = randomLayout(rules, createUnguessableRandom(freshSeed));
      return drawn.ok ? drawn.value : rules.ships.map(() => null);
    }
    function seatRecord(seat: Seat): SeatRecord {
      const { layout, placed } = players[seat];
      const placing = seat === ownSeat && !placed && view.phase !== 'over';
      return {
        name: teamNamesIn(view)[seat],
        layout,
        ...(placing && { draft: keptDraft ?? startingDraft() }),
      };
    }
    dispatch(battleOpened({ ...setupOf(view), shots, seats: [seatRecord(0), seatRecord(1)] }));
  };

/** Whether more moves are all that the store lacks. Another tab may have placed the fleet, or someone resigned. */
function isInStep({ board, fleet }: RootState, view: MatchView): boolean {
  const { placed, layout } = view.players[view.seat];
  return (
    board.id === view.id &&
    board.resigned === resignedIn(view) &&
    (!placed || same(layout, fleet.layouts[view.seat]))
  );
}

/** Brings the store up to a whole view of the match. Each new move is an action, as in a local game. */
export const showMatch =
  (view: MatchView, keptDraft?: Draft): AppThunk =>
  (dispatch, getState, { steadyNow }) => {
    const { id: gameId, players, deadline, timeLeft } = view;
    if (!isInStep(getState(), view)) dispatch(openMatch(view, keptDraft));

    for (const seat of SEATS) {
      const name = teamNamesIn(view)[seat];
      if (name !== getState().board.seats[seat].name) dispatch(teamRenamed({ seat, name, reported: true }));
    }
    for (const move of movesOf({ shots: view.shots.slice(getState().shots.length), layouts: [null, null] })) {
      dispatch(shotReported({ ...move, occasion: { gameId, turn: moveCount(getState()) + 1 } }));
    }
    const layouts = [players[0].layout, players[1].layout] as const;
    if (view.phase === 'over' && !same(layouts, getState().fleet.layouts)) {
      dispatch(fleetsRevealed({ gameId, layouts: [...layouts] }));
    }
    if (!same(factsOf(view), selectMatch(getState()))) dispatch(matchChanged(factsOf(view)));
    const shown = getState().online.clock;
    const clock = deadline === null ? null : { deadline, endsAt: steadyNow() + (timeLeft ?? 0) };
    const hasDrifted = shown && clock && Math.abs(clock.endsAt - shown.endsAt) > CLOCK_SLACK_MS;
    if (hasDrifted || clock?.deadline !== shown?.deadline) dispatch(clockSet(clock));
  };
