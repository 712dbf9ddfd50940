import type { ReactNode } from 'react';
import { Explained } from '@/components/Explained';
import { classNames } from '@/components/styling';
import { Sentence, useSay } from '@/components/Words';
import { FleetList } from '@/features/battleship/board/FleetList';
import marks from '@/features/battleship/board/marks.module.less';
import type { Judgement } from '@/rules/battleship/review';
import type { Position } from '@/rules/battleship/types';
import { heatMapQuestion, selectShowsCosts } from '@/store/battleship/heatMap';
import { selectDrill, selectShowsAnswer } from '@/store/battleship/practice';
import { useAppSelector } from '@/store/hooks';
import { percentText } from '@/words/figures';
import { describeHider } from '@/words/hiders';
import { sentences } from '@/words/words';
import styles from './BoardKey.module.less';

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
  const position = useAppSelector(selectDrill)?.position;
  const entry = (symbol: string, meaning: string, words: ReactNode): ReactNode => (
    <Explained meaning={meaning} className={styles.entry}>
      <i className={classNames(styles.symbol, symbol)} /> {words}
    </Explained>
  );
  const shot = (name: 'fired' | 'better', { cell, chance }: { cell: string; chance: number }): ReactNode => (
    <span>
      <Sentence
        id={`study.key.${name}`}
        values={{
          cell,
          chance: percentText(say, chance),
          optional: (text) => <span className={styles.optional}>{text}</span>,
          b: (text) => <b>{text}</b>,
        }}
      />
    </span>
  );
  return (
    <div className={styles.key}>
      {children}
      {judgement &&
        entry(
          marks.targeted,
          sentences(
            say('study.meaning.chosen'),
            say('study.meaning.chosenChance', { chance: percentText(say, judgement.chance) }),
          ),
          shot('fired', judgement),
        )}
      {showsAnswer &&
        judgement?.better &&
        entry(marks.advised, say('study.meaning.better'), shot('better', judgement.better))}
      {Boolean(judgement?.reason?.fits.length) &&
        entry(styles.fit, say('study.meaning.fits'), say('study.key.fits'))}
      {Boolean(judgement?.reason?.marks.length) &&
        entry(styles.clue, say('study.meaning.clue'), say('study.key.clue'))}
      {hasOdds &&
        entry(
          styles.heat,
          showsCosts
            ? say('sea.costsMeaning')
            : sentences(
                say('study.meaning.odds'),
                position && describeHider(say, position.rules, position.hider),
              ),
          say(showsCosts ? 'study.key.cost' : 'study.key.odds'),
        )}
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
