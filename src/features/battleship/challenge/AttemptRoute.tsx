import { useEffect, useState, type ReactNode } from 'react';
import type { BattleshipRecord } from '../../../formats/record/types';
import type { GameChoice } from '../../../store/battleship/startGame';
import { useAppDispatch } from '../../../store/hooks';
import { LoadingPage } from '../../shared/page/LoadingPage';
import { Redirect } from '../../shared/routing/Redirect';
import { StartRoute } from '../menu/StartRoute';

/** Goes back to the player's game against this fleet, or starts one. */
export function AttemptRoute({ record }: { record: BattleshipRecord }): ReactNode {
  const dispatch = useAppDispatch();
  const [next, setNext] = useState<GameChoice | string | null>(null);

  useEffect(() => {
    const { rules, seats, daily, challenge } = record;
    const fresh = (practice: boolean): GameChoice => ({
      mode: 'solo',
      rules,
      layout: seats[1].layout ?? undefined,
      practice,
      ...(daily ? { daily } : { challenge }),
    });
    void dispatch((_, __, { library }) => library.nextAttempt(record)).then((attempt) =>
      setNext('id' in attempt ? attempt.id : fresh(attempt.practice)),
    );
  }, [dispatch, record]);

  if (next === null) return <LoadingPage />;
  return typeof next === 'string' ? <Redirect to={`/game/${next}`} /> : <StartRoute choice={next} />;
}
