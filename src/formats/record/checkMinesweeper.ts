import { fail, ok, type Result } from '../../lib/result';
import { checkRules } from '../../rules/minesweeper/checkRules';
import { playMoves } from '../../rules/minesweeper/history';
import { checkLayout } from '../../rules/minesweeper/layout';
import type { CheckedMinesweeper, MinesweeperRecord } from './types';

/** Checks the rules and the mines, and then plays every move. */
export function checkMinesweeper(record: MinesweeperRecord): Result<CheckedMinesweeper> {
  const { dealer, layout, moves } = record;
  const rules = checkRules(record.rules);
  if (!rules.ok) return rules;
  const mines = layout && checkLayout(rules.value, layout);
  if (mines && !mines.ok) return mines;

  const firstOpening = moves.find((move) => move.action === 'open');
  if (!layout && dealer !== 'server' && (dealer === 'fixed' || firstOpening)) {
    return fail('illegal-record', 'The mines are missing.');
  }
  if (dealer !== 'fixed' && firstOpening && layout?.includes(firstOpening.cell)) {
    return fail('illegal-record', `The first cell opened, ${firstOpening.cell}, is a mine.`);
  }
  const game = playMoves(record, moves);
  return game.ok ? ok({ kind: 'minesweeper', record, game: game.value }) : game;
}
