import * as z from 'zod/mini';
import type { Chording } from '@/formats/preferences';
import { cellName, type Cell } from '@/lib/coordinates';
import { NEVER } from '@/lib/lists';
import type { Problem } from '@/lib/result';
import { cellMarkAt, type IndexedField } from '@/rules/minesweeper/gameIndex';
import { latestTime } from '@/rules/minesweeper/standing';
import type { Action } from '@/rules/minesweeper/types';
import { localValue } from '@/services/localValues';
import { inputRefused } from '@/store/game/refusal';
import { selectIsRefereed, selectIsRewound } from '@/store/game/selectors';
import { settingsChanged } from '@/store/settings';
import type { AppThunk, ListenerApi, RootState, StartListening } from '@/store/types';
import {
  clickWasted,
  dealRequested,
  minefieldOpened,
  movePlayed,
  moveRequested,
  type IntendedMove,
} from './events';
import { selectField, selectIsFieldOver } from './minefield';
import { selectMoveRefusal } from './moveReducer';

// These turn input into events. They never work out what a move uncovers.

/** What a click, a tap or a key means. Which action that is depends on the cell. */
export type Intent = 'open' | 'mark' | 'question' | 'chord';

type Device = 'mouse' | 'finger' | 'keyboard';

/** In fast play these happen all the time, and the board already shows why nothing came of them. */
const PLAIN_TO_SEE: Problem['code'][] = [
  'game-over',
  'not-open',
  'already-open',
  'nothing-to-open',
  'wrong-flag-count',
  'flagged',
];

const MARK_CYCLE = { clear: 'flag', flag: 'question', question: 'clear' } as const;

function actionFor(field: IndexedField, cell: Cell, intent: Intent, questionMarks: boolean): Action {
  const mark = cellMarkAt(field, cell);
  switch (intent) {
    case 'open':
      return field.openedAt[cell] === NEVER ? 'open' : 'chord';
    case 'mark':
      if (questionMarks) return MARK_CYCLE[mark];
      return mark === 'flag' ? 'clear' : 'flag';
    case 'question':
      return mark === 'question' ? 'clear' : 'question';
    case 'chord':
      return 'chord';
  }
}

/** If the device's clock has gone back, the game's waits for it. Its time is then too short to rank. */
const playNow =
  (move: IntendedMove): AppThunk =>
  (dispatch, getState, { now, freshSeed }) => {
    const game = getState().minefield;
    if (!game) return;
    const [time, earliest] = [now(), latestTime(game)];
    const losesRank = time < earliest && !game.practice && !selectMoveRefusal(getState(), move);
    if (losesRank) dispatch(minefieldOpened({ ...game, practice: true }));
    dispatch(movePlayed({ ...move, time: Math.max(time, earliest), seed: freshSeed() }));
    if (losesRank) dispatch(inputRefused({ code: 'clock-set-back' }));
  };

/** Counts a click that made no move, if it came in live play, and gives whether it did. A server keeps no such count. */
export const wasteClick = (): AppThunk<boolean> => (dispatch, getState) => {
  const state = getState();
  const isLive = selectField(state).opened.length > 0 && !selectIsFieldOver(state) && !selectIsRewound(state);
  const counts = isLive && !selectIsRefereed(state);
  if (counts) dispatch(clickWasted());
  return counts;
};

/** Whether the player's choice of chording buttons rules this out. Fingers and keys have no buttons to choose from. */
export const isChordOff = (chording: Chording, intent: Intent, by: Device): boolean =>
  by === 'mouse' && chording === (intent === 'chord' ? 'left' : 'both');

/** Gives whether the input was counted as a wasted click. */
export const sweep =
  (target: Cell, intent: Intent, by: Device): AppThunk<boolean> =>
  (dispatch, getState) => {
    const state = getState();
    if (state.fieldStart.dealing || state.minefield?.imported) return false;
    const field = selectField(state);
    const { flagMode, questionMarks, chording } = state.settings.minesweeper;
    // The flag switch swaps opening and marking. A number is chorded either way.
    const swapped = flagMode && by !== 'keyboard' && field.openedAt[target] === NEVER;
    const meant = swapped && intent !== 'chord' ? (intent === 'open' ? 'mark' : 'open') : intent;
    const move = {
      action: actionFor(field, target, meant, questionMarks),
      cell: cellName(field.rules, target),
    };
    if (move.action === 'chord' && isChordOff(chording, intent, by)) return dispatch(wasteClick());

    const objection = selectMoveRefusal(state, move);
    const isWasted = objection !== null && dispatch(wasteClick());
    if (objection && by !== 'keyboard' && PLAIN_TO_SEE.includes(objection.code)) return isWasted;
    if (selectIsRefereed(state)) dispatch(moveRequested(move));
    else if (!field.layout && field.dealer === 'no-guess' && move.action === 'open')
      dispatch(dealRequested(move.cell));
    else dispatch(playNow(move));
    return isWasted;
  };

// Flag mode changes what a tap does, so a game must come back with the switch as it was left: after Undo restart,
// after a reload, and whatever another tab has played since.

/** The ids of the games that have it on, the latest first. */
const GAMES_IN_FLAG_MODE = localValue('flagMode', z.array(z.string()));
const MOST_GAMES = 100;

const selectFlagMode = (state: RootState): boolean => state.settings.minesweeper.flagMode;

function keepFlagMode({ getState, extra: { localValues } }: ListenerApi): void {
  const gameId = getState().minefield?.id;
  if (!gameId) return;
  const others = (GAMES_IN_FLAG_MODE.read(localValues) ?? []).filter((id) => id !== gameId);
  const games = selectFlagMode(getState()) ? [gameId, ...others] : others;
  GAMES_IN_FLAG_MODE.write(localValues, games.slice(0, MOST_GAMES));
}

function restoreFlagMode(api: ListenerApi): void {
  const { minefield, settings } = api.getState();
  if (!minefield) return;
  const wasOn = settings.minesweeper.flagMode;
  // Storage with no list has only the switch, which was left on for a game under way.
  const flagMode =
    GAMES_IN_FLAG_MODE.read(api.extra.localValues)?.includes(minefield.id) ??
    (wasOn && minefield.moves.length > 0);
  if (flagMode !== wasOn)
    api.dispatch(settingsChanged({ minesweeper: { ...settings.minesweeper, flagMode } }));
  else if (flagMode) keepFlagMode(api);
}

export function listenForFlagMode(startListening: StartListening): void {
  startListening({
    predicate: (_, state, before) => selectFlagMode(state) !== selectFlagMode(before),
    effect: (_, api) => keepFlagMode(api),
  });
  startListening({
    predicate: (_, state, before) => state.minefield?.id !== before.minefield?.id,
    effect: (_, api) => restoreFlagMode(api),
  });
}
