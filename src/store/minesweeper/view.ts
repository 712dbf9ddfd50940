import { createSelector } from '@reduxjs/toolkit';
import { startField, type IndexedField } from '@/rules/minesweeper/gameIndex';
import { withMoves } from '@/rules/minesweeper/move';
import { selectWhatIf } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { selectField } from './minefield';

const selectWhatIfField = createSelector(
  [(state: RootState) => selectWhatIf(state)?.minefield],
  (game) => game && withMoves(startField(game), game.moves),
  LATEST_ONLY,
);

/** The field that the board, the status and the list of moves draw: a what-if, or else the game as played. */
export const selectShownField = (state: RootState): IndexedField =>
  selectWhatIfField(state) ?? selectField(state);
