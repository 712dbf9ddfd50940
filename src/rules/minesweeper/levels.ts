import { cellCount, MAX_SIDE } from '@/lib/coordinates';
import { fail, ok, type Result } from '@/lib/result';
import type { Dealer, FieldRules, FieldSetup } from './types';

const isWithin = (value: number, most: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most;

export function checkFieldRules({ width, height, mines }: FieldRules): Result<FieldRules> {
  for (const side of ['width', 'height'] as const) {
    const length = side === 'width' ? width : height;
    if (isWithin(length, MAX_SIDE)) continue;
    const code = length > MAX_SIDE ? 'board-too-large' : 'bad-board';
    return fail({ code, why: 'fieldSide', side, most: MAX_SIDE });
  }
  const most = cellCount({ width, height }) - 1;
  if (most === 0) return fail({ code: 'bad-board', why: 'oneCell' });
  if (!isWithin(mines, most)) {
    return fail({ code: 'bad-mine-count', width, height, most });
  }
  return ok({ width, height, mines });
}

export const FIELD_LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} satisfies Record<string, FieldRules>;

export type FieldLevel = keyof typeof FIELD_LEVELS;

export const LEVEL_NAMES = Object.keys(FIELD_LEVELS) as FieldLevel[];

export const levelOf = ({ width, height, mines }: FieldRules): FieldLevel | 'custom' =>
  LEVEL_NAMES.find((name) => {
    const level = FIELD_LEVELS[name];
    return level.width === width && level.height === height && level.mines === mines;
  }) ?? 'custom';

/**
 * The dealer whose games a game stands with. A server lays its mines at random too. So did the program behind a
 * replay that was lost on its first click, although only a `fixed` board may begin that way here.
 */
export const comparedAs = ({
  dealer,
  imported,
}: Pick<FieldSetup, 'dealer' | 'imported'>): Exclude<Dealer, 'server'> =>
  dealer === 'server' || (dealer === 'fixed' && imported) ? 'random' : dealer;
