import type { FieldRules, MineLayout } from '../../rules/minesweeper/types';
import { hasSeenBoard } from '../../services/library/minefields';
import type { AppThunk } from '../types';
import { startFieldGame } from './start';

/** Starts a game on the mines from a file, as practice if the player has met them before. */
export const playBoard =
  (rules: FieldRules, layout: MineLayout): AppThunk<Promise<void>> =>
  async (dispatch, _, { library }) => {
    const isSeen = await hasSeenBoard(library, { rules, layout });
    dispatch(startFieldGame({ rules, dealer: 'fixed', layout, moves: [] }, isSeen));
  };
