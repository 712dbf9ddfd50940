import { createSelector, type UnknownAction } from '@reduxjs/toolkit';
import { newRecord } from '@/formats/record/record';
import type { CheckedBattleship, CheckedRecord, SeatRecord } from '@/formats/record/types';
import { movesOf } from '@/rules/battleship/history';
import type { Seat } from '@/rules/battleship/types';
import { selectBoard } from '@/store/battleship/board';
import { battleOpened } from '@/store/battleship/events';
import { selectGame } from '@/store/battleship/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import { minefieldOpened } from '@/store/minesweeper/events';
import { selectField, selectMinefield } from '@/store/minesweeper/minefield';
import type { RootState } from '@/store/types';
import { selectGameId, selectGameKind, selectIsRefereed, type GameKind } from './selectors';

export const selectBattleshipRecord = createSelector(
  [selectBoard, (state: RootState) => state.fleet.drafts, selectGame],
  ({ id, size, options, seats, ...facts }, drafts, game): CheckedBattleship | null => {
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

const RECORDS: Record<GameKind, (state: RootState) => CheckedRecord | null> = {
  battleship: selectBattleshipRecord,
  minesweeper: selectMinesweeperRecord,
};

/** The live game as a record, secrets and all, wherever the cursor is. */
export function selectRecord(state: RootState): CheckedRecord | null {
  const kind = selectGameKind(state);
  return kind && RECORDS[kind](state);
}

const RECORD_SLICES = ['board', 'fleet', 'shots', 'minefield'] as const;

export const isRecordChanged = (state: RootState, before: RootState): boolean =>
  RECORD_SLICES.some((slice) => state[slice] !== before[slice]);

const selectIsOnlyInLink = (state: RootState): boolean =>
  state.saving.linkedId !== null && state.saving.linkedId === selectGameId(state);

/** Whether the game is someone's replay: open from its link, or imported since. */
export const selectIsFromLink = (state: RootState): boolean =>
  selectIsOnlyInLink(state) || Boolean((state.minefield ?? state.board).shared);

/** A server keeps the games whose secrets only it knows, until they end and it shows them. */
export const selectRecordToSave = (state: RootState): CheckedRecord | null =>
  // Whoever ran out of time may have placed no fleet, and then there is none to show.
  selectIsOnlyInLink(state) || (selectIsRefereed(state) && !state.board.timedOut)
    ? null
    : selectRecord(state);

/** Installs a whole game with one action. */
export function recordOpened(checked: CheckedRecord): UnknownAction {
  switch (checked.kind) {
    case 'minesweeper':
      return minefieldOpened(checked.record);
    case 'battleship': {
      const { format, version, kind, moves, ...facts } = checked.record;
      return battleOpened({ ...facts, shots: checked.game.shots });
    }
  }
}
