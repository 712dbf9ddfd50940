import { describeProblem } from '@/words/problems';
import { useMemo, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { useSay } from '@/components/Words';
import { indexPosition } from '@/rules/battleship/gameIndex';
import {
  attemptQuestion,
  selectJudgedAttempt,
  selectShowsAnswer,
  type Drill,
} from '@/store/battleship/practice';
import { attemptChanged, NO_ATTEMPT, selectAttempt } from '@/store/game/practice';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { StudyBoard } from './StudyBoard';
import { Verdict, verdictOn, type VerdictText } from './Verdict';

// The parts of an attempt at a position, for Find a better shot and for practice alike.

/** `prompt` stands until a shot is tried. */
export function AttemptVerdict({ prompt }: { prompt: VerdictText }): ReactNode {
  const say = useSay();
  const attempt = useAppSelector(selectAttempt);
  const answer = useAppSelector(attemptQuestion.selectAnswer);
  const judged = useAppSelector(selectJudgedAttempt);
  if (answer && !answer.ok)
    return (
      <Verdict headline={say('study.noPrice')} detail={describeProblem(say, answer.error)} tone="danger" />
    );
  if (!judged) return <Verdict {...prompt} />;
  const verdict = verdictOn(say, judged, !attempt?.revealed);
  if (attempt?.revealed && judged.better) {
    return (
      <Verdict
        headline={say('study.answer', { cell: judged.better.cell })}
        detail={`${verdict.headline} ${verdict.detail}`}
      />
    );
  }
  const isSolved = judged.reason === null && !attempt?.revealed;
  return (
    <Verdict
      {...verdict}
      {...(isSolved && { headline: say('study.solved', { verdict: verdict.headline }), tone: 'success' })}
    />
  );
}

export function AttemptBoard({ drill: { position, played } }: { drill: Drill }): ReactNode {
  const attempt = useAppSelector(selectAttempt);
  const waters = useMemo(() => indexPosition(position), [position]);
  return (
    <StudyBoard
      {...position}
      waters={waters}
      step={position.reports.length}
      chosen={attempt?.cell ?? (attempt?.revealed ? played : null)}
      judgement={useAppSelector(selectJudgedAttempt)}
    />
  );
}

/** Try again, and see the answer or, once it is found, why the shot that was played falls short. */
export function AttemptButtons({ drill: { played } }: { drill: Drill }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { cell, revealed } = useAppSelector(selectAttempt) ?? NO_ATTEMPT;
  const showsAnswer = useAppSelector(selectShowsAnswer);
  return (
    <>
      {(cell || revealed) && (
        <Button onClick={() => dispatch(attemptChanged(NO_ATTEMPT))}>{say('study.tryAgain')}</Button>
      )}
      {!showsAnswer && (
        <Button onClick={() => dispatch(attemptChanged({ cell, revealed: true }))}>
          {say('study.seeAnswer')}
        </Button>
      )}
      {showsAnswer && !revealed && cell !== played && (
        <Button onClick={() => dispatch(attemptChanged({ cell: null, revealed: true }))}>
          {say('study.whyNot', { cell: played })}
        </Button>
      )}
    </>
  );
}
