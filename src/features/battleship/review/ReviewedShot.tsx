import type { ReactNode } from 'react';
import { Button } from '@/components/Button';
import { useSay } from '@/components/Words';
import { CostsSwitch } from '@/features/battleship/board/heatMap';
import { useSideNames } from '@/features/battleship/board/sideNames';
import { BoardKey, StillAfloat } from '@/features/battleship/practice/BoardKey';
import { PracticeBoard, PracticeButtons, PracticeVerdict } from '@/features/battleship/practice/PracticeShot';
import { StudyBoard } from '@/features/battleship/practice/StudyBoard';
import { Verdict, verdictOn, type VerdictText } from '@/features/battleship/practice/Verdict';
import { enemyOf } from '@/rules/battleship/players';
import { isMistake, type Judgement, type ShotReview } from '@/rules/battleship/review';
import { selectOpenDrill, selectJudgedPracticeShot, selectShowsAnswer } from '@/store/battleship/practice';
import { selectNextMoment, selectReviewedCard, selectShotReviews } from '@/store/battleship/reportCard';
import { selectReviewedGame, selectReviewedSeat, selectReviewProblem } from '@/store/battleship/review';
import { selectShowsHiddenShips } from '@/store/battleship/viewer';
import { practiceMoveChanged, NOTHING_TRIED, selectPracticeMove } from '@/store/game/practice';
import { scrubTo } from '@/store/game/replay';
import { selectIsRewound, selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectIsAtRace } from '@/store/online/room';
import { selectShowsNumbers } from '@/store/settings';
import type { RootState } from '@/store/types';
import { percentText } from '@/words/figures';
import { describeProblem } from '@/words/problems';
import { describeWays } from '@/words/reasons';
import { describeCost, describeOutcome } from '@/words/review';
import { sentences, type Say } from '@/words/words';
import styles from './ReviewScreen.module.less';

// The shot that comes next at the step on screen, or the player's try at a better one.

const selectJudgement = (state: RootState): Judgement | null =>
  selectPracticeMove(state)
    ? selectJudgedPracticeShot(state)
    : (selectShotReviews(state).at(selectStep(state)) ?? null);

/** A mistake or a good read is headed by its kind, which is the thing to remember. */
function verdictOnPlayed(say: Say, shot: ShotReview): VerdictText {
  const verdict = verdictOn(say, shot);
  if (shot.read) return { ...verdict, headline: say('praise.badge.read'), tone: 'success' };
  if (!shot.reason) return verdict;
  return {
    ...verdict,
    headline: say(`reason.${shot.reason.code}`),
    detail: sentences(shot.hit && say('review.luckyHit'), verdict.detail),
  };
}

export function ShotVerdict(): ReactNode {
  const say = useSay();
  const drill = useAppSelector(selectOpenDrill);
  const card = useAppSelector(selectReviewedCard);
  const problem = useAppSelector(selectReviewProblem);
  const shots = useAppSelector(selectShotReviews);
  const shot = shots.at(useAppSelector(selectStep));
  const { side, team } = useSideNames();
  const isRace = useAppSelector(selectIsAtRace);

  if (drill) {
    const detail = sentences(
      say('review.firedAt', { ...side, cell: drill.played }),
      drill.others.length > 0 && say('study.volleyMarked'),
      say('review.tryAnother'),
    );
    return <PracticeVerdict prompt={{ headline: say('review.findBetter'), detail }} />;
  }
  if (shot) return <Verdict {...verdictOnPlayed(say, shot)} />;
  if (problem)
    return <Verdict headline={say('review.stopped')} tone="danger" detail={describeProblem(say, problem)} />;
  if (!card) return <Verdict headline={say('review.working')} detail={say('review.fillsIn')} />;

  const good = shots.filter(({ grade }) => !isMistake(grade)).length;
  const detail = sentences(
    say('review.wellChosen', { good, shots: card.shots }),
    card.ledger.left > 0 && say('review.restNeeded', { shots: Math.round(card.ledger.left) }),
  );
  return (
    <Verdict
      headline={describeOutcome(say, card, team, isRace)}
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

/** Why the Admiral's choice is not the highest number on the board, where it is not. */
function describePassedOver(say: Say, shot: Judgement): string | false {
  const chosen = shot.better ?? shot;
  const chance = percentText(say, shot.likeliestChance);
  if (shot.likeliestChance <= chosen.chance || chance === percentText(say, chosen.chance)) return false;
  const facts = { likeliest: shot.likeliest, chance, cell: chosen.cell, mark: shot.better ? 'star' : 'ring' };
  return say(shot.likeliestChance === 1 ? 'review.sureHitCanWait' : 'review.notLikeliest', facts);
}

/** The figures behind the verdict, for those who ask for them. */
export function ShotNumbers(): ReactNode {
  const say = useSay();
  const shot = useAppSelector(selectJudgement);
  const showsAnswer = useAppSelector(selectShowsAnswer);
  if (!useAppSelector(selectShowsNumbers)) return null;
  const chanceAt = ({ cell, chance }: Pick<Judgement, 'cell' | 'chance'>): string =>
    say('review.chanceAt', { cell, chance: percentText(say, chance) });
  return (
    <div className={styles.numbers}>
      <p>
        {shot &&
          sentences(
            chanceAt(shot),
            showsAnswer && shot.better !== null && chanceAt(shot.better),
            shot.better !== null && describeCost(say, shot),
            showsAnswer && describeWays(say, shot),
            showsAnswer && describePassedOver(say, shot),
          )}
      </p>
      <CostsSwitch />
    </div>
  );
}

export function ShotActions(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const drill = useAppSelector(selectOpenDrill);
  const next = useAppSelector(selectNextMoment);
  const shots = useAppSelector(selectShotReviews);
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
          {say('review.next')}
        </Button>
      </>
    );
  }

  function tryNext(): void {
    dispatch(scrubTo(next!));
    dispatch(practiceMoveChanged(NOTHING_TRIED));
  }
  // A best shot has no better one to find.
  const goesOn = hasTried && hasNext && isMistake(shots[next].grade);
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
