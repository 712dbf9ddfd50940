import type { CSSProperties, ReactNode } from 'react';
import { Choice } from '@/components/Choice';
import { Explained } from '@/components/Explained';
import { Icon } from '@/components/Icon';
import { useSay } from '@/components/Words';
import { Ledger } from '@/features/battleship/board/Ledger';
import { useAddress } from '@/features/shared/routing/routing';
import { clamp } from '@/lib/lists';
import { enemyOf } from '@/rules/battleship/players';
import { MEASURED_LEVELS, type ReportCard } from '@/rules/battleship/review';
import { navigate } from '@/services/navigate';
import { selectBoard } from '@/store/battleship/board';
import {
  selectJudgedShots,
  selectReviewedCard,
  selectReviewedSeat,
  selectReviewProblem,
} from '@/store/battleship/review';
import { selectShots } from '@/store/battleship/shots';
import { selectIsFromLink } from '@/store/game/record';
import { scrubTo } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { teamName } from '@/words/names';
import { describeLedger, describeLevel, describeOutcome, inShots, roundLedger } from '@/words/review';
import { sentences } from '@/words/words';
import styles from './SideReport.module.less';

interface SideNames {
  /** The values for a message that speaks of the reviewed side. */
  side: { whose: 'own' | 'team'; team: string };
  /** Its name, or `null` for "You". */
  team: string | null;
  enemy: string;
}

/** The review says "You" only to someone who surely played its side. */
export function useSideNames(): SideNames {
  const say = useSay();
  const { mode, seats, ownSeat = 0 } = useAppSelector(selectBoard);
  const seat = useAppSelector(selectReviewedSeat);
  const isFromLink = useAppSelector(selectIsFromLink);
  const isOwn = seat === ownSeat && mode !== 'hotseat' && !isFromLink;
  const team = teamName(say, seats[seat]);
  return {
    side: { whose: isOwn ? 'own' : 'team', team },
    team: isOwn ? null : team,
    enemy: teamName(say, seats[enemyOf(seat)]),
  };
}

interface Props {
  card: ReportCard;
}

/** A shorter part of the bar has no room for its name. */
const LEAST_NAMED = 0.24;

/** The sum as lengths. The bar's start is cut away, or choices and luck would be slivers. */
function LedgerBar({ card }: Props): ReactNode {
  const say = useSay();
  const { expected, cost, luck, left } = roundLedger(card);
  const [earned, taken] = [expected + cost, card.shots + left];
  const most = Math.max(earned, taken);
  const least = Math.min(expected, taken);
  const start = Math.max(0, least - Math.max(4, most - least));
  const share = (shots: number): string => `${(100 * shots) / (most - start)}%`;
  const span = (from: number, to: number): CSSProperties => ({
    left: share(Math.min(from, to) - start),
    width: share(Math.abs(to - from)),
  });
  const named = (shots: number, name: string): string =>
    Math.abs(shots) > LEAST_NAMED * (most - start) ? name : '';
  const sum = say('review.bar.meaning', { sum: describeLedger(say, card) });
  const meaning = start > 0 ? sentences(sum, say('review.bar.cut')) : sum;
  return (
    <Explained meaning={meaning} className={styles.bar}>
      <span className={styles.expected} data-cut={start > 0 || undefined} style={span(start, expected)}>
        {say('review.bar.expected')}
      </span>
      <span className={styles.choices} style={span(expected, earned)}>
        {named(cost, say('review.bar.choices'))}
      </span>
      <span className={luck < 0 ? styles.badLuck : styles.goodLuck} style={span(earned, taken)}>
        {named(luck, say('review.bar.luck'))}
      </span>
      <span className={styles.result} style={{ left: share(taken - start) }}>
        <b data-side={luck < 0 ? 'over' : 'under'}>
          {say(left > 0 ? 'review.bar.inAll' : 'review.bar.shots', { shots: taken })}
        </b>
      </span>
    </Explained>
  );
}

function LevelScale({ card }: Props): ReactNode {
  const say = useSay();
  const { team } = useSideNames();
  if (!card.shotLike) return null;
  const { level, shotsLost, levels } = card.shotLike;
  // The Captain stands in the middle, so each half has a scale of its own.
  const toNext = shotsLost > levels.captain ? levels.cadet - levels.captain : levels.captain;
  const place = clamp(0.5 + (levels.captain - shotsLost) / toNext / 2, 0, 1);
  const meaning = say('review.levelMeaning', {
    lost: inShots(say, shotsLost),
    cadet: levels.cadet,
    captain: levels.captain,
  });
  return (
    <Explained meaning={meaning} className={styles.level}>
      <span>
        <b>{describeLevel(say, card, team)}</b> <small>{say('review.levelNote')}</small>
      </span>
      <span className={styles.scale} style={{ '--place': `${100 * place}%` } as CSSProperties} aria-hidden>
        {MEASURED_LEVELS.map((name) => (
          <small key={name} data-current={name === level || undefined}>
            {say(`level.${name}`)}
          </small>
        ))}
        <i />
      </span>
    </Explained>
  );
}

function Moments({ card: { moments, shots } }: Props): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const step = useAppSelector(selectStep);
  const { side } = useSideNames();
  if (moments.length === 0) return shots > 0 && <p className={styles.flawless}>{say('review.flawless')}</p>;
  return (
    <div className={styles.moments}>
      <h3>{say('review.moments', { ...side, count: moments.length })}</h3>
      {moments.map(({ index, shot: { cell, cost, reason } }, place) => (
        <button
          key={index}
          type="button"
          aria-current={index === step}
          onClick={() => {
            dispatch(scrubTo(index));
            // On a phone the board is above the card.
            document.documentElement.scrollTo(0, 0);
          }}
        >
          <i>{place + 1}</i> <b>{cell}</b> <small>{say('review.shotNumber', { number: index + 1 })}</small>{' '}
          <span>{reason && say(`reason.${reason.code}`)}</span> <em>{inShots(say, cost)}</em>
        </button>
      ))}
    </div>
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

/** The reviewed side's report card. */
export function SideReport(): ReactNode {
  const say = useSay();
  const card = useAppSelector(selectReviewedCard);
  const { mode, hinted } = useAppSelector(selectBoard);
  const { team, enemy } = useSideNames();
  const facts = [
    mode === 'solo' ? say('battle.solo') : say('review.against', { team: enemy }),
    hinted && say('solo.withHints'),
    card && card.ledger.left > 0 && say('review.moreNeeded', { shots: Math.round(card.ledger.left) }),
    card?.rough && say('review.rough'),
  ];
  return (
    <>
      <div className={styles.heading}>
        <span className={styles.badge}>
          <Icon name={card?.shotLike?.level ?? 'target'} />
        </span>
        <div className={styles.title}>
          <h2>{card ? describeOutcome(say, card, team) : say('review.reportCard')}</h2>
          <p>{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <SideChoice />
      </div>
      <div className={styles.sum}>
        <Ledger card={card} />
        {card ? <LedgerBar card={card} /> : <Progress />}
      </div>
      {card && <LevelScale card={card} />}
      {card && <Moments card={card} />}
    </>
  );
}
