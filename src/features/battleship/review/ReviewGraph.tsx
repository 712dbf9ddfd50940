import type { ReactNode } from 'react';
import { Explained } from '@/components/Explained';
import { LineGraph, roundTicks } from '@/components/LineGraph';
import { Sentence, useSay } from '@/components/Words';
import { useSideNames } from '@/features/battleship/board/sideNames';
import type { ReportCard } from '@/rules/battleship/review';
import { selectShotReviews } from '@/store/battleship/reportCard';
import { scrubTo } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { percentText } from '@/words/figures';
import styles from './ReviewScreen.module.less';

/** The chance of winning through a duel, or the score that a solo game was heading for. */
export function ReviewGraph({ card }: { card: ReportCard }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const step = useAppSelector(selectStep);
  const cell = useAppSelector((state) => selectShotReviews(state).at(step)?.cell);
  const { side, enemy } = useSideNames();

  const { kind, values, afterShot } = card.graph;
  const isDuel = kind === 'win-chance';
  const title = say(isDuel ? 'review.graph.winChance' : 'review.graph.score', side);
  const shown = (value: number): string =>
    isDuel ? percentText(say, value) : say('review.graph.whole', { shots: value });
  const exact = (value: number): string =>
    isDuel ? percentText(say, value) : say('review.graph.tenths', { shots: value });
  const ticks = isDuel ? [0, 0.5, 1] : roundTicks(Math.min(...values), Math.max(...values), 2).reverse();
  const shots = roundTicks(0, card.shots, 5).filter(
    (shot) => shot > 1 + 0.15 * card.shots && shot < 0.92 * card.shots,
  );
  return (
    <div className={styles.graph}>
      <div className={styles.caption}>
        <Explained meaning={say(isDuel ? 'review.graph.winMeaning' : 'review.graph.scoreMeaning')}>
          <b>{title}</b>
        </Explained>
        {cell && (
          <Explained meaning={say('review.graph.swingMeaning', { cell })}>
            <span dir="ltr">
              <Sentence
                id="review.graph.swing"
                values={{ before: exact(values[step]), after: exact(afterShot[step]) }}
              />
            </span>
          </Explained>
        )}
      </div>
      <LineGraph
        label={say('review.graph.spoken', { title, first: shown(values[0]), last: shown(values.at(-1)!) })}
        values={values}
        scale={[ticks[0], ticks.at(-1)!]}
        valueTicks={ticks.map((at) => ({ at, label: shown(at) }))}
        indexTicks={[
          { at: 0, label: say('review.shotNumber', { number: 1 }) },
          ...shots.map((shot) => ({ at: shot - 1, label: say('review.graph.whole', { shots: shot }) })),
          { at: card.shots, label: say('review.graph.end') },
        ]}
        baseline={isDuel ? 0.5 : values[0]}
        ends={
          isDuel
            ? [say('review.graph.ahead', side), say('review.graph.ahead', { whose: 'team', team: enemy })]
            : [say('review.graph.fewer'), say('review.graph.more')]
        }
        pins={card.moments.map(({ index, shot }, place) => ({
          index,
          text: `${place + 1}`,
          label: say('review.graph.goTo', { cell: shot.cell }),
        }))}
        current={step}
        onPick={(index) => dispatch(scrubTo(index))}
      />
    </div>
  );
}
