import { cellName, parseCell, type Cell, type CellName } from '@/lib/coordinates';
import { NEVER } from '@/lib/lists';
import { ok, refuse, type Problem, type Result } from '@/lib/result';
import { NO_SHIP, type IndexedGame } from './gameIndex';
import { shipCells } from './placement';
import { enemyOf } from './players';
import { isOver, moveCount, seatToMove, shipsAfloat, volleySize } from './standing';
import type { Layout, Move, Report, Seat, Shot } from './types';

/** Why the rules refuse a shot. A `Problem` says why its cell could not be read. */
export type IllegalShot =
  | Problem
  | { code: 'not-deployed' | 'game-over' | 'out-of-turn' | 'fleet-unknown' }
  | { code: 'repeated-shot'; cell: CellName; sameVolley: boolean }
  | { code: 'known-water'; cell: CellName }
  | { code: 'wrong-volley-size'; size: number; given: number; recorded: boolean }
  | { code: 'bad-report'; against: 'rules' | 'fleet' };

/** Whether the seat may fire at this cell now. The text may be as a person typed it. */
export function checkTarget(game: IndexedGame, seat: Seat, text: string): Result<Cell, IllegalShot> {
  if (!game.deployed) return refuse({ code: 'not-deployed' });
  if (isOver(game)) return refuse({ code: 'game-over' });
  if (seat !== seatToMove(game)) return refuse({ code: 'out-of-turn' });

  const cell = parseCell(game.rules, text);
  if (!cell.ok) return cell;
  const name = cellName(game.rules, cell.value);
  const { firedAt, clearedAt } = game.waters[enemyOf(seat)];
  if (firedAt[cell.value] !== NEVER) return refuse({ code: 'repeated-shot', cell: name, sameVolley: false });
  if (clearedAt[cell.value] !== NEVER) return refuse({ code: 'known-water', cell: name });
  return cell;
}

/** Whether a move is legal. It reads nothing hidden, so a refusal gives nothing away. */
export function checkMove(
  game: IndexedGame,
  { seat, cells }: Move,
  size = volleySize(game, seat),
): Result<Cell[], IllegalShot> {
  const targets = new Set<Cell>();
  for (const text of cells) {
    const target = checkTarget(game, seat, text);
    if (!target.ok) return target;
    if (targets.has(target.value)) {
      return refuse({ code: 'repeated-shot', cell: cellName(game.rules, target.value), sameVolley: true });
    }
    targets.add(target.value);
  }
  if (targets.size > 0 && targets.size === size) return ok([...targets]);
  return refuse({ code: 'wrong-volley-size', size, given: targets.size, recorded: false });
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
export function resolveFire(game: IndexedGame, move: Move, size?: number): Result<Shot[], IllegalShot> {
  const targets = checkMove(game, move, size);
  if (!targets.ok) return targets;
  const defender = enemyOf(move.seat);
  const layout = game.layouts[defender];
  if (!layout) return refuse({ code: 'fleet-unknown' });
  return ok(shotsOf(game, move, answerVolley(game, defender, layout, targets.value)));
}
