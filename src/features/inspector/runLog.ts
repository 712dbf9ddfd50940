import { createSelector, lruMemoize } from '@reduxjs/toolkit';
import type { Problem } from '@/lib/result';
import { resolvePlayed } from '@/rules/battleship/history';
import { shotReported } from '@/store/battleship/events';
import { selectGame } from '@/store/battleship/selectors';
import { selectShots } from '@/store/battleship/shots';
import { selectRefusal } from '@/store/game/refusal';
import { selectGameId, selectIsFinished, selectIsRefereed, selectWhatIf } from '@/store/game/selectors';
import { whatIfPlayed, type WhatIf } from '@/store/game/whatIf';
import { LATEST_ONLY } from '@/store/memoise';
import { selectMinefield } from '@/store/minesweeper/minefield';
import { rootReducer } from '@/store/rootReducer';
import type { AppThunk, RootState } from '@/store/types';
import { selectGameLog, type GameLog } from './gameLog';

/*
 * Runs a game's log through the real root reducer, beside the store. DevTools keeps a state for each action. Here
 * none is kept: a history is only ever appended to, so the state before an action is the start and a part of it.
 */

/** What a log came to: as it was played, or as a what-if. */
type Run = Omit<WhatIf, 'gameId'>;

const selectPlayedRun = createSelector(
  [selectGameLog, selectShots, selectMinefield],
  (log, shots, minefield): Run => ({ skipped: [], steps: log.map(({ step }) => step), shots, minefield }),
  LATEST_ONLY,
);

export const selectRun = (state: RootState): Run => selectWhatIf(state) ?? selectPlayedRun(state);

interface Change {
  before: RootState;
  after: RootState;
}

const startOf = lruMemoize((log: GameLog): Change => {
  const before = rootReducer(undefined, { type: '@@INIT' });
  return { before, after: rootReducer(before, log[0].action) };
});

/** The game as it stood before an action other than the first. */
function gameBefore(log: GameLog, run: Run, number: number): RootState {
  const start = startOf(log).after;
  const step = run.steps[number - 1];
  return start.minefield && run.minefield
    ? { ...start, minefield: { ...start.minefield, moves: run.minefield.moves.slice(0, step) } }
    : { ...start, shots: run.shots.slice(0, step) };
}

/** The states on either side of an action. */
export function changeAt(log: GameLog, run: Run, number: number): Change {
  if (number === 0) return startOf(log);
  // The action before is run too, since it may have left a refusal, which is no part of the history.
  const last = log.findLastIndex((_, other) => other < number && !run.skipped.includes(other));
  const before = last === 0 ? startOf(log).after : rootReducer(gameBefore(log, run, last), log[last].action);
  return { before, after: run.skipped.includes(number) ? before : rootReducer(before, log[number].action) };
}

/** Whether a move that was not skipped came to nothing. */
export const isRefused = (log: GameLog, { skipped, steps }: Run, number: number): boolean =>
  log[number].cells.length > 0 && !skipped.includes(number) && steps[number] === steps[number - 1];

/** Why a move came to nothing. The reducer drops a report without a word, so for that the rules are asked. */
export function refusalAt(log: GameLog, run: Run, number: number): Problem | null {
  const { before, after } = changeAt(log, run, number);
  const { action } = log[number];
  if (!shotReported.match(action)) return selectRefusal(after);
  const volley = resolvePlayed(selectGame(before), action.payload);
  return volley.ok ? null : volley.error;
}

/** One place where two values differ. A side is `undefined` where it has nothing there. */
interface Difference {
  /** As it would be written in code, such as `shots[10]`. */
  path: string;
  before: unknown;
  after: unknown;
}

export const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** A reducer hands on whatever it did not change, so most of a state is passed over by identity. */
export function differences(before: unknown, after: unknown, path = ''): Difference[] {
  if (before === after) return [];
  if (!isBranch(before) || !isBranch(after)) return [{ path, before, after }];
  const pathTo = (key: string): string =>
    Array.isArray(after) ? `${path}[${key}]` : path ? `${path}.${key}` : key;
  return [...Object.keys(after), ...Object.keys(before).filter((key) => !(key in after))]
    .filter((key) => before[key] !== after[key])
    .flatMap((key) => differences(before[key], after[key], pathTo(key)));
}

/** Playing again would tell what a hidden cell holds, and a log holds every secret. */
export const selectIsAllKnown = (state: RootState): boolean =>
  selectIsFinished(state) && !selectIsRefereed(state);

/** The page gets a turn this often, so that a long game does not hold it up. */
const WORK_MS = 12;

/** Plays the finished game again without these actions, and puts that on the board. */
export const playWithout =
  (skipped: readonly number[], signal: AbortSignal): AppThunk<Promise<void>> =>
  async (dispatch, getState) => {
    if (!selectIsAllKnown(getState())) return;
    const gameId = selectGameId(getState())!;
    const [log, played] = [selectGameLog(getState()), selectPlayedRun(getState())];
    const first = Math.min(...skipped);
    const steps = played.steps.slice(0, first);
    let state = gameBefore(log, played, first);

    for (let number = first, pauseAt = 0; number < log.length; number++) {
      if (performance.now() >= pauseAt) {
        await new Promise((resolve) => setTimeout(resolve));
        if (signal.aborted) return;
        pauseAt = performance.now() + WORK_MS;
      }
      if (!skipped.includes(number)) state = rootReducer(state, log[number].action);
      steps.push((selectMinefield(state)?.moves ?? selectShots(state)).length);
    }
    dispatch(
      whatIfPlayed({ gameId, skipped, steps, shots: selectShots(state), minefield: selectMinefield(state) }),
    );
  };
