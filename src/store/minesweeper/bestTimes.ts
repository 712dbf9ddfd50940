import { createSelector } from '@reduxjs/toolkit';
import { setsScore } from '@/formats/record/scores';
import { minefieldVariant, variantKey } from '@/formats/record/summarise';
import type { FieldSetup } from '@/rules/minesweeper/types';
import type { ListedGame } from '@/services/library/types';
import { selectPastGames } from '@/store/game/pastGames';
import { LATEST_ONLY } from '@/store/memoise';
import { selectMinefield } from './minefield';

/** The unassisted wins on such a field, fastest first. */
export const bestTimes = (
  games: ListedGame[],
  field: Pick<FieldSetup, 'rules' | 'dealer' | 'imported'>,
): ListedGame[] =>
  games
    .filter((game) => variantKey(game.rules) === variantKey(minefieldVariant(field)))
    .filter(setsScore)
    .sort((a, b) => a.score - b.score);

/** The player's other wins on a field like the one on screen, fastest first, once the library has answered. */
export const selectOtherWins = createSelector(
  [selectPastGames, selectMinefield],
  (games, own) => games && own && bestTimes(games, own).filter(({ id }) => id !== own.id),
  LATEST_ONLY,
);
