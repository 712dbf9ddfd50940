import { enemyIn, teamNamesIn, withMatchEvent } from '@/formats/api/client';
import type { MatchView } from '@/formats/api/matches';
import { resignedIn, setupOf } from '@/formats/api/matchRecord';
import type { SeatRecord } from '@/formats/record/types';
import { createUnguessableRandom } from '@/lib/random';
import { movesOf } from '@/rules/battleship/history';
import { enemyOf, SEATS } from '@/rules/battleship/players';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { moveCount } from '@/rules/battleship/standing';
import type { Draft, Seat } from '@/rules/battleship/types';
import type { MatchesApi } from '@/services/api/matchesApi';
import { teamRenamed } from '@/store/battleship/board';
import { battleOpened, fleetsRevealed, shotReported } from '@/store/battleship/events';
import type { AppThunk, ListenerApi, RootState } from '@/store/types';
import { askUntilAnswered } from './connection';
import {
  clockSet,
  matchChanged,
  reacted,
  seatKeepingChanged,
  selectIsSeatUnkept,
  selectMatch,
  type MatchFacts,
} from './online';

// What the server says of a match, turned into the actions of a local game.

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A clock is set again only if it is out by more than a slow reply explains, as it is after the device has slept. */
const CLOCK_SLACK_MS = 1000;

function factsOf(view: MatchView): MatchFacts {
  const { id, phase, winner, ending, claimableAt, rematch, series, timeLimit, offeredBy, invited } = view;
  const isEnemyBot = view.players[enemyOf(view.seat)].bot;
  return {
    id,
    phase,
    winner,
    ending,
    claimableAt,
    rematch,
    series,
    timeLimit,
    offeredBy,
    invited,
    strangers: view.strangers,
    isEnemyBot,
  };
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

/** How soon to look again at an offer that stands, and for a new one after it was called off. */
const OFFER_CHECK_MS = 2000;
const NEW_OFFER_CHECK_MS = 15_000;

export type Receive = (view: MatchView) => void;

/** Replies and events come in either order, and most hold only the newest shots. This joins them up. */
export function createReceiver(matches: MatchesApi, { dispatch, getState, signal }: ListenerApi): Receive {
  let known: MatchView | undefined;
  /** A match names its rematch for good, so one is shown only once it is known to be still on offer. */
  let offer: MatchView['rematch'] = null;
  let checks = 0;
  let nextCheck: ReturnType<typeof setTimeout> | undefined;
  signal.addEventListener('abort', () => clearTimeout(nextCheck));
  const show = (view: MatchView, draft?: Draft): void =>
    dispatch(showMatch({ ...view, rematch: offer }, draft));

  /** What becomes of an offer is news of another match, which this one's stream does not carry. So it is asked for. */
  async function checkOffer(view: MatchView): Promise<void> {
    const check = ++checks;
    clearTimeout(nextCheck);
    const found = await dispatch(askUntilAnswered(() => matches.rematchOffer(view), signal));
    if (signal.aborted || check !== checks) return;
    offer = found.ok && found.value ? { id: found.value.id, by: found.value.by } : null;
    show(known ?? view);
    nextCheck = setTimeout(() => void checkOffer(view), offer ? OFFER_CHECK_MS : NEW_OFFER_CHECK_MS);
  }

  return (view) => {
    const earlier = known?.shots ?? [];
    if (signal.aborted || view.revision < (known?.revision ?? 0) || view.from > earlier.length) return;
    if (!known || view.phase !== known.phase || enemyIn(view) !== enemyIn(known)) {
      matches.amend(view.id, { enemy: enemyIn(view), ...(view.phase === 'over' && { standing: 'over' }) });
    }
    const note = matches.notes().find(({ id }) => id === view.id);
    const isSeatUnkept = note?.isUnkept ?? false;
    if (isSeatUnkept !== selectIsSeatUnkept(getState())) dispatch(seatKeepingChanged({ isSeatUnkept }));
    const draft = known ? undefined : note?.draft;
    const enemy = enemyOf(view.seat);
    const latest = view.reactions[enemy];
    if (
      known &&
      latest &&
      latest.count !== known.reactions[enemy]?.count &&
      !getState().settings.reactionsMuted
    ) {
      dispatch(reacted({ seat: enemy, reaction: latest.reaction }));
    }
    known = withMatchEvent(known, view);
    show(known, draft);
    if (view.rematch) void checkOffer(view);
  };
}
