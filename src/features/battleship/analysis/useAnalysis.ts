import type { StatusText } from '@/components/Status';
import { useSay } from '@/components/Words';
import type { Advice } from '@/engine/battleship/types';
import { cellNamed } from '@/lib/coordinates';
import type { Position } from '@/rules/battleship/types';
import { analysisQuestion } from '@/store/battleship/analysis';
import { useAppSelector } from '@/store/hooks';
import { percentText } from '@/words/figures';
import { describeProblem } from '@/words/problems';
import type { Say } from '@/words/words';

interface Analysis {
  advice?: Advice;
  /** The advice is for the position before the last change. */
  outdated: boolean;
  status: StatusText;
}

function describeAdvice(say: Say, { rules }: Position, { cell, odds }: Advice): StatusText {
  const headline = say('analysis.fireAt', {
    cell,
    chance: percentText(say, odds.chances[cellNamed(rules, cell)]),
  });
  if (!odds.exact || odds.layouts === undefined) return { headline, detail: say('analysis.estimate') };
  // There can be more layouts than a number holds exactly.
  const layouts = new Intl.NumberFormat(say.locale).format(BigInt(odds.layouts));
  return { headline, detail: say('analysis.exact', { count: Number(odds.layouts), layouts }) };
}

/** The engine's latest advice, and what the status line says of it. */
export function useAnalysis(position: Position): Analysis {
  const say = useSay();
  const answer = useAppSelector(analysisQuestion.selectLatest);
  const outdated = useAppSelector(analysisQuestion.selectKey) !== null;
  const advice = answer?.ok ? answer.value : undefined;
  if (!answer || outdated) return { advice, outdated, status: { headline: say('review.working') } };
  if (answer.ok) return { advice, outdated, status: describeAdvice(say, position, answer.value) };

  const status: StatusText =
    answer.error.code === 'fleet-sunk'
      ? {
          headline: say('analysis.allSunk'),
          detail: say('analysis.took', { shots: position.reports.length }),
          tone: 'success',
        }
      : { headline: say('analysis.noOdds'), detail: describeProblem(say, answer.error), tone: 'danger' };
  return { outdated, status };
}
