import type { ReactNode } from 'react';
import { Card } from '@/components/Card';
import { useSay } from '@/components/Words';
import { useSideNames } from '@/features/battleship/board/sideNames';
import { hasRoomForHabits } from '@/rules/battleship/habits';
import { CLASSIC } from '@/rules/battleship/presets';
import type { ReportCard } from '@/rules/battleship/review';
import {
  selectReviewedCard,
  selectReviewedTakeaways,
  selectShotReviews,
} from '@/store/battleship/reportCard';
import { selectRules } from '@/store/battleship/selectors';
import { scrubTo } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { teamName } from '@/words/names';
import { sentences } from '@/words/words';
import styles from './BestAndWorst.module.less';

interface ListProps {
  title: string;
  tone: 'success' | 'warning';
  /** `index` is a shot's place among the side's shots. */
  shots: { index: number; mark: string; label: string }[];
}

function ShotList({ title, tone, shots }: ListProps): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const step = useAppSelector(selectStep);
  const reviews = useAppSelector(selectShotReviews);
  if (shots.length === 0) return null;

  function show(index: number): void {
    dispatch(scrubTo(index));
    // On a phone the board is above the list.
    document.documentElement.scrollTo(0, 0);
  }
  return (
    <div role="group" aria-label={title} className={styles.list} data-tone={tone}>
      <h2>{title}</h2>
      {shots.map(({ index, mark, label }) => (
        <button key={index} type="button" aria-current={index === step} onClick={() => show(index)}>
          <i aria-hidden>{mark}</i> <b>{say.cell(reviews[index].cell)}</b> <span>{label}</span>
        </button>
      ))}
    </div>
  );
}

/** Whose habits the advice went by. */
function Assumed({ card: { against, fleetsSeen } }: { card: ReportCard }): ReactNode {
  const say = useSay();
  const { hider } = useSideNames();
  const rules = useAppSelector(selectRules);
  const isTooBig = against !== 'random' && !hasRoomForHabits(rules);
  const isOtherBoard = rules.width !== CLASSIC.width || rules.height !== CLASSIC.height;
  const facts = { games: fleetsSeen, hider: hider ? teamName(say, hider, 'sentence') : '' };
  return (
    <p className={styles.note}>
      {sentences(
        say(`review.assumes.${isTooBig ? 'nothing' : against}`, facts),
        against === 'person' && !isTooBig && isOtherBoard && say('hider.otherBoard'),
      )}
    </p>
  );
}

/** The few shots that are worth a second look. The worst are numbered as their pins on the graph are. */
export function BestAndWorst(): ReactNode {
  const say = useSay();
  const { side } = useSideNames();
  const card = useAppSelector(selectReviewedCard);
  const takeaways = useAppSelector(selectReviewedTakeaways);
  if (!card?.shots || !takeaways) return null;
  return (
    <Card>
      <div className={styles.lists}>
        <ShotList
          title={say('review.bestShots', side)}
          tone="success"
          shots={takeaways.bestShots.map(({ index, merit }) => ({
            index,
            mark: '✓',
            label: say(`review.merit.${merit}`),
          }))}
        />
        <ShotList
          title={say('review.worstShots')}
          tone="warning"
          shots={card.moments.map(({ index, shot }, place) => ({
            index,
            mark: say('review.place', { place: place + 1 }),
            label: say(`reason.${shot.reason!.code}`),
          }))}
        />
      </div>
      <Assumed card={card} />
    </Card>
  );
}
