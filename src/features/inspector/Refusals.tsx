import { useMemo, type ReactNode } from 'react';
import { useSay } from '@/components/Words';
import { range } from '@/lib/lists';
import type { Problem } from '@/lib/result';
import { selectWhatIf } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { describeProblem } from '@/words/problems';
import { sentences, type Say } from '@/words/words';
import styles from './ActionList.module.less';
import { selectGameLog } from './gameLog';
import { isRefused, refusalAt } from './runLog';

/** The rules' own sentences speak to a player who has just moved, and do not say what a skip has to do with it. */
function reasonText(say: Say, number: number, problem: Problem): string {
  if (problem.code === 'wrong-volley-size')
    return say('inspector.why.volleySize', { number, size: problem.size, given: problem.given });
  if (problem.code === 'out-of-turn') return say('inspector.why.outOfTurn', { number });
  return say('inspector.why.other', { number, problem: describeProblem(say, problem) });
}

/** How many moves a what-if made illegal, and why: for the selected one, or else the first. */
export function Refusals({ selected }: { selected: number }): ReactNode {
  const say = useSay();
  const log = useAppSelector(selectGameLog);
  const whatIf = useAppSelector(selectWhatIf);
  const refused = useMemo(
    () => (whatIf ? range(log.length).filter((number) => isRefused(log, whatIf, number)) : []),
    [log, whatIf],
  );
  const number = refused.includes(selected) ? selected : refused.at(0);
  const problem = useMemo(
    () => (whatIf && number !== undefined ? refusalAt(log, whatIf, number) : null),
    [log, whatIf, number],
  );
  return (
    <p className={styles.refusals} aria-live="polite">
      {problem &&
        sentences(say('inspector.refusals', { count: refused.length }), reasonText(say, number!, problem))}
    </p>
  );
}
