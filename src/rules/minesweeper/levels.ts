import type { Rules } from './types';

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
