import type { ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Icon } from '@/components/Icon';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import { Ledger } from '@/features/battleship/board/Ledger';
import { BattleShareButton } from '@/features/battleship/challenge/BattleShareButton';
import { ChallengeNote } from '@/features/battleship/challenge/ChallengeNote';
import { RematchButton } from '@/features/battleship/match/endings';
import { useAddress } from '@/features/shared/routing/routing';
import type { Player } from '@/rules/battleship/players';
import type { Seat } from '@/rules/battleship/types';
import { hasServer } from '@/services/api/connect';
import { navigate } from '@/services/navigate';
import { selectMode, selectSeats } from '@/store/battleship/board';
import { selectPlayerSeat, selectReportCard, selectReviewProblem } from '@/store/battleship/review';
import { selectIsBattleWon } from '@/store/battleship/selectors';
import { selectShots } from '@/store/battleship/shots';
import { gameChosen, selectRematch } from '@/store/battleship/start';
import { selectViewer } from '@/store/battleship/viewer';
import { selectPersonalBest } from '@/store/game/pastGames';
import { selectIsFromLink } from '@/store/game/record';
import { selectWhatIf } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import type { RootState } from '@/store/types';
import { teamName } from '@/words/names';
import { describeProblem } from '@/words/problems';
import { describeLevel } from '@/words/review';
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
  const playAgain = (
    <Button onClick={() => dispatch(gameChosen(rematch))}>{say('battleResult.playAgain')}</Button>
  );
  return (
    <div className={styles.buttons}>
      {side !== undefined && (
        <Button
          variant="primary"
          className={styles.review}
          onClick={() => navigate(paths.review(path, side))}
        >
          {say('battleResult.review')}
        </Button>
      )}
      {online ? <RematchButton otherwise={playAgain} /> : playAgain}
      <BattleShareButton labelled />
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

/** Two at one device, and whoever opens a link, are not "you". */
const selectNamedPlayer = (state: RootState): Player | null =>
  selectMode(state) === 'hotseat' || selectIsFromLink(state)
    ? selectSeats(state)[selectPlayerSeat(state)]
    : null;

interface Props {
  /** Laid out in a row. */
  banner: boolean;
  /** The game has only just ended. */
  arriving: boolean;
}

/** How the game was played, and what to do next. The status line says who won. */
export function ResultCard({ banner, arriving }: Props): ReactNode {
  const say = useSay();
  const card = useAppSelector(selectReportCard);
  const problem = useAppSelector(selectReviewProblem);
  const player = useAppSelector(selectNamedPlayer);
  const team = player && teamName(say, player);
  const won = useAppSelector(selectIsBattleWon);
  const hasFired = useAppSelector((state) =>
    selectShots(state).some(({ seat }) => seat === selectPlayerSeat(state)),
  );
  const isWhatIf = useAppSelector(selectWhatIf) !== null;
  const verdict = isWhatIf ? say('battleResult.asPlayed') : card && describeLevel(say, card, team);
  const didNotFire =
    team === null ? say('battleResult.youDidNotFire') : say('battleResult.teamDidNotFire', { team });

  return (
    <section
      aria-label={say('battleResult.title')}
      className={classNames(
        styles.result,
        won && styles.won,
        banner && styles.banner,
        arriving && styles.arriving,
      )}
    >
      <div className={styles.heading}>
        <span className={styles.medal}>
          <Icon name={card?.shotLike?.level ?? (won ? 'star' : 'ship')} />
        </span>
        <h2>{verdict ?? (hasFired ? say('ledger.title') : didNotFire)}</h2>
        <ChallengeNote otherwise={<PersonalBest />} />
      </div>
      {problem ? (
        <p className={styles.ledger}>{describeProblem(say, problem)}</p>
      ) : (
        hasFired && <Ledger card={card} className={styles.ledger} />
      )}
      <ResultButtons />
    </section>
  );
}
