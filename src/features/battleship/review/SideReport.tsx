import { useState, type CSSProperties, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { Choice } from '@/components/Choice';
import { Explained } from '@/components/Explained';
import { Icon } from '@/components/Icon';
import { bringIntoView } from '@/components/input/focus';
import { useSay } from '@/components/Words';
import { useSideNames } from '@/features/battleship/board/sideNames';
import { useAddress } from '@/features/shared/routing/routing';
import { normalBelow } from '@/lib/lists';
import type { ReportCard } from '@/rules/battleship/review';
import { navigate } from '@/services/navigate';
import { selectBoard } from '@/store/battleship/board';
import { selectReviewedCard, selectReviewSummary, selectShotReviews } from '@/store/battleship/reportCard';
import { selectJudgedShots, selectReviewedSeat, selectReviewProblem } from '@/store/battleship/review';
import { selectShots } from '@/store/battleship/shots';
import { selectRecentLevel } from '@/store/game/pastGames';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectIsAtRace } from '@/store/online/room';
import { paths } from '@/store/routes';
import { selectShowsSum, settingsChanged } from '@/store/settings';
import { percentText } from '@/words/figures';
import { teamName } from '@/words/names';
import { describeOutcome } from '@/words/review';
import { sentences } from '@/words/words';
import { FleetReport } from './FleetReport';
import { Ledger } from './Ledger';
import { ReviewGraph } from './ReviewGraph';
import styles from './SideReport.module.less';

interface GaugeProps {
  name: string;
  meaning: string;
  /** How much of the bar is filled, from 0 to 1. */
  share: number;
  word: string;
}

const Gauge = ({ name, meaning, share, word }: GaugeProps): ReactNode => (
  <Explained meaning={meaning} className={styles.gauge}>
    <span>{name}</span> <i style={{ '--share': `${100 * share}%` } as CSSProperties} /> <b>{word}</b>
  </Explained>
);

/** The Captain's choices are rated about 89%, and the Cadet's about 72%. */
const choicesWord = (accuracy: number): 'great' | 'good' | 'fair' | 'hasty' =>
  accuracy >= 0.94 ? 'great' : accuracy >= 0.84 ? 'good' : accuracy >= 0.68 ? 'fair' : 'hasty';

/** One game in five is called lucky, and one in five unlucky. */
const luckWord = (rank: number): 'good' | 'ordinary' | 'bad' =>
  rank > 0.8 ? 'good' : rank < 0.2 ? 'bad' : 'ordinary';

function Gauges({ card: { ledger } }: { card: ReportCard }): ReactNode {
  const say = useSay();
  const { side } = useSideNames();
  const accuracy = useAppSelector(selectReviewSummary).accuracy!;
  const spread = useAppSelector((state) => selectShotReviews(state)[0].spread);
  // The share of games that have less luck than this one.
  const rank = spread > 0 ? normalBelow(ledger.luck / spread) : 0.5;
  return (
    <div>
      <Gauge
        name={say('review.choices', side)}
        meaning={say('review.choices.meaning', { accuracy: percentText(say, accuracy) })}
        share={accuracy}
        word={say(`review.choices.${choicesWord(accuracy)}`)}
      />
      <Gauge
        name={say('review.luck', side)}
        meaning={say('review.luck.meaning')}
        share={rank}
        word={say(`review.luck.${luckWord(rank)}`)}
      />
    </div>
  );
}

function RecentLevel(): ReactNode {
  const say = useSay();
  const recent = useAppSelector(selectRecentLevel);
  const isOwn = useSideNames().team === null;
  return (
    recent &&
    isOwn && (
      <p className={styles.note}>
        {say('review.recentLevel', { wins: recent.wins, level: say(`level.${recent.level}`) })}
      </p>
    )
  );
}

function Sum({ card }: { card: ReportCard }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const showsSum = useAppSelector(selectShowsSum);
  // A sum that was left open must not pull the page away from the board.
  const [isAsked, setIsAsked] = useState(false);

  function toggle(): void {
    setIsAsked(true);
    dispatch(settingsChanged({ showsSum: !showsSum }));
  }
  return (
    <>
      <Button variant="quiet" className={styles.opener} aria-expanded={showsSum} onClick={toggle}>
        {say(showsSum ? 'review.hideSum' : 'review.showSum')} <Icon name="onward" />
      </Button>
      {showsSum && (
        <>
          <Ledger card={card} />
          <p className={styles.note} ref={isAsked ? bringIntoView : undefined}>
            {sentences(card.rough && say('report.rough'), say('review.tapToExplain'))}
          </p>
          <ReviewGraph card={card} />
          <FleetReport />
        </>
      )}
    </>
  );
}

function SideChoice(): ReactNode {
  const say = useSay();
  const { path } = useAddress();
  const { mode, seats } = useAppSelector(selectBoard);
  const seat = useAppSelector(selectReviewedSeat);
  if (mode === 'solo') return null;
  return (
    <Choice
      label={say('review.side')}
      hideLabel
      options={{ 0: teamName(say, seats[0]), 1: teamName(say, seats[1]) }}
      value={`${seat}` as const}
      onChange={(side) => navigate(paths.review(path, side === '1' ? 1 : 0), { replace: true })}
    />
  );
}

function Progress(): ReactNode {
  const say = useSay();
  const total = useAppSelector((state) => selectShots(state).length);
  const [first, second] = useAppSelector(selectJudgedShots);
  const reviewed = first.length + second.length;
  if (useAppSelector(selectReviewProblem)) return null;
  return (
    <label className={styles.progress}>
      {say('review.progress', { reviewed, total })} <progress value={reviewed} max={total} />
    </label>
  );
}

/** The reviewed side's score, and its choices and luck in a word each. The figures wait behind "Show the sum". */
export function SideReport(): ReactNode {
  const say = useSay();
  const card = useAppSelector(selectReviewedCard);
  const { hinted } = useAppSelector(selectBoard);
  const { team } = useSideNames();
  const isRace = useAppSelector(selectIsAtRace);
  return (
    <Card
      title={card ? describeOutcome(say, card, team, isRace) : say('review.thisGame')}
      aside={hinted && say('solo.withHints')}
      className={styles.report}
    >
      <SideChoice />
      {!card && <Progress />}
      {card && card.shots > 0 && (
        <>
          <Gauges card={card} />
          <RecentLevel />
          <Sum card={card} />
        </>
      )}
    </Card>
  );
}
