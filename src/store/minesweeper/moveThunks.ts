import { cellName, type Cell } from '../../lib/coordinates';
import { fail } from '../../lib/result';
import { markAt, NEVER, type IndexedGame } from '../../rules/minesweeper/gameIndex';
import { checkMove } from '../../rules/minesweeper/move';
import { latestTime } from '../../rules/minesweeper/score';
import type { Action, Move } from '../../rules/minesweeper/types';
import { scrubbed } from '../game/replay';
import { selectIsRewound } from '../game/timeline';
import type { AppThunk } from '../types';
import { selectField, selectHasOdds, selectIsOver } from './gameSelectors';
import { cellAskedFor, dealRequested, moveRefused, oddsSwitched } from './hints';
import { gameOpened, hintTaken, movePlayed, moveRequested } from './minefield';

// These turn input into events, and explain a refusal. They never work out what a move uncovers.

/** What a click, a tap or a key means. Which action that is depends on the cell. */
export type Intent = 'open' | 'mark' | 'question' | 'chord';

/** In fast play these happen all the time, and the board already shows why nothing came of them. */
const PLAIN_TO_SEE = [
  'game-over',
  'not-open',
  'already-open',
  'nothing-to-open',
  'wrong-flag-count',
  'flagged',
];

const MARK_CYCLE = { clear: 'flag', flag: 'question', question: 'clear' } as const;

function actionFor(field: IndexedGame, cell: Cell, intent: Intent, questionMarks: boolean): Action {
  const mark = markAt(field, cell);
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
  (move: Pick<Move, 'action' | 'cell'>): AppThunk =>
  (dispatch, getState, { now, freshSeed }) => {
    const game = getState().minefield;
    if (!game) return;
    const [time, earliest] = [now(), latestTime(game)];
    const losesRank = time < earliest && !game.practice;
    if (losesRank) dispatch(gameOpened({ ...game, practice: true }));
    dispatch(movePlayed({ ...move, time: Math.max(time, earliest), seed: freshSeed() }));
    if (losesRank) dispatch(moveRefused('The clock was set back, so this game is now practice.'));
  };

export const sweep =
  (target: Cell, intent: Intent, by: 'pointer' | 'keyboard'): AppThunk =>
  (dispatch, getState) => {
    const state = getState();
    if (state.assist.dealing) return;
    const field = selectField(state);
    const { flagMode, questionMarks } = state.settings.minesweeper;
    // The flag switch swaps opening and marking. A number is chorded either way.
    const swapped = flagMode && by === 'pointer' && field.openedAt[target] === NEVER;
    const meant = swapped && intent !== 'chord' ? (intent === 'open' ? 'mark' : 'open') : intent;
    const move = {
      action: actionFor(field, target, meant, questionMarks),
      cell: cellName(field.rules, target),
    };

    const isPast = selectIsRewound(state) && !selectIsOver(state);
    const legal = isPast ? fail('rewound', 'Go back to live to play.') : checkMove(field, move);
    if (!legal.ok) {
      if (by === 'keyboard' || !PLAIN_TO_SEE.includes(legal.error.code))
        dispatch(moveRefused(legal.error.message));
    } else if (!field.layout && field.dealer === 'server') dispatch(moveRequested(move));
    else if (!field.layout && field.dealer === 'no-guess' && move.action === 'open')
      dispatch(dealRequested(move.cell));
    else dispatch(playNow(move));
  };

/** Help during play marks the game as hinted. After the end it is free. */
export const markIfPlaying = (): AppThunk => (dispatch, getState) => {
  if (!selectIsOver(getState()) && !getState().minefield?.hinted) dispatch(hintTaken());
};

export const askForCell = (): AppThunk => (dispatch, getState) => {
  if (selectIsOver(getState())) return;
  if (selectIsRewound(getState())) dispatch(scrubbed(null));
  if (!selectHasOdds(getState()))
    return void dispatch(moveRefused('Open any cell: the first is always safe.'));
  dispatch(markIfPlaying());
  dispatch(cellAskedFor());
};

export const switchOdds = (): AppThunk => (dispatch, getState) => {
  const shown = !getState().assist.oddsShown;
  if (shown) dispatch(markIfPlaying());
  dispatch(oddsSwitched(shown));
};
