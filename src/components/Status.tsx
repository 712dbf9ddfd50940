import type { ReactNode } from 'react';
import styles from './Status.module.less';
import { classNames, type Tone } from './styling';

export interface StatusText {
  headline: string;
  detail?: string;
  /** More for those who cannot see the board, such as each shot of a volley. */
  spoken?: string;
  tone?: Tone;
  /** A result, which must stand out. */
  final?: boolean;
}

interface Props extends Omit<StatusText, 'headline'> {
  headline: ReactNode;
  /** Why the last input was refused. It lies over the detail for a few seconds. */
  refusal?: { text: string; count: number } | null;
  /** Stands out after the detail, as a hint does. */
  note?: string | null;
}

/** What just happened: the screen's heading, and its live region. */
export function Status({ headline, detail, spoken, tone, final, refusal, note }: Props): ReactNode {
  return (
    <div role="status" className={classNames(styles.status, final && styles.final)} data-tone={tone}>
      <h1 className={styles.headline}>{headline}</h1>{' '}
      <div className={styles.below}>
        {refusal && (
          <p key={refusal.count} className={styles.refusal}>
            {refusal.text}{' '}
          </p>
        )}
        <p className={styles.detail}>
          {detail} {note && <b className={styles.note}>{note}</b>}
        </p>
      </div>
      {spoken && <p className={styles.spoken}> {spoken}</p>}
    </div>
  );
}
