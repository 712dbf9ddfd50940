import type { Library, ListedGame } from '../../services/library/types';
import { isAssisted } from '../games/tally';
import { useLibraryQuery } from '../games/useLibraryQuery';

const listAll = (library: Library): ReturnType<Library['listAll']> => library.listAll();

/** The unassisted wins of a variant, fastest first, or `null` while the saved games are unknown. */
export function useBestTimes(): (variant: string) => ListedGame[] | null {
  const games = useLibraryQuery(listAll);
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
