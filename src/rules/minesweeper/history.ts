import type { Random } from '../../lib/random';
import { ok, refuse, unwrap, type Result } from '../../lib/result';
import { appendMove, copyGame, setLayout, startGame, type IndexedGame, type RunningGame } from './gameIndex';
import { layMines } from './layout';
import { checkMove, resolveMove, type IllegalMove } from './move';
import type { Layout, Move, Setup } from './types';

/** The mines for a game whose first opening this move is, or `null` if it is not. */
export function layoutFor(game: IndexedGame, move: Move, random: Random): Layout | null {
  if (game.layout || game.opened.length > 0 || move.action !== 'open') return null;
  const first = checkMove(game, move);
  return first.ok ? layMines(game.rules, first.value, random) : null;
}

/** Adds a move to a running game, or leaves the game alone. With `random`, a first opening lays the mines. */
export function playMove(game: RunningGame, move: Move, random?: Random): Result<Move, IllegalMove> {
  const layout = random && layoutFor(game, move, random);
  if (layout) setLayout(game, layout);
  const resolved = resolveMove(game, move);
  if (!resolved.ok) return resolved;
  appendMove(game, resolved.value);
  return ok(resolved.value.move);
}

/** Plays a whole list of moves in one linear pass, or names the first illegal one. */
export function playMoves(
  setup: Setup,
  moves: readonly Move[],
): Result<RunningGame, IllegalMove & { move: number }> {
  const game = startGame(setup);
  for (const [index, move] of moves.entries()) {
    const played = playMove(game, move);
    if (!played.ok) return refuse({ ...played.error, move: index + 1 });
  }
  return ok(game);
}

/** The index of a longer history of the same game. The earlier index is left as it was. */
export function withMoves(game: IndexedGame, moves: readonly Move[]): IndexedGame {
  const longer = copyGame(game);
  for (const move of moves.slice(game.moves.length)) unwrap(playMove(longer, move));
  return longer;
}
