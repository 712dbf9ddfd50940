import type { ReactNode } from 'react';
import { Explained } from '@/components/Explained';
import { LineGraph, roundTicks } from '@/components/LineGraph';
import { percent } from '@/lib/words';
import { selectReviewedCard, selectShotReviews } from '@/store/battleship/review';
import { scrubTo } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import styles from './ReviewScreen.module.less';
import { selectSideNames } from './sideNames';

const WIN_MEANING =
  'The chance of winning before each shot, if both sides play well from there. It moves with luck as well as with choices. Tap the graph to go to a shot.';
const SCORE_MEANING =
  'The shots fired so far, plus those that the Admiral would still need. Fewer is better, so the line rises when things go well. Tap the graph to go to a shot.';

/** The chance of winning through a duel, or the score that a solo game was heading for. */
export function ReviewGraph(): ReactNode {
  const dispatch = useAppDispatch();
  const card = useAppSelector(selectReviewedCard);
  const step = useAppSelector(selectStep);
  const cell = useAppSelector((state) => selectShotReviews(state).at(step)?.cell);
  const { who, whose, enemy } = useAppSelector(selectSideNames);
  if (!card || card.shots === 0) return <div className={styles.graph} />;

  const { kind, values, afterShot } = card.graph;
  const isDuel = kind === 'win-chance';
  const title = isDuel ? `${whose} chance of winning` : `${whose} likely score`;
  const shown = (value: number): string => (isDuel ? percent(value) : value.toFixed(0));
  const exact = (value: number): string => (isDuel ? percent(value) : value.toFixed(1));
  const ticks = isDuel ? [0, 0.5, 1] : roundTicks(Math.min(...values), Math.max(...values), 2).reverse();
  const shots = roundTicks(0, card.shots, 5).filter(
    (shot) => shot > 1 + 0.15 * card.shots && shot < 0.92 * card.shots,
  );
  return (
    <div className={styles.graph}>
      <div className={styles.caption}>
        <Explained meaning={isDuel ? WIN_MEANING : SCORE_MEANING}>
          <b>{title}</b>
        </Explained>
        {cell && (
          <Explained
            meaning={`Just before ${cell} was fired, and just after. Its luck counts in this as well as its cost.`}
          >
            {exact(values[step])} → <b>{exact(afterShot[step])}</b>
          </Explained>
        )}
      </div>
      <LineGraph
        label={`${title}, by shot: from ${shown(values[0])} at the start to ${shown(values.at(-1)!)} at the end`}
        values={values}
        scale={[ticks[0], ticks.at(-1)!]}
        valueTicks={ticks.map((at) => ({ at, label: shown(at) }))}
        indexTicks={[
          { at: 0, label: 'Shot 1' },
          ...shots.map((shot) => ({ at: shot - 1, label: `${shot}` })),
          { at: card.shots, label: 'End' },
        ]}
        baseline={isDuel ? 0.5 : values[0]}
        ends={isDuel ? [`${who} ahead`, `${enemy} ahead`] : ['Fewer shots', 'More shots']}
        pins={card.moments.map(({ index, shot }, place) => ({
          index,
          text: `${place + 1}`,
          label: `go to ${shot.cell}`,
        }))}
        current={step}
        onPick={(index) => dispatch(scrubTo(index))}
      />
    </div>
  );
}
