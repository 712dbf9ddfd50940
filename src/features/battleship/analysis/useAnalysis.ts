import type { StatusText } from '@/components/Status';
import type { Advice } from '@/engine/battleship/types';
import { cellNamed } from '@/lib/coordinates';
import { counted, percent } from '@/lib/words';
import type { Position } from '@/rules/battleship/types';
import { analysisQuestion } from '@/store/battleship/analysis';
import { useAppSelector } from '@/store/hooks';
import { inEnglish } from '@/words/inEnglish';

interface Analysis {
  advice?: Advice;
  /** The advice is for the position before the last change. */
  outdated: boolean;
  status: StatusText;
}

function describe({ rules }: Position, { cell, odds }: Advice): StatusText {
  const layouts = odds.layouts === undefined ? null : BigInt(odds.layouts);
  const agreeing = layouts === 1n ? 'one layout fits' : `${layouts?.toLocaleString('en')} layouts fit`;
  return {
    headline: `Fire at ${cell}: ${percent(odds.chances[cellNamed(rules, cell)])}`,
    detail: odds.exact ? `Exact odds: ${agreeing}.` : 'An estimate: there are too many layouts to count.',
  };
}

export function useAnalysis(position: Position): Analysis {
  const answer = useAppSelector(analysisQuestion.selectLatest);
  const outdated = useAppSelector(analysisQuestion.selectKey) !== null;
  const advice = answer?.ok ? answer.value : undefined;
  if (!answer || outdated) return { advice, outdated, status: { headline: 'Working out the odds…' } };
  if (answer.ok) return { advice, outdated, status: describe(position, answer.value) };

  const status: StatusText =
    answer.error.code === 'fleet-sunk'
      ? {
          headline: 'Every ship is sunk',
          detail: `It took ${counted(position.reports.length, 'shot')}.`,
          tone: 'success',
        }
      : { headline: 'No odds for this position', detail: inEnglish(answer.error), tone: 'danger' };
  return { outdated, status };
}
