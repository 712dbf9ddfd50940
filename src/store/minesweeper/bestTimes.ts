import { isAnyOf } from '@reduxjs/toolkit';
import { minefieldVariant, variantKey } from '../../formats/record/summarise';
import type { FieldSetup } from '../../rules/minesweeper/types';
import type { ListedGame } from '../../services/library/types';
import { libraryApi } from '../api/library';
import { gameLeft, gameResumed, replacesGame } from '../game/events';
import type { RootState, StartListening } from '../types';
import { boardDealt, minefieldOpened, movePlayed } from './events';
import { selectIsFieldOver } from './minefield';

const { allGames } = libraryApi.endpoints;

const selectAllGames = allGames.select();

/** The library's games, while a finished minefield is on screen. */
export const selectGamesToRank = (state: RootState): ListedGame[] | undefined => selectAllGames(state).data;

/** The unassisted wins on such a field, fastest first. */
export const bestTimes = (games: ListedGame[], field: Pick<FieldSetup, 'rules' | 'dealer'>): ListedGame[] =>
  games
    .filter((game) => variantKey(game.rules) === variantKey(minefieldVariant(field)))
    .filter(({ cleared, practice, hinted }) => cleared && !practice && !hinted)
    .sort((a, b) => a.score - b.score);

/** A query hook would do, but time travel mounts the score card, and a hook dispatches when it mounts. */
export function listenForFinishedMinefields(startListening: StartListening): void {
  startListening({
    matcher: isAnyOf(movePlayed, boardDealt, minefieldOpened, gameResumed),
    effect: async (_, { dispatch, getState, condition }) => {
      if (!getState().minefield || !selectIsFieldOver(getState())) return;
      const subscription = dispatch(allGames.initiate());
      await condition((action) => gameLeft.match(action) || replacesGame(action));
      subscription.unsubscribe();
    },
  });
}
