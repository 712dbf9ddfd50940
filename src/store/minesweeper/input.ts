import type { Problem } from '@/lib/result';
import { isBadGuess } from '@/engine/minesweeper/verdicts';
import type { Chording } from '@/formats/preferences';
import { cellName, type Cell } from '@/lib/coordinates';
import { NEVER } from '@/lib/lists';
import { cellMarkAt, type IndexedField } from '@/rules/minesweeper/gameIndex';
import { latestTime } from '@/rules/minesweeper/standing';
import type { Action } from '@/rules/minesweeper/types';
import { inputRefused } from '@/store/game/refusal';
import { scrubbed, scrubTo } from '@/store/game/replay';
import { selectIsRefereed, selectIsRewound, selectStep } from '@/store/game/selectors';
import type { AppThunk } from '@/store/types';
import {
  clickWasted,
  dealRequested,
  minefieldOpened,
  movePlayed,
  moveRequested,
  type Intended,
} from './events';
import { cellAskedFor, oddsSwitched, selectHasOdds } from './hints';
import { hintTaken, selectField, selectIsFieldOver } from './minefield';
import { selectObjection } from './moveReducer';
import { selectFieldReview } from './review';

// These turn input into events. They never work out what a move uncovers.

/** What a click, a tap or a key means. Which action that is depends on the cell. */
export type Intent = 'open' | 'mark' | 'question' | 'chord';

export type Device = 'mouse' | 'finger' | 'keyboard';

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
  (move: Intended): AppThunk =>
  (dispatch, getState, { now, freshSeed }) => {
    const game = getState().minefield;
    if (!game) return;
    const [time, earliest] = [now(), latestTime(game)];
    const losesRank = time < earliest && !game.practice && !selectObjection(getState(), move);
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
    if (state.assist.dealing || state.minefield?.imported) return false;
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

    const objection = selectObjection(state, move);
    const isWasted = objection !== null && dispatch(wasteClick());
    if (objection && by !== 'keyboard' && PLAIN_TO_SEE.includes(objection.code)) return isWasted;
    if (!field.layout && field.dealer === 'server') dispatch(moveRequested(move));
    else if (!field.layout && field.dealer === 'no-guess' && move.action === 'open')
      dispatch(dealRequested(move.cell));
    else dispatch(playNow(move));
    return isWasted;
  };

/** Help during play marks the game as hinted. After the end it is free. */
export const markIfPlaying = (): AppThunk => (dispatch, getState) => {
  if (!selectIsFieldOver(getState()) && !getState().minefield?.hinted) dispatch(hintTaken());
};

export const askForCell = (): AppThunk => (dispatch, getState) => {
  if (selectIsFieldOver(getState())) return;
  if (selectIsRewound(getState())) dispatch(scrubbed(null));
  if (!selectHasOdds(getState())) return void dispatch(inputRefused({ code: 'first-cell-safe' }));
  dispatch(markIfPlaying());
  dispatch(cellAskedFor());
};

export const switchOdds = (): AppThunk => (dispatch, getState) => {
  const shown = !getState().assist.oddsShown;
  if (shown) dispatch(markIfPlaying());
  dispatch(oddsSwitched(shown));
};

/** After the last one it starts again from the first. */
export const goToNext =
  (kind: 'mistake' | 'guess'): AppThunk =>
  (dispatch, getState) => {
    const found = (selectFieldReview(getState()) ?? []).filter((opening) =>
      kind === 'guess' ? opening.risk > 0 : isBadGuess(opening),
    );
    const next = found.find((opening) => opening.step > selectStep(getState()) + 1) ?? found.at(0);
    if (next) dispatch(scrubTo(next.step - 1));
  };
