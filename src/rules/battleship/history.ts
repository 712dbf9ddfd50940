import { cellName, cellNamed } from '@/lib/coordinates';
import { NEVER } from '@/lib/lists';
import { fail, failAt, ok, type Result } from '@/lib/result';
import { checkMove, resolveFire, shotsOf } from './fire';
import { enterReport, indexGame, type IndexedGame } from './gameIndex';
import { checkDraft, shipCells } from './placement';
import { enemyOf } from './players';
import { livesOf, shipsAfloat, volleySize } from './standing';
import type { Game, Move, Report, Seat, Shot } from './types';

/** A move as it was played. `reports` is needed only where the defender's layout is unknown. */
export interface PlayedMove extends Move {
  reports?: readonly Report[];
}

export type Setup = Omit<Game, 'shots' | 'resigned'>;

/** A game that grows in place, so that a move costs the same late as early. Never for the store. */
export interface RunningGame extends IndexedGame {
  shots: Shot[];
}

export const startGame = (setup: Setup): RunningGame => ({
  ...indexGame({ ...setup, shots: [], resigned: null }),
  shots: [],
});

export function appendShots(game: RunningGame, shots: readonly Shot[]): void {
  for (const shot of shots) {
    enterReport(game.rules, game.waters[enemyOf(shot.seat)], shot, game.shots.push(shot));
  }
}

/** Whether some fleet might have given this report, as far as can be told without searching. */
function isPlausible(
  game: IndexedGame,
  defender: Seat,
  { cell, outcome, ship, wreck }: Report,
  earlier: readonly Report[],
): boolean {
  const { rules } = game;
  const { sunkAt, firedAt } = game.waters[defender];
  const sunk = outcome === 'sunk';
  if ((ship !== undefined) !== (sunk || (outcome === 'hit' && rules.announce === 'hits'))) return false;
  if ((wreck !== undefined) !== (sunk && rules.announce === 'outline')) return false;
  if (ship === undefined) return true;
  if (sunkAt[ship] !== NEVER || earlier.some((other) => other.outcome === 'sunk' && other.ship === ship))
    return false;
  if (!wreck) return true;

  const alone = checkDraft(
    rules,
    rules.ships.map((_, index) => (index === ship ? wreck : null)),
  );
  if (!alone.ok || alone.value[ship]?.at !== wreck.at) return false;
  const parts = shipCells(rules, ship, wreck);
  const isHit = (part: number): boolean =>
    (game.shots[firedAt[part] - 1] ?? earlier.find((other) => other.cell === cellName(rules, part)))
      ?.outcome === 'hit';
  return parts.filter((part) => !isHit(part)).join() === String(cellNamed(rules, cell));
}

function acceptReports(game: IndexedGame, move: PlayedMove, size: number): Result<Shot[]> {
  const targets = checkMove(game, move, size);
  if (!targets.ok) return targets;
  const { reports = [] } = move;
  const defender = enemyOf(move.seat);
  const believable =
    reports.length === targets.value.length &&
    reports.filter((report) => report.outcome !== 'miss').length <= livesOf(game, defender) &&
    reports.every(
      (report, index) =>
        report.cell === cellName(game.rules, targets.value[index]) &&
        isPlausible(game, defender, report, reports.slice(0, index)),
    );
  return believable ? ok(shotsOf(game, move, reports)) : fail({ code: 'bad-report', why: 'rules' });
}

/**
 * The shots of a move that was already played: worked out again where the layout is known, and taken
 * from its reports where it is not. A winning volley is stored only up to the winning shot.
 */
export function resolvePlayed(game: IndexedGame, move: PlayedMove): Result<Shot[]> {
  const defender = enemyOf(move.seat);
  const fullSize = volleySize(game, move.seat);
  const size = Math.min(fullSize, move.cells.length);
  const shots = game.layouts[defender] ? resolveFire(game, move, size) : acceptReports(game, move, size);
  if (!shots.ok) return shots;

  const wins = shots.value.filter((shot) => shot.outcome === 'sunk').length === shipsAfloat(game, defender);
  if (size < fullSize && !wins)
    return fail({ code: 'wrong-volley-size', why: 'recorded', size: fullSize, given: size });
  if (move.reports?.some((report, index) => report.outcome !== shots.value[index]?.outcome)) {
    return fail({ code: 'bad-report', why: 'fleet' });
  }
  return shots;
}

/** Plays a whole list of moves in one linear pass, or names the first illegal one. */
export function playMoves(setup: Setup, moves: readonly PlayedMove[]): Result<RunningGame> {
  const game = startGame(setup);
  for (const [index, move] of moves.entries()) {
    const shots = resolvePlayed(game, move);
    if (!shots.ok) return failAt({ kind: 'move', number: index + 1 }, shots);
    appendShots(game, shots.value);
  }
  return ok(game);
}

export const reportOf = ({ seat, turn, time, ...report }: Shot): Report => report;

/** The inverse of `playMoves`. */
export function movesOf({ shots, layouts }: Pick<Game, 'shots' | 'layouts'>): PlayedMove[] {
  const volleys: Shot[][] = [];
  shots.forEach((shot, index) => {
    if (shot.turn === shots[index - 1]?.turn) volleys[volleys.length - 1].push(shot);
    else volleys.push([shot]);
  });
  return volleys.map((volley) => {
    const { seat, time } = volley[0];
    const cells = volley.map((shot) => shot.cell);
    return { seat, cells, time, ...(!layouts[enemyOf(seat)] && { reports: volley.map(reportOf) }) };
  });
}
