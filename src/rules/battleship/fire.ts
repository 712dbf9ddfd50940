import { cellName, parseCell, type Cell } from '@/lib/coordinates';
import { NEVER } from '@/lib/lists';
import { fail, ok, type Result } from '@/lib/result';
import { NO_SHIP, type IndexedGame } from './gameIndex';
import { shipCells } from './placement';
import { enemyOf } from './players';
import { isOver, moveCount, seatToMove, shipsAfloat, volleySize } from './standing';
import type { Layout, Move, Report, Seat, Shot } from './types';

/** Whether the seat may fire at this cell now. The text may be as a person typed it. */
export function checkTarget(game: IndexedGame, seat: Seat, text: string): Result<Cell> {
  if (!game.deployed) return fail({ code: 'not-deployed' });
  if (isOver(game)) return fail({ code: 'game-over' });
  if (seat !== seatToMove(game)) return fail({ code: 'out-of-turn' });

  const cell = parseCell(game.rules, text);
  if (!cell.ok) return cell;
  const name = cellName(game.rules, cell.value);
  const { firedAt, clearedAt } = game.waters[enemyOf(seat)];
  if (firedAt[cell.value] !== NEVER) return fail({ code: 'repeated-shot', cell: name });
  if (clearedAt[cell.value] !== NEVER) return fail({ code: 'known-water', cell: name });
  return cell;
}

/** Whether a move is legal. It reads nothing hidden, so a refusal gives nothing away. */
export function checkMove(
  game: IndexedGame,
  { seat, cells }: Move,
  size = volleySize(game, seat),
): Result<Cell[]> {
  const targets = new Set<Cell>();
  for (const text of cells) {
    const target = checkTarget(game, seat, text);
    if (!target.ok) return target;
    if (targets.has(target.value)) {
      return fail({ code: 'repeated-shot', why: 'sameVolley', cell: cellName(game.rules, target.value) });
    }
    targets.add(target.value);
  }
  if (targets.size > 0 && targets.size === size) return ok([...targets]);
  return fail({ code: 'wrong-volley-size', why: 'aimed', size, given: targets.size });
}

/** What each shot of a legal volley is told, in order, up to the one that wins. */
function answerVolley(game: IndexedGame, defender: Seat, layout: Layout, targets: Cell[]): Report[] {
  const { rules } = game;
  const { occupant, firedAt } = game.waters[defender];
  const justFired = new Set<Cell>();

  function answer(target: Cell): Report {
    const cell = cellName(rules, target);
    const ship = occupant[target];
    if (ship === NO_SHIP) return { cell, outcome: 'miss' };
    const sunk = shipCells(rules, ship, layout[ship]).every(
      (part) => firedAt[part] !== NEVER || justFired.has(part),
    );
    if (!sunk) return { cell, outcome: 'hit', ...(rules.announce === 'hits' && { ship }) };
    return { cell, outcome: 'sunk', ship, ...(rules.announce === 'outline' && { wreck: layout[ship] }) };
  }

  const reports: Report[] = [];
  let afloat = shipsAfloat(game, defender);
  for (const target of targets) {
    justFired.add(target);
    const report = answer(target);
    reports.push(report);
    if (report.outcome === 'sunk' && --afloat === 0) break;
  }
  return reports;
}

/** The shots that a move's reports add to the history. */
export function shotsOf(game: IndexedGame, { seat, time }: Move, reports: readonly Report[]): Shot[] {
  const turn = moveCount(game) + 1;
  return reports.map((report) => ({ seat, turn, ...report, time }));
}

/** The shots that a move would add, or why it is illegal. The reducer and the server both call this. */
export function resolveFire(game: IndexedGame, move: Move, size?: number): Result<Shot[]> {
  const targets = checkMove(game, move, size);
  if (!targets.ok) return targets;
  const defender = enemyOf(move.seat);
  const layout = game.layouts[defender];
  if (!layout) return fail({ code: 'fleet-unknown' });
  return ok(shotsOf(game, move, answerVolley(game, defender, layout, targets.value)));
}
