import { unwrap } from '../../lib/result';
import { copyGame, startGame, type IndexedGame, type RunningGame } from '../../rules/minesweeper/gameIndex';
import { playMove } from '../../rules/minesweeper/history';
import type { Game } from '../../rules/minesweeper/types';

let latest: { game: Game; index: RunningGame } | null = null;

const SETUP_FIELDS = ['rules', 'dealer', 'layout', 'startedAt'] as const;

const continues = (game: Game, earlier: Game): boolean =>
  SETUP_FIELDS.every((field) => game[field] === earlier[field]) &&
  earlier.moves.every((move, index) => move === game.moves[index]);

/**
 * The index of a game in the store, for the reducer and the selectors alike. It remembers its last answer
 * and plays only the moves added since, so a late move costs no more than an early one.
 */
export function cachedIndex(game: Game): IndexedGame {
  if (latest?.game === game) return latest.index;
  const known = latest && continues(game, latest.game) ? latest.index : startGame(game);
  const added = game.moves.slice(known.moves.length);
  const index = added.length > 0 ? copyGame(known) : known;
  for (const move of added) unwrap(playMove(index, move));
  latest = { game, index };
  return index;
}
