import { summariseBattleship } from './summariseBattleship';
import { summariseMinesweeper } from './summariseMinesweeper';
import type { CheckedRecord, GameSummary } from './types';

export function summarise(checked: CheckedRecord): GameSummary {
  switch (checked.kind) {
    case 'battleship':
      return summariseBattleship(checked);
    case 'minesweeper':
      return summariseMinesweeper(checked);
  }
}
