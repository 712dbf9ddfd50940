import type { ReactNode } from 'react';
import { Button } from '@/components/Button';
import { useSay } from '@/components/Words';
import { AttemptBoard, AttemptButtons, AttemptVerdict } from '@/features/battleship/practice/Attempt';
import { BoardKey } from '@/features/battleship/practice/BoardKey';
import { StillAfloat } from '@/features/battleship/practice/StillAfloat';
import { StudyBoard } from '@/features/battleship/practice/StudyBoard';
import { Verdict, verdictOn } from '@/features/battleship/practice/Verdict';
import { enemyOf } from '@/rules/battleship/players';
import { GRADES, type Judgement } from '@/rules/battleship/review';
import { selectAttemptedDrill, selectJudgedAttempt, selectShowsAnswer } from '@/store/battleship/practice';
import {
  selectKeyMoments,
  selectNextMoment,
  selectReviewedCard,
  selectReviewedGame,
  selectReviewedSeat,
  selectReviewProblem,
  selectReviewSummary,
  selectShotReviews,
} from '@/store/battleship/review';
import { selectShowsHiddenShips } from '@/store/battleship/viewer';
import { attemptChanged, NO_ATTEMPT, selectAttempt } from '@/store/game/practice';
import { scrubTo } from '@/store/game/replay';
import { selectIsRewound, selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import type { RootState } from '@/store/types';
import { inEnglish } from '@/words/inEnglish';
import { describeOutcome, inShots } from '@/words/review';
import { selectSideNames } from './sideNames';

// The shot that comes next at the step on screen, or the player's attempt at a better one.

const selectJudgement = (state: RootState): Judgement | null =>
  selectAttempt(state)
    ? selectJudgedAttempt(state)
    : (selectShotReviews(state).at(selectStep(state)) ?? null);

export function ShotVerdict(): ReactNode {
  const say = useSay();
  const drill = useAppSelector(selectAttemptedDrill);
  const judgement = useAppSelector(selectJudgement);
  const rank = useAppSelector((state) => selectKeyMoments(state).indexOf(selectStep(state)) + 1);
  const card = useAppSelector(selectReviewedCard);
  const problem = useAppSelector(selectReviewProblem);
  const { grades } = useAppSelector(selectReviewSummary);
  const { team, who } = useAppSelector(selectSideNames);

  if (drill) {
    const volley = drill.others.length > 0 ? ' The rest of the volley is marked.' : '';
    const detail = `${who} fired at ${drill.played}.${volley} Tap a cell to try another. The game stays as it was.`;
    return <AttemptVerdict prompt={{ headline: 'Find a better shot', detail }} />;
  }
  if (judgement) return <Verdict {...verdictOn(say, judgement)} rank={rank || undefined} />;
  if (problem) return <Verdict headline="The review stopped" tone="danger" detail={inEnglish(problem)} />;
  if (!card)
    return <Verdict headline="Working out the odds…" detail="The review fills in from the first shot." />;

  const counts = GRADES.filter((grade) => grades[grade] > 0).map((grade) => `${grades[grade]} ${grade}`);
  const needed =
    card.ledger.left > 0 ? ` The rest of the fleet needed about ${inShots(say, card.ledger.left)} more.` : '';
  return (
    <Verdict
      headline={describeOutcome(say, card, team)}
      detail={card.shots > 0 ? `Shots: ${counts.join(', ')}.${needed}` : 'This side never fired.'}
    />
  );
}

export function ShotBoard(): ReactNode {
  const { rules, shots, waters, layouts } = useAppSelector(selectReviewedGame);
  const target = enemyOf(useAppSelector(selectReviewedSeat));
  const step = useAppSelector(selectStep);
  const showsHidden = useAppSelector(selectShowsHiddenShips);
  const judgement = useAppSelector(selectJudgement);
  const drill = useAppSelector(selectAttemptedDrill);
  if (drill) return <AttemptBoard drill={drill} />;
  return (
    <StudyBoard
      {...{ rules, step, judgement }}
      waters={waters[target]}
      reports={shots}
      layout={showsHidden ? layouts[target] : null}
      chosen={shots.at(step)?.cell ?? null}
    />
  );
}

/** Until a shot is tried there are no marks to name, and the player needs to know which ships are left. */
export function ShotKey(): ReactNode {
  const drill = useAppSelector(selectAttemptedDrill);
  const judgement = useAppSelector(selectJudgement);
  return (
    <BoardKey judgement={judgement}>
      {drill && !judgement && <StillAfloat position={drill.position} />}
    </BoardKey>
  );
}

export function ShotActions(): ReactNode {
  const dispatch = useAppDispatch();
  const drill = useAppSelector(selectAttemptedDrill);
  const next = useAppSelector(selectNextMoment);
  const step = useAppSelector(selectStep);
  const beforeAShot = useAppSelector(selectIsRewound);
  const showsAnswer = useAppSelector(selectShowsAnswer);
  const hasTried = useAppSelector((state) => selectAttempt(state)?.cell || selectAttempt(state)?.revealed);
  const hasNext = next !== null && next !== step;

  if (!drill) {
    return (
      <>
        <Button
          variant="primary"
          aria-disabled={!beforeAShot}
          onClick={() => beforeAShot && dispatch(attemptChanged(NO_ATTEMPT))}
        >
          Find a better shot
        </Button>
        <Button repeats aria-disabled={!hasNext} onClick={() => hasNext && dispatch(scrubTo(next))}>
          Next moment
        </Button>
      </>
    );
  }

  function tryNext(): void {
    dispatch(scrubTo(next!));
    dispatch(attemptChanged(NO_ATTEMPT));
  }
  const goesOn = hasTried && hasNext;
  return (
    <>
      <AttemptButtons drill={drill} />
      <Button
        variant={showsAnswer ? 'primary' : 'outlined'}
        onClick={goesOn ? tryNext : () => dispatch(attemptChanged(null))}
      >
        {goesOn ? 'Next' : 'Done'}
      </Button>
    </>
  );
}
