import type { ReactNode } from 'react';
import { Explained } from '@/components/Explained';
import { classNames } from '@/components/styling';
import { Switch } from '@/components/Switch';
import { useSay } from '@/components/Words';
import { FleetList } from '@/features/battleship/board/FleetList';
import marks from '@/features/battleship/board/marks.module.less';
import type { Judgement } from '@/rules/battleship/review';
import type { Position } from '@/rules/battleship/types';
import { heatMapQuestion, selectShowsCosts } from '@/store/battleship/heatMap';
import { selectShowsAnswer } from '@/store/battleship/practice';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectShowsNumbers, settingsChanged } from '@/store/settings';
import { percentText } from '@/words/figures';
import { sentences } from '@/words/words';
import styles from './BoardKey.module.less';

/** Names the marks that are on the board now, beside the switch for its numbers. It keeps its height when there are none. */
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
  const dispatch = useAppDispatch();
  const showsNumbers = useAppSelector(selectShowsNumbers);
  const showsCosts = useAppSelector(selectShowsCosts) && showsNumbers;
  const entry = (symbol: string, meaning: string, words: ReactNode): ReactNode => (
    <Explained meaning={meaning} className={styles.entry}>
      <i className={classNames(styles.symbol, symbol)} /> {words}
    </Explained>
  );
  return (
    <div className={styles.key}>
      <div className={styles.entries}>
        {children}
        {judgement &&
          entry(
            marks.targeted,
            sentences(
              say('study.meaning.chosen'),
              say('study.meaning.chosenChance', { chance: percentText(say, judgement.chance) }),
            ),
            say('study.key.fired', { cell: judgement.cell }),
          )}
        {showsAnswer &&
          judgement?.better &&
          entry(
            marks.advised,
            say('study.meaning.better'),
            say('study.key.better', { cell: judgement.better.cell }),
          )}
        {Boolean(judgement?.reason?.fits.length) &&
          entry(styles.fit, say('study.meaning.fits'), say('study.key.fits'))}
        {Boolean(judgement?.reason?.marks.length) &&
          entry(styles.clue, say('study.meaning.clue'), say('study.key.clue'))}
        {hasOdds &&
          entry(
            styles.heat,
            say(showsCosts ? 'sea.costsMeaning' : 'study.meaning.odds'),
            say(showsCosts ? 'study.key.cost' : 'study.key.odds'),
          )}
      </div>
      <Switch
        label={say('study.numbers')}
        checked={showsNumbers}
        onChange={(checked) => dispatch(settingsChanged({ showsNumbers: checked }))}
      />
    </div>
  );
}

/** The ships that a shot could still find, with their sizes. */
export function StillAfloat({
  position: { rules, reports },
  named,
}: {
  position: Position;
  named?: boolean;
}): ReactNode {
  const say = useSay();
  const sunk = new Set(reports.filter(({ outcome }) => outcome === 'sunk').map(({ ship }) => ship));
  return (
    <FleetList
      label={say('study.stillAfloat')}
      ships={rules.ships.filter((_, ship) => !sunk.has(ship))}
      named={named}
      sized
    />
  );
}
