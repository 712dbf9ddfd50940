import { use, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Icon } from '@/components/Icon';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import type { Praise } from '@/engine/battleship/review/takeaways';
import { useSideNames } from '@/features/battleship/board/sideNames';
import { Stars } from '@/features/battleship/campaign/parts';
import { BattleShareButton } from '@/features/battleship/challenge/BattleShareButton';
import { ChallengeNote } from '@/features/battleship/challenge/ChallengeNote';
import { RematchButton } from '@/features/battleship/match/endings';
import { RoomParts } from '@/features/shared/page/Page';
import { hrefOf, useAddress } from '@/features/shared/routing/routing';
import type { Reason } from '@/rules/battleship/review';
import type { Seat } from '@/rules/battleship/types';
import { hasServer } from '@/services/api/connect';
import { navigate } from '@/services/navigate';
import { selectMode } from '@/store/battleship/board';
import { gameToGuessIn, selectCampaignResult } from '@/store/battleship/campaign';
import { selectReportCard, selectTakeaways, selectWasForeseen } from '@/store/battleship/reportCard';
import { selectPlayerSeat, selectReviewProblem } from '@/store/battleship/review';
import { selectShots } from '@/store/battleship/shots';
import { gameChosen, selectRematch } from '@/store/battleship/start';
import { selectViewer } from '@/store/battleship/viewer';
import { selectPersonalBest } from '@/store/game/pastGames';
import { selectWhatIf } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import type { RootState } from '@/store/types';
import { teamName } from '@/words/names';
import { describeProblem } from '@/words/problems';
import { describeHabit } from '@/words/reasons';
import { sentences } from '@/words/words';
import styles from './ResultCard.module.less';

/** The viewer's own, unless the game ended before they fired. */
function selectSideToReview(state: RootState): Seat | undefined {
  const viewer = selectViewer(state);
  return (selectShots(state).find(({ seat }) => seat === viewer) ?? selectShots(state).at(0))?.seat;
}

function ResultButtons(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const rematch = useAppSelector(selectRematch);
  const side = useAppSelector(selectSideToReview);
  const { path } = useAddress();
  const online = useAppSelector((state) => selectMode(state) === 'online') && hasServer();
  const lead = useAppSelector(selectCampaignResult)?.lead;
  const playAgain = lead ? (
    <Button variant="primary" onClick={() => navigate(paths.campaign(lead.id))}>
      {say(`campaign.lead.${lead.to}`)}
    </Button>
  ) : (
    <Button onClick={() => dispatch(gameChosen(rematch))}>{say('battleResult.playAgain')}</Button>
  );
  return (
    <div className={styles.buttons}>
      {side !== undefined && (
        <Button
          variant={lead ? 'outlined' : 'primary'}
          className={styles.review}
          onClick={() => navigate(paths.review(path, side))}
        >
          {say('battleResult.review')}
          <small aria-hidden>{say('battleResult.aboutReview')}</small>
        </Button>
      )}
      {use(RoomParts)?.back ?? (online ? <RematchButton otherwise={playAgain} /> : playAgain)}
      {/* The campaign’s button has a long name, and a phone has no room for a second row. */}
      <BattleShareButton labelled={!lead} />
    </div>
  );
}

function PersonalBest(): ReactNode {
  const say = useSay();
  const best = useAppSelector(selectPersonalBest);
  if (!best) return null;
  const { shots } = best;
  return best.isBeaten ? (
    <p className={styles.newBest}>{say('battleResult.newBest', { shots })}</p>
  ) : (
    <p>{say('battleResult.best', { shots })}</p>
  );
}

/** In the campaign, stars take the place of a personal best. */
function Achievement(): ReactNode {
  const say = useSay();
  const campaign = useAppSelector(selectCampaignResult);
  if (!campaign) return <PersonalBest />;
  const { standing, lead } = campaign;
  return (
    <a className={styles.stars} href={hrefOf(paths.campaign(standing.id))}>
      {!lead && gameToGuessIn(standing) && say('campaign.lead.habit')} <Stars standing={standing} />
    </a>
  );
}

function Praised({ praise }: { praise: Praise }): ReactNode {
  const say = useSay();
  const { side, hider } = useSideNames(useAppSelector(selectPlayerSeat));
  const sentence =
    praise.code === 'read'
      ? say(`praise.read.${side.whose}`, {
          team: side.team,
          hider: hider ? teamName(say, hider, 'heading') : say('praise.hider'),
          habit: praise.source === 'people' ? 'people' : praise.habit,
        })
      : say(`praise.${praise.code}`, { length: 0, cell: '', ...side, ...praise });
  return <p className={styles.praise}>{sentence}</p>;
}

function Tip({ fault }: { fault: Reason | null }): ReactNode {
  const say = useSay();
  const { side } = useSideNames(useAppSelector(selectPlayerSeat));
  const won = useAppSelector(selectReportCard)?.won;
  const wasForeseen = useAppSelector(selectWasForeseen);
  const tip = say(`tip.${fault?.code ?? (won ? 'keepItUp' : 'tryAgain')}`);
  const aboutShots = sentences(tip, fault?.code === 'habit' && describeHabit(say, fault));
  return (
    <p>
      <b>{say('tip.label', side)}</b> {wasForeseen ? say('tip.foreseen') : aboutShots}
    </p>
  );
}

/** One sentence on what went well, and one thing to do next time. */
function Words(): ReactNode {
  const say = useSay();
  const seat = useAppSelector(selectPlayerSeat);
  const { team } = useSideNames(seat);
  const hasFired = useAppSelector((state) => selectShots(state).some((shot) => shot.seat === seat));
  const takeaways = useAppSelector(selectTakeaways);
  const problem = useAppSelector(selectReviewProblem);
  if (problem) return <p>{describeProblem(say, problem)}</p>;
  if (!hasFired)
    return (
      <p>
        {team === null ? say('battleResult.youDidNotFire') : say('battleResult.teamDidNotFire', { team })}
      </p>
    );
  if (!takeaways) return <p className={styles.pending}>{say('praise.pending')}</p>;
  return (
    <>
      {takeaways.praise && <Praised praise={takeaways.praise} />}
      <Tip fault={takeaways.fault} />
    </>
  );
}

interface Props {
  /** Laid out in a row. */
  banner: boolean;
  /** The game has only just ended. */
  arriving: boolean;
}

/** How the game was played, and what to do next. The status line gives the score. */
export function ResultCard({ banner, arriving }: Props): ReactNode {
  const say = useSay();
  const takeaways = useAppSelector(selectTakeaways);
  const problem = useAppSelector(selectReviewProblem);
  const isWhatIf = useAppSelector(selectWhatIf) !== null;
  const badge = isWhatIf
    ? say('battleResult.asPlayed')
    : takeaways?.praise && say(`praise.badge.${takeaways.praise.code}`);

  return (
    <section
      aria-label={say('battleResult.title')}
      aria-busy={!takeaways && !problem}
      className={classNames(styles.result, banner && styles.banner, arriving && styles.arriving)}
    >
      <div className={styles.words}>
        <div className={styles.heading}>
          {badge && (
            <h2 className={styles.badge}>
              <Icon name="star" /> {badge}
            </h2>
          )}
          <ChallengeNote otherwise={<Achievement />} />
        </div>
        <Words />
      </div>
      <ResultButtons />
    </section>
  );
}
