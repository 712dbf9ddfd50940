import type { ReactNode } from 'react';
import type { Tone } from '@/components/styling';
import { Sentence } from '@/components/Words';
import type { Grade, Judgement } from '@/rules/battleship/review';
import { describeCost, describeShot } from '@/words/review';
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
  /** Its place among the costliest moments, from 1. */
  rank?: number;
}

export const verdictOn = (say: Say, shot: Judgement, hidesAnswer = false): VerdictText => ({
  headline: describeCost(say, shot),
  detail: sentences(describeShot(say, shot, hidesAnswer), !shot.exact && say('study.estimate')),
  tone: shot.reason ? 'warning' : GRADE_TONES[shot.grade],
});

/** The heading and live region of a review or a drill. */
export function Verdict({ headline, detail, tone, rank }: VerdictText): ReactNode {
  return (
    <div role="status" className={styles.verdict} data-tone={tone}>
      <h1>
        {rank !== undefined && (
          <span className={styles.rank}>
            <Sentence id="study.moment" values={{ rank, spoken: (text) => <span>{text}</span> }} />
          </span>
        )}
        {headline}
      </h1>{' '}
      <p>{detail}</p>
    </div>
  );
}
