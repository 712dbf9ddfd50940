import type { ReactNode } from 'react';
import { useSay } from '@/components/Words';
import { useStreak } from '@/features/battleship/daily/dailyRecord';
import { hrefOf } from '@/features/shared/routing/routing';
import type { Challenge, CheckedBattleship } from '@/formats/record/types';
import { selectDailyPar } from '@/store/battleship/judging';
import { selectBattleshipRecord, selectIsFromLink } from '@/store/game/record';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { teamName } from '@/words/names';
import { sentences, type Say } from '@/words/words';

/** The player's score beside the friend's. */
export function comparison(
  say: Say,
  { record, game }: CheckedBattleship,
  challenge: Challenge,
  isOwnGame: boolean,
): string {
  const [shots, friendsShots] = [game.shots.length, challenge.shots];
  const facts = {
    // Whoever opens a link may be either of them, and both may have the usual name.
    who: isOwnGame ? 'you' : record.seats[0].name === challenge.name ? 'sameName' : 'named',
    player: teamName(say, record.seats[0]),
    friend: teamName(say, { name: challenge.name }),
    shots,
  };
  if (game.resigned !== null) {
    const gaveUp = say('challenge.gaveUp', facts);
    return friendsShots === null
      ? gaveUp
      : sentences(gaveUp, say('challenge.friendTook', { ...facts, shots: friendsShots }));
  }
  const [fewer, more] = [shots, friendsShots ?? shots].sort((a, b) => a - b);
  const outcome = friendsShots === null ? 'sank' : fewer === more ? 'tie' : shots === fewer ? 'won' : 'lost';
  const result = say(`challenge.${outcome}`, { ...facts, fewer, more, margin: more - fewer });
  if (record.practice) return sentences(result, say('challenge.practice'));
  return record.hinted ? sentences(result, say('challenge.hinted')) : result;
}

/** What a finished daily or challenge came to, in a line. */
export function ChallengeNote({ otherwise }: { otherwise: ReactNode }): ReactNode {
  const say = useSay();
  const checked = useAppSelector(selectBattleshipRecord)!;
  const isOwnGame = !useAppSelector(selectIsFromLink);
  const streak = useStreak();
  const par = useAppSelector(selectDailyPar);
  const { challenge, daily } = checked.record;
  if (challenge) return <p>{comparison(say, checked, challenge, isOwnGame)}</p>;
  if (!daily) return otherwise;
  const admiral = par !== null && say('daily.par', { par });
  if (!isOwnGame) return admiral && <p>{admiral}</p>;
  return (
    <p>
      {sentences(admiral, streak > 0 && say('daily.streak', { days: streak }))}{' '}
      <a href={hrefOf(paths.calendar(daily))}>{say('daily.pastDays')}</a>
    </p>
  );
}
