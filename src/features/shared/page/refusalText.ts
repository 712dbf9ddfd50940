import { useState } from 'react';
import { useSay } from '@/components/Words';
import { selectRefusal } from '@/store/game/refusal';
import { useAppSelector } from '@/store/hooks';
import { describeProblem } from '@/words/problems';

/** The refusal in words, with a number that is new each time, so that the same refusal twice is shown twice. */
export function useRefusal(): { text: string; count: number } | null {
  const say = useSay();
  const refusal = useAppSelector(selectRefusal);
  const [seen, setSeen] = useState({ refusal, count: 0 });
  if (seen.refusal !== refusal) setSeen({ refusal, count: seen.count + 1 });
  return refusal && { text: describeProblem(say, refusal), count: seen.count };
}
