import { cellCount, MAX_SIDE } from '../../lib/coordinates';
import { fail, ok, type Result } from '../../lib/result';
import { capitalised, counted, withArticle } from '../../lib/words';
import type { Rules } from './types';

const isWithin = (value: number, most: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most;

export function checkRules({ width, height, mines }: Rules): Result<Rules> {
  for (const [name, side] of Object.entries({ width, height })) {
    if (isWithin(side, MAX_SIDE)) continue;
    const code = side > MAX_SIDE ? 'board-too-large' : 'bad-board';
    return fail(code, `The ${name} must be a whole number from 1 to ${MAX_SIDE}.`);
  }
  const most = cellCount({ width, height }) - 1;
  if (most === 0) return fail('bad-board', 'A minefield needs at least 2 cells: a mine and a safe one.');
  if (!isWithin(mines, most)) {
    return fail(
      'bad-mine-count',
      `${capitalised(withArticle(`${width}x${height}`))} minefield takes ${most === 1 ? '' : 'from 1 to '}${counted(most, 'mine')}.`,
    );
  }
  return ok({ width, height, mines });
}
