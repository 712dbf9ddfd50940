import { createSelector } from '@reduxjs/toolkit';
import { newRecord } from '../../formats/record/record';
import type { CheckedBattleship, CheckedRecord, SeatRecord } from '../../formats/record/types';
import { movesOf } from '../../rules/battleship/history';
import type { Seat } from '../../rules/battleship/types';
import { selectBoard, selectGame, selectIsOver } from '../battleship/gameSelectors';
import { LATEST_ONLY } from '../memoise';
import {
  selectField,
  selectIsOver as selectIsFieldOver,
  selectMinefield,
} from '../minesweeper/gameSelectors';
import { selectIsRefereed } from '../online/onlineSelectors';
import type { RootState } from '../types';
import { selectGameId } from './timeline';

const selectBattleshipRecord = createSelector(
  [selectBoard, (state: RootState) => state.fleet.drafts, selectGame],
  ({ id, size, seats, ...facts }, drafts, game): CheckedBattleship | null => {
    if (id === null) return null;
    const seatRecord = (seat: Seat): SeatRecord => ({
      ...seats[seat],
      layout: game.layouts[seat],
      ...(drafts[seat] && { draft: drafts[seat] }),
    });
    const envelope = newRecord({ kind: 'battleship', id });
    return {
      kind: 'battleship',
      record: {
        ...envelope,
        ...facts,
        rules: game.rules,
        seats: [seatRecord(0), seatRecord(1)],
        moves: movesOf(game),
      },
      game,
    };
  },
  LATEST_ONLY,
);

const selectMinesweeperRecord = createSelector(
  [selectMinefield, selectField],
  (record, game): CheckedRecord | null => record && { kind: 'minesweeper', record, game },
  LATEST_ONLY,
);

/** The live game as a record, secrets and all, wherever the cursor is. */
export const selectRecord = (state: RootState): CheckedRecord | null =>
  selectMinesweeperRecord(state) ?? selectBattleshipRecord(state);

export const selectIsFromLink = (state: RootState): boolean =>
  state.saving.linkedId !== null && state.saving.linkedId === selectGameId(state);

/** A server keeps the games whose secrets only it knows, until they end and it shows them. */
export const selectRecordToSave = (state: RootState): CheckedRecord | null =>
  selectIsFromLink(state) || selectIsRefereed(state) ? null : selectRecord(state);

export const selectIsFinished = (state: RootState): boolean =>
  state.minefield ? selectIsFieldOver(state) : selectIsOver(state);
