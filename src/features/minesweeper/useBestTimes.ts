import { minefieldVariant, variantKey } from '../../formats/record/summarise';
import type { Setup } from '../../rules/minesweeper/types';
import type { ListedGame } from '../../services/library/types';
import { isAssisted } from '../library/tally';
import { useAllGames } from '../library/useLibraryQuery';

/** The unassisted wins on such a field, fastest first, or `null` while the saved games are unknown. */
export function useBestTimes(): (field: Pick<Setup, 'rules' | 'dealer'>) => ListedGame[] | null {
  const games = useAllGames();
  return (field) =>
    games?.ok
      ? games.value
          .filter(
            (game) =>
              game.cleared &&
              !isAssisted(game) &&
              variantKey(game.rules) === variantKey(minefieldVariant(field)),
          )
          .sort((a, b) => a.score - b.score)
      : null;
}
