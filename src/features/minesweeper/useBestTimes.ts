import type { ListedGame } from '../../services/library/types';
import { isAssisted } from '../library/tally';
import { useAllGames } from '../library/useLibraryQuery';

/** The unassisted wins of a variant, fastest first, or `null` while the saved games are unknown. */
export function useBestTimes(): (variant: string) => ListedGame[] | null {
  const games = useAllGames();
  return (variant) =>
    games?.ok
      ? games.value
          .filter(
            (game) =>
              game.kind === 'minesweeper' && game.variant === variant && game.cleared && !isAssisted(game),
          )
          .sort((a, b) => a.score - b.score)
      : null;
}
