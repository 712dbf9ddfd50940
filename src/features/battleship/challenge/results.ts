import type { Challenge, CheckedBattleship } from '@/formats/record/types';
import { capitalised, counted, isolated } from '@/lib/words';

/** What to call the player and the friend. Whoever opens a link may be either, and both may have the usual name. */
function namesOf(player: string, friend: string, isOwnGame: boolean): [string, string] {
  if (isOwnGame) return ['you', friend];
  return player === friend ? ['the player', 'the challenger'] : [player, friend];
}

export function comparison(
  { record, game }: CheckedBattleship,
  challenge: Challenge,
  isOwnGame: boolean,
): string {
  const [player, friend] = namesOf(record.seats[0].name, challenge.name, isOwnGame);
  // A name keeps its own case, even at the start of a sentence.
  const subject = (name: string): string =>
    [record.seats[0].name, challenge.name].includes(name) ? isolated(name) : capitalised(name);
  const [shots, mark] = [game.shots.length, challenge.shots];
  const caveat = record.practice
    ? ' This was practice, on a fleet seen before.'
    : record.hinted
      ? ' Hints were used.'
      : '';
  if (game.resigned !== null) {
    return `${subject(player)} gave up after ${counted(shots, 'shot')}.${mark === null ? '' : ` ${subject(friend)} took ${mark}.`}`;
  }
  if (mark === null)
    return `${subject(player)} sank the fleet from ${isolated(friend)} in ${counted(shots, 'shot')}.${caveat}`;
  if (shots === mark) return `A tie, at ${counted(shots, 'shot')} each.${caveat}`;
  const [winner, loser] = shots < mark ? [player, friend] : [friend, player];
  return `${subject(winner)} beat ${isolated(loser)} by ${counted(Math.abs(shots - mark), 'shot')}: ${Math.min(shots, mark)} to ${Math.max(shots, mark)}.${caveat}`;
}
