import type { ReactNode } from 'react';
import { Explained } from '@/components/Explained';
import { classNames } from '@/components/styling';
import type { ReportCard } from '@/rules/battleship/review';
import { roundLedger } from '@/words/review';
import styles from './Ledger.module.less';

interface Term {
  sign?: string;
  figure: string;
  name: string;
  meaning: string;
  tone?: 'warning' | 'success' | 'danger';
}

const PENDING = '…';
const NOTHING_YET = { expected: 0, cost: 0, luck: 0, left: 0 };

function termsOf(card: ReportCard | null): Term[] {
  const { expected, cost, luck, left } = card ? roundLedger(card) : NOTHING_YET;
  const tenths = (shots: number): string => (card ? Math.abs(shots).toFixed(1) : PENDING);
  const isUnlucky = luck < 0;
  const terms: Term[] = [
    {
      figure: tenths(expected),
      name: 'expected',
      meaning: 'The Admiral, our best player, needs this many shots on average to sink a fleet like this.',
    },
    {
      sign: '+',
      figure: tenths(cost),
      name: 'lost to choices',
      tone: 'warning',
      meaning:
        'The extra shots that come from firing at one cell when another was better. Luck plays no part in it, so this is the figure to bring down.',
    },
    {
      sign: isUnlucky ? '+' : '−',
      figure: tenths(luck),
      name: isUnlucky ? 'bad luck' : 'luck',
      tone: isUnlucky ? 'danger' : 'success',
      meaning: isUnlucky
        ? 'The ships turned up later than the odds said, which added this many shots. Nobody can help that.'
        : 'The ships turned up sooner than the odds said, which saved this many shots.',
    },
    {
      sign: '=',
      figure: card ? `${card.shots}` : PENDING,
      name: left > 0 ? 'fired' : 'shots',
      meaning: 'How many shots were really fired.',
    },
  ];
  const stillNeeded = {
    sign: '+',
    figure: tenths(left),
    name: 'still needed',
    meaning: 'The game ended with ships afloat. Sinking them would have taken about this many more shots.',
  };
  return left > 0 ? [...terms, stillNeeded] : terms;
}

/** Where a side's shots went: expected + lost to choices − luck = shots. Without a card, it keeps its place. */
export function Ledger({ card, className }: { card: ReportCard | null; className?: string }): ReactNode {
  return (
    <div
      role="group"
      aria-label="Where the shots went"
      aria-busy={!card}
      data-long={card && card.ledger.left > 0 ? '' : undefined}
      className={classNames(styles.ledger, className)}
    >
      {termsOf(card).map(({ sign, figure, name, meaning, tone }) => (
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
