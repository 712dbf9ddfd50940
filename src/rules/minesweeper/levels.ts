import { capitalised, counted } from '../../lib/words';
import type { Rules, Setup } from './types';

export const LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} satisfies Record<string, Rules>;

export type Level = keyof typeof LEVELS;

export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

export const levelOf = ({ width, height, mines }: Rules): Level | 'custom' =>
  LEVEL_NAMES.find((name) => {
    const level = LEVELS[name];
    return level.width === width && level.height === height && level.mines === mines;
  }) ?? 'custom';

const DEALER_NOTES = { random: '', server: '', 'no-guess': ' no-guess', fixed: ' from a file' };

/** "Expert", "Expert no-guess", "20×20 with 50 mines". Times are compared only within one variant. */
export function variantOf({ rules, dealer }: Pick<Setup, 'rules' | 'dealer'>): string {
  const level = levelOf(rules);
  const custom = `${rules.width}×${rules.height} with ${counted(rules.mines, 'mine')}`;
  return (level === 'custom' ? custom : capitalised(level)) + DEALER_NOTES[dealer];
}
