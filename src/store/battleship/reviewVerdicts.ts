import { createSelector, createSlice, original, type PayloadAction } from '@reduxjs/toolkit';
import { movesToReview } from '@/engine/battleship/review/movesToReview';
import { reportCardOf } from '@/engine/battleship/review/reportCard';
import { playerSeatOf } from '@/formats/record/summarise';
import { ok, type Problem, type Result } from '@/lib/result';
import { enemyOf } from '@/rules/battleship/players';
import type { Forecast, ReportCard, ShotReview, SideReview } from '@/rules/battleship/review';
import type { Game, PerSeat, Seat } from '@/rules/battleship/types';
import { positionOf } from '@/rules/battleship/view';
import { askEngine, type EngineQuestion } from '@/store/engine';
import { leavesGame } from '@/store/game/events';
import { selectBattleshipRecord } from '@/store/game/record';
import { selectIsGameOpen } from '@/store/game/screen';
import { LATEST_ONLY } from '@/store/memoise';
import type { ListenerApi, RootState } from '@/store/types';
import { selectGame, selectIsBattleOver } from './selectors';

// Every finished game on screen is reviewed at once, so that its result can say how it was played.

interface VerdictsState {
  /** Names the history that these are about, which a skip in DevTools can change. */
  subject: string | null;
  /** So far, in the order of each seat's shots. */
  shots: PerSeat<ShotReview[]>;
  /** What each side still needed at the end. A side is done once it has this. */
  ends: PerSeat<Forecast | null>;
  problem: Problem | null;
}

const initialState: VerdictsState = { subject: null, shots: [[], []], ends: [null, null], problem: null };

/** `after` is how many of the seat's shots come before these. */
type Progress = { after: number; shots: ShotReview[]; end?: Forecast };

const about = (verdicts: VerdictsState, subject: string | null): VerdictsState =>
  verdicts.subject === subject ? verdicts : { ...initialState, subject };

export const verdictsSlice = createSlice({
  name: 'verdicts',
  initialState,
  reducers: {
    shotsJudged(draft, { payload }: PayloadAction<Progress & { subject: string; seat: Seat }>) {
      const { subject, seat, after, end = null } = payload;
      const verdicts = about(original(draft)!, subject);
      if (verdicts.shots[seat].length < after) return;
      const [shots, ends] = [[...verdicts.shots], [...verdicts.ends]] as [
        VerdictsState['shots'],
        VerdictsState['ends'],
      ];
      shots[seat] = [...shots[seat].slice(0, after), ...payload.shots];
      ends[seat] = end;
      return { ...verdicts, shots, ends };
    },
    judgingStopped: (draft, { payload }: PayloadAction<{ subject: string; problem: Problem }>) => ({
      ...about(original(draft)!, payload.subject),
      problem: payload.problem,
    }),
  },
  extraReducers: (builder) => {
    builder.addMatcher(leavesGame, () => initialState);
  },
});

const { shotsJudged, judgingStopped } = verdictsSlice.actions;

const selectSubject = (state: RootState): string | null =>
  selectIsGameOpen(state) && selectIsBattleOver(state) ? `${state.board.id} ${state.shots.length}` : null;

const selectCurrent = (state: RootState): VerdictsState =>
  state.verdicts.subject === selectSubject(state) ? state.verdicts : initialState;

export const selectVerdicts = (state: RootState): PerSeat<ShotReview[]> => selectCurrent(state).shots;

export const selectReviewProblem = (state: RootState): Problem | null => selectCurrent(state).problem;

/** Whose result the game is: its keeper's, or the winner's of two on one device. */
export function selectPlayerSeat(state: RootState): Seat {
  const checked = selectBattleshipRecord(state);
  return checked ? playerSeatOf(checked) : 0;
}

/** Each side's card, once all is reviewed. The hidden side of a solo game has none. */
export const selectReportCards = createSelector(
  [selectGame, selectCurrent],
  (game, { shots, ends }): PerSeat<ReportCard | null> => {
    const [first, second] = ends.map((end, seat) => end && { shots: shots[seat], end });
    if (game.solo) return [first && reportCardOf(game, 0, first, null), null];
    return first && second
      ? [reportCardOf(game, 0, first, second), reportCardOf(game, 1, second, first)]
      : [null, null];
  },
  LATEST_ONLY,
);

export const selectReportCard = (state: RootState): ReportCard | null =>
  selectReportCards(state)[selectPlayerSeat(state)];

/** Often enough for a long review to fill in, and seldom enough that a short one is an action a side. */
const PROGRESS_MS = 400;

/** A move at a time, so that the worker is never kept from a heat map for long. */
export async function judgeSide(
  api: ListenerApi,
  game: Game,
  seat: Seat,
  onProgress?: (progress: Progress) => void,
): Promise<Result<SideReview>> {
  const shots: ShotReview[] = [];
  let told = { count: 0, at: api.extra.now() };
  function tell(end?: Forecast): void {
    onProgress?.({ after: told.count, shots: shots.slice(told.count), ...(end && { end }) });
    told = { count: shots.length, at: api.extra.now() };
  }

  for (const [before, move] of movesToReview(game, seat)) {
    const reviewed = await askEngine(api, 'reviewMove', before, move);
    if (!reviewed.ok) return reviewed;
    shots.push(...reviewed.value);
    if (api.extra.now() - told.at >= PROGRESS_MS) tell();
  }
  const end = await askEngine(api, 'forecastOf', positionOf(game, seat));
  if (!end.ok) return end;
  tell(end.value);
  return ok({ shots, end: end.value });
}

export const verdictsQuestion: EngineQuestion = {
  selectKey(state) {
    const { ends, problem } = selectCurrent(state);
    const isDone = ends[0] && (ends[1] || state.board.mode === 'solo');
    return isDone || problem ? null : selectSubject(state);
  },
  async ask(api) {
    const state = api.getState();
    const [subject, game, player] = [selectSubject(state)!, selectGame(state), selectPlayerSeat(state)];
    for (const seat of game.solo ? [player] : [player, enemyOf(player)]) {
      const side = await judgeSide(api, game, seat, (progress) =>
        api.dispatch(shotsJudged({ subject, seat, ...progress })),
      );
      if (!side.ok) return api.dispatch(judgingStopped({ subject, problem: side.error }));
    }
  },
};
