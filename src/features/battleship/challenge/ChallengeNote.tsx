import type { ReactNode } from 'react';
import { useStreak } from '@/features/battleship/daily/useStreak';
import { hrefOf } from '@/features/shared/routing/routing';
import { counted } from '@/lib/words';
import { selectBattleshipRecord, selectIsFromLink } from '@/store/game/record';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { comparison } from './results';

/** What a finished daily or challenge came to, in a line. */
export function ChallengeNote({ otherwise }: { otherwise: ReactNode }): ReactNode {
  const checked = useAppSelector(selectBattleshipRecord)!;
  const isOwnGame = !useAppSelector(selectIsFromLink);

  const streak = useStreak();
  const { challenge, daily } = checked.record;
  if (challenge) return <p>{comparison(checked, challenge, isOwnGame)}</p>;
  if (!daily || !isOwnGame) return otherwise;
  return (
    <p>
      {streak > 0 && `Streak: ${counted(streak, 'day')}. `}
      <a href={hrefOf(paths.calendar(daily))}>Past days</a>
    </p>
  );
}
