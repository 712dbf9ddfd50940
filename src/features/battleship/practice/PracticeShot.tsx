import { useMemo, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { useSay } from '@/components/Words';
import { indexPosition } from '@/rules/battleship/gameIndex';
import {
  practiceShotQuestion,
  selectJudgedPracticeShot,
  selectShowsAnswer,
  type Drill,
} from '@/store/battleship/practice';
import { practiceMoveChanged, NOTHING_TRIED, selectPracticeMove } from '@/store/game/practice';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { describeProblem } from '@/words/problems';
import { sentences } from '@/words/words';
import { StudyBoard } from './StudyBoard';
import { Verdict, verdictOn, type VerdictText } from './Verdict';

// The parts of trying a shot in a position, for Find a better shot and for practice alike.

/** `prompt` stands until a shot is tried. */
export function PracticeVerdict({ prompt }: { prompt: VerdictText }): ReactNode {
  const say = useSay();
  const move = useAppSelector(selectPracticeMove);
  const answer = useAppSelector(practiceShotQuestion.selectAnswer);
  const judged = useAppSelector(selectJudgedPracticeShot);
  if (answer && !answer.ok)
    return (
      <Verdict headline={say('study.noPrice')} detail={describeProblem(say, answer.error)} tone="danger" />
    );
  if (!judged) return <Verdict {...prompt} />;
  const verdict = verdictOn(say, judged, !move?.revealed);
  if (move?.revealed && judged.better) {
    return (
      <Verdict
        headline={say('study.answer', { cell: judged.better.cell })}
        detail={sentences(verdict.headline, verdict.detail)}
      />
    );
  }
  const isSolved = judged.reason === null && !move?.revealed;
  return (
    <Verdict
      {...verdict}
      {...(isSolved && { headline: say('study.solved', { verdict: verdict.headline }), tone: 'success' })}
    />
  );
}

export function PracticeBoard({ drill: { position, played } }: { drill: Drill }): ReactNode {
  const move = useAppSelector(selectPracticeMove);
  const waters = useMemo(() => indexPosition(position), [position]);
  return (
    <StudyBoard
      {...position}
      waters={waters}
      step={position.reports.length}
      chosen={move?.cell ?? (move?.revealed ? played : null)}
      judgement={useAppSelector(selectJudgedPracticeShot)}
    />
  );
}

/** Try again, and see the answer or, once it is found, why the shot that was played falls short. */
export function PracticeButtons({ drill: { played } }: { drill: Drill }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { cell, revealed } = useAppSelector(selectPracticeMove) ?? NOTHING_TRIED;
  const showsAnswer = useAppSelector(selectShowsAnswer);
  return (
    <>
      {(cell || revealed) && (
        <Button onClick={() => dispatch(practiceMoveChanged(NOTHING_TRIED))}>{say('study.tryAgain')}</Button>
      )}
      {!showsAnswer && (
        <Button onClick={() => dispatch(practiceMoveChanged({ cell, revealed: true }))}>
          {say('study.seeAnswer')}
        </Button>
      )}
      {showsAnswer && !revealed && cell !== played && (
        <Button onClick={() => dispatch(practiceMoveChanged({ cell: null, revealed: true }))}>
          {say('study.whyNot', { cell: played })}
        </Button>
      )}
    </>
  );
}
