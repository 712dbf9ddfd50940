import type { ReactNode } from 'react';
import type { Tone } from '@/components/styling';
import type { Grade, Judgement } from '@/rules/battleship/review';
import { describeShot } from '@/words/review';
import { sentences, type Say } from '@/words/words';
import styles from './Verdict.module.less';

export const GRADE_TONES: Record<Grade, Tone> = {
  best: 'success',
  good: 'info',
  weak: 'caution',
  poor: 'warning',
  wasted: 'danger',
};

export interface VerdictText {
  headline: string;
  detail: string;
  tone?: Tone;
}

export const verdictOn = (say: Say, shot: Judgement, hidesAnswer = false): VerdictText => ({
  headline: say('report.verdict', { cell: shot.cell, grade: shot.grade }),
  detail: sentences(describeShot(say, shot, hidesAnswer), !shot.exact && say('study.estimate')),
  tone: shot.reason ? 'warning' : GRADE_TONES[shot.grade],
});

/** The heading and live region of a review or a drill. */
export function Verdict({ headline, detail, tone }: VerdictText): ReactNode {
  return (
    <div role="status" className={styles.verdict} data-tone={tone}>
      <h1>{headline}</h1> <p>{detail}</p>
    </div>
  );
}
