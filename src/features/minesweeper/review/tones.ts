import type { Tone } from '../../../components/tone';
import type { Verdict } from '../../../engine/minesweeper/verdicts';

export const TONES: Record<Verdict | 'won' | 'lost', Tone> = {
  won: 'success',
  lost: 'danger',
  certain: 'success',
  forced: 'info',
  worse: 'caution',
  needless: 'danger',
};
