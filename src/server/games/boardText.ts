import type { CheckedBattleship, CheckedRecord } from '../../formats/record/types';
import { cellAt, type Cell } from '../../lib/coordinates';
import { range } from '../../lib/lists';
import { NEVER, NO_SHIP } from '../../rules/battleship/gameIndex';
import { enemyOf } from '../../rules/battleship/players';
import { isOver } from '../../rules/battleship/standing';
import { faceOf } from '../../rules/minesweeper/view';

const SHOT_SIGNS = { miss: 'o', hit: 'x', sunk: '#' };
const FACE_SIGNS = { covered: '.', flagged: 'F', question: '?', exploded: 'X', mine: '*', 'wrong-flag': '!' };

function waterSign({ record, game }: CheckedBattleship, cell: Cell): string {
  const { firedAt, clearedAt, occupant, wrecks } = game.waters[enemyOf(record.ownSeat ?? 0)];
  if (firedAt[cell] !== NEVER) {
    return SHOT_SIGNS[wrecks[occupant[cell]] ? 'sunk' : game.shots[firedAt[cell] - 1].outcome];
  }
  if (clearedAt[cell] !== NEVER) return '-';
  return occupant[cell] !== NO_SHIP && isOver(game) ? 'S' : '.';
}

function signAt(checked: CheckedRecord, cell: Cell): string {
  if (checked.kind === 'battleship') return waterSign(checked, cell);
  const face = faceOf(checked.game, cell);
  return typeof face === 'number' ? String(face) : FACE_SIGNS[face];
}

/** For someone who plays from a terminal. */
export function boardText(checked: CheckedRecord): string[] {
  const { rules } = checked.record;
  return range(rules.height).map((row) =>
    range(rules.width)
      .map((column) => signAt(checked, cellAt(rules, column, row)))
      .join(''),
  );
}
