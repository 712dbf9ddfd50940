import { useSay } from '@/components/Words';
import type { ReactNode } from 'react';
import { Explained } from '@/components/Explained';
import { classNames } from '@/components/styling';
import marks from '@/features/battleship/board/marks.module.less';
import { percent } from '@/lib/words';
import type { Judgement } from '@/rules/battleship/review';
import { heatMapQuestion, selectShowsCosts } from '@/store/battleship/heatMap';
import { selectShowsAnswer } from '@/store/battleship/practice';
import { useAppSelector } from '@/store/hooks';
import styles from './BoardKey.module.less';
import { MEANINGS } from './meanings';

/** Names the marks that are on the board now. It keeps its height when there are none. */
export function BoardKey({
  judgement,
  children,
}: {
  judgement: Judgement | null;
  children?: ReactNode;
}): ReactNode {
  const say = useSay();
  const showsAnswer = useAppSelector(selectShowsAnswer);
  const hasOdds = useAppSelector((state) => heatMapQuestion.selectLatest(state) !== undefined);
  const showsCosts = useAppSelector(selectShowsCosts);
  const entry = (symbol: string, meaning: string, words: ReactNode): ReactNode => (
    <Explained meaning={meaning} className={styles.entry}>
      <i className={classNames(styles.symbol, symbol)} /> {words}
    </Explained>
  );
  const shot = (name: string, { cell, chance }: { cell: string; chance: number }): ReactNode => (
    <span>
      <span className={styles.optional}>{name}</span> <b>{cell}</b> {percent(chance)}
    </span>
  );
  return (
    <div className={styles.key}>
      {children}
      {judgement &&
        entry(
          marks.targeted,
          `${MEANINGS.chosen} Its chance of a hit was ${percent(judgement.chance)}.`,
          shot('Fired', judgement),
        )}
      {showsAnswer &&
        judgement?.better &&
        entry(marks.advised, MEANINGS.better, shot('Better', judgement.better))}
      {Boolean(judgement?.reason?.fits.length) && entry(styles.fit, MEANINGS.fits, 'Fits')}
      {Boolean(judgement?.reason?.marks.length) && entry(styles.clue, MEANINGS.clue, 'Clue')}
      {hasOdds &&
        entry(
          styles.heat,
          showsCosts ? say('sea.costsMeaning') : MEANINGS.odds,
          showsCosts ? 'Cost' : 'Odds',
        )}
    </div>
  );
}
