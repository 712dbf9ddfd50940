import type { Tone } from '../../../components/tone';
import type { Grade } from '../../../engine/battleship/types';

export const GRADE_TONES: Record<Grade, Tone> = {
  best: 'success',
  good: 'info',
  weak: 'caution',
  poor: 'warning',
  wasted: 'danger',
};
