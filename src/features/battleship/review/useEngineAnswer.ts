import { useEffect, useState } from 'react';
import { useAppDispatch } from '../../../store/hooks';
import type { AppThunk } from '../../../store/types';

interface Answered<Answer> {
  /** The latest answer, which while `outdated` is to an earlier question. */
  answer?: Answer;
  outdated: boolean;
}

/**
 * A selector that takes time. Odds follow from a position alone, so they are derived and not stored,
 * and they come out right after a jump in DevTools too.
 */
export function useEngineAnswer<Question, Answer>(
  ask: (question: Question, signal: AbortSignal) => AppThunk<Promise<Answer>>,
  question: Question | null,
): Answered<Answer> {
  const dispatch = useAppDispatch();
  const [latest, setLatest] = useState<{ question: Question; answer: Answer }>();

  useEffect(() => {
    if (question === null) return;
    const asking = new AbortController();
    void dispatch(ask(question, asking.signal)).then(
      (answer) => asking.signal.aborted || setLatest({ question, answer }),
    );
    return () => asking.abort();
  }, [ask, dispatch, question]);

  return { answer: question === null ? undefined : latest?.answer, outdated: latest?.question !== question };
}
