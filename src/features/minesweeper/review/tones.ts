import type { Tone } from '../../../components/tone';
import type { OpeningVerdict } from '../../../engine/minesweeper/verdicts';

export const TONES: Record<OpeningVerdict | 'won' | 'lost', Tone> = {
  won: 'success',
  lost: 'danger',
  certain: 'success',
  forced: 'info',
  worse: 'caution',
  needless: 'danger',
};
