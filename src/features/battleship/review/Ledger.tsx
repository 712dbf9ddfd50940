import type { ReactNode } from 'react';
import { Explained } from '@/components/Explained';
import { useSay } from '@/components/Words';
import type { ReportCard } from '@/rules/battleship/review';
import { roundLedger } from '@/words/review';
import type { Say } from '@/words/words';
import styles from './Ledger.module.less';

interface Term {
  sign?: string;
  figure: string;
  name: string;
  meaning: string;
  tone?: 'warning' | 'success' | 'danger';
}

function termsOf(say: Say, card: ReportCard): Term[] {
  const { expected, cost, luck, left } = roundLedger(card);
  const tenths = (shots: number): string => say('ledger.tenths', { shots: Math.abs(shots) });
  const worded = (
    term: 'expected' | 'cost' | 'luck' | 'badLuck' | 'left',
  ): Pick<Term, 'name' | 'meaning'> => ({
    name: say(`ledger.${term}`),
    meaning: say(`ledger.${term}.meaning`),
  });
  const isUnlucky = luck < 0;
  const terms: Term[] = [
    { figure: tenths(expected), ...worded('expected') },
    { sign: '+', figure: tenths(cost), ...worded('cost'), tone: 'warning' },
    {
      sign: isUnlucky ? '+' : '−',
      figure: tenths(luck),
      ...worded(isUnlucky ? 'badLuck' : 'luck'),
      tone: isUnlucky ? 'danger' : 'success',
    },
    {
      sign: '=',
      figure: say('ledger.whole', { shots: card.shots }),
      name: say(left > 0 ? 'ledger.fired' : 'ledger.shots'),
      meaning: say('ledger.shots.meaning'),
    },
  ];
  const stillNeeded = { sign: '+', figure: tenths(left), ...worded('left') };
  return left > 0 ? [...terms, stillNeeded] : terms;
}

/** Where a side's shots went: expected + lost to choices − luck = shots. */
export function Ledger({ card }: { card: ReportCard }): ReactNode {
  const say = useSay();
  return (
    <div
      role="group"
      aria-label={say('ledger.title')}
      data-long={card.ledger.left > 0 ? '' : undefined}
      className={styles.ledger}
    >
      {termsOf(say, card).map(({ sign, figure, name, meaning, tone }) => (
        <div key={name} className={styles.signed}>
          {sign && <span className={styles.sign}> {sign} </span>}
          <Explained meaning={meaning} className={styles.term}>
            <b data-tone={tone}>{figure}</b> <span>{name}</span>
          </Explained>
        </div>
      ))}
    </div>
  );
}
