import type { ReactNode } from 'react';
import { Button } from '@/components/Button';
import { useSay } from '@/components/Words';
import { BoardKey, StillAfloat } from '@/features/battleship/practice/BoardKey';
import { PracticeBoard, PracticeButtons, PracticeVerdict } from '@/features/battleship/practice/PracticeShot';
import { StudyBoard } from '@/features/battleship/practice/StudyBoard';
import { Verdict, verdictOn } from '@/features/battleship/practice/Verdict';
import { enemyOf } from '@/rules/battleship/players';
import { GRADES, type Judgement } from '@/rules/battleship/review';
import { selectOpenDrill, selectJudgedPracticeShot, selectShowsAnswer } from '@/store/battleship/practice';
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
import { practiceMoveChanged, NOTHING_TRIED, selectPracticeMove } from '@/store/game/practice';
import { scrubTo } from '@/store/game/replay';
import { selectIsRewound, selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import type { RootState } from '@/store/types';
import { describeProblem } from '@/words/problems';
import { describeOutcome, inShots } from '@/words/review';
import { sentences } from '@/words/words';
import { useSideNames } from './SideReport';

// The shot that comes next at the step on screen, or the player's try at a better one.

const selectJudgement = (state: RootState): Judgement | null =>
  selectPracticeMove(state)
    ? selectJudgedPracticeShot(state)
    : (selectShotReviews(state).at(selectStep(state)) ?? null);

export function ShotVerdict(): ReactNode {
  const say = useSay();
  const drill = useAppSelector(selectOpenDrill);
  const judgement = useAppSelector(selectJudgement);
  const rank = useAppSelector((state) => selectKeyMoments(state).indexOf(selectStep(state)) + 1);
  const card = useAppSelector(selectReviewedCard);
  const problem = useAppSelector(selectReviewProblem);
  const { grades } = useAppSelector(selectReviewSummary);
  const { side, team } = useSideNames();

  if (drill) {
    const detail = sentences(
      say('review.firedAt', { ...side, cell: drill.played }),
      drill.others.length > 0 && say('study.volleyMarked'),
      say('review.tryAnother'),
    );
    return <PracticeVerdict prompt={{ headline: say('review.findBetter'), detail }} />;
  }
  if (judgement) return <Verdict {...verdictOn(say, judgement)} rank={rank || undefined} />;
  if (problem)
    return <Verdict headline={say('review.stopped')} tone="danger" detail={describeProblem(say, problem)} />;
  if (!card) return <Verdict headline={say('review.working')} detail={say('review.fillsIn')} />;

  const counts = GRADES.filter((grade) => grades[grade] > 0).map((grade) =>
    say('review.gradeCount', { grade, count: grades[grade] }),
  );
  const detail = sentences(
    say('review.grades', { counts: say.list(counts, 'commas') }),
    card.ledger.left > 0 && say('review.restNeeded', { shots: inShots(say, card.ledger.left) }),
  );
  return (
    <Verdict
      headline={describeOutcome(say, card, team)}
      detail={card.shots > 0 ? detail : say('review.neverFired')}
    />
  );
}

export function ShotBoard(): ReactNode {
  const { rules, shots, waters, layouts } = useAppSelector(selectReviewedGame);
  const target = enemyOf(useAppSelector(selectReviewedSeat));
  const step = useAppSelector(selectStep);
  const showsHidden = useAppSelector(selectShowsHiddenShips);
  const judgement = useAppSelector(selectJudgement);
  const drill = useAppSelector(selectOpenDrill);
  if (drill) return <PracticeBoard drill={drill} />;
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
  const drill = useAppSelector(selectOpenDrill);
  const judgement = useAppSelector(selectJudgement);
  return (
    <BoardKey judgement={judgement}>
      {drill && !judgement && <StillAfloat position={drill.position} />}
    </BoardKey>
  );
}

export function ShotActions(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const drill = useAppSelector(selectOpenDrill);
  const next = useAppSelector(selectNextMoment);
  const step = useAppSelector(selectStep);
  const beforeAShot = useAppSelector(selectIsRewound);
  const showsAnswer = useAppSelector(selectShowsAnswer);
  const hasTried = useAppSelector(
    (state) => selectPracticeMove(state)?.cell || selectPracticeMove(state)?.revealed,
  );
  const hasNext = next !== null && next !== step;

  if (!drill) {
    return (
      <>
        <Button
          variant="primary"
          aria-disabled={!beforeAShot}
          onClick={() => beforeAShot && dispatch(practiceMoveChanged(NOTHING_TRIED))}
        >
          {say('review.findBetter')}
        </Button>
        <Button repeats aria-disabled={!hasNext} onClick={() => hasNext && dispatch(scrubTo(next))}>
          {say('review.nextMoment')}
        </Button>
      </>
    );
  }

  function tryNext(): void {
    dispatch(scrubTo(next!));
    dispatch(practiceMoveChanged(NOTHING_TRIED));
  }
  const goesOn = hasTried && hasNext;
  return (
    <>
      <PracticeButtons drill={drill} />
      <Button
        variant={showsAnswer ? 'primary' : 'outlined'}
        onClick={goesOn ? tryNext : () => dispatch(practiceMoveChanged(null))}
      >
        {say(goesOn ? 'review.next' : 'review.done')}
      </Button>
    </>
  );
}
