import { createAction } from '@reduxjs/toolkit';
import type { MinesweeperRecord } from '@/formats/record/types';
import type { CellName } from '@/lib/coordinates';
import type { FieldMove, MineLayout } from '@/rules/minesweeper/types';

// Events that more than one slice answers, or that `moveReducer` resolves.

export type IntendedMove = Pick<FieldMove, 'action' | 'cell'>;

export const minefieldStarted = createAction<MinesweeperRecord>('minesweeper/gameStarted');

/** A whole game in one action. Its history has been checked already. */
export const minefieldOpened = createAction<MinesweeperRecord>('minesweeper/gameOpened');

/** Only what was done where. The seed lays the mines, if this turns out to be the first opening. */
export const movePlayed = createAction<FieldMove & { seed: number }>('minefield/movePlayed');

/** A move in a game whose mines only the server knows. It counts once the server reports it. */
export const moveRequested = createAction<IntendedMove>('minesweeper/moveRequested');

export const moveReported = createAction<{ gameId: string; after: number; move: FieldMove }>(
  'minefield/moveReported',
);

/** The first opening of a board that must need no guess, which the engine has yet to make. */
export const dealRequested = createAction<CellName>('assist/dealRequested');

export const boardDealt = createAction<{ gameId: string; layout: MineLayout; move: FieldMove }>(
  'minefield/boardDealt',
);

/** A click or a key on the board made no move. */
export const clickWasted = createAction('minefield/clickWasted');

/** The right click that was just wasted turned out to be the first half of a chord. */
export const clickJoinedChord = createAction('minefield/clickJoinedChord');

/** A restart is about to leave the game unfinished, at this time. */
export const gameAbandoned = createAction<number | undefined>('minefield/gameAbandoned');
