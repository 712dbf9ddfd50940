import type { Challenge, CheckedBattleship } from '../../formats/record/types';
import { counted } from '../../lib/words';
import type { Outcome } from '../../rules/battleship/types';

const SQUARES: Record<Outcome, string> = { miss: '🟦', hit: '🔶', sunk: '💥' };
const SQUARES_A_LINE = 10;

/** The shots in the order fired, with no word of where they fell. */
export function dailyResult({ record, game }: CheckedBattleship, address: string): string {
  const shots = counted(game.shots.length, 'shot');
  const score = `${game.resigned === null ? shots : `gave up after ${shots}`}${record.hinted ? ', with hints' : ''}`;
  const squares = game.shots.map(
    (shot, index) => (index % SQUARES_A_LINE === 0 ? '\n' : '') + SQUARES[shot.outcome],
  );
  return `Hindsight ${record.daily}: ${score}${squares.join('')}\n${address}`;
}

export function comparison({ record, game }: CheckedBattleship, friend: Challenge): string {
  const { name } = record.seats[0];
  const shots = game.shots.length;
  const caveat = record.practice
    ? ' This was not a first attempt.'
    : record.hinted
      ? ' Hints were used.'
      : '';
  const mark = friend.shots === null ? '' : ` ${friend.name} took ${friend.shots}.`;
  if (game.resigned !== null) return `${name} gave up after ${counted(shots, 'shot')}.${mark}`;
  if (friend.shots === null)
    return `${name} sank the fleet from ${friend.name} in ${counted(shots, 'shot')}.${caveat}`;
  if (shots === friend.shots) return `A tie, at ${counted(shots, 'shot')} each.${caveat}`;
  const [winner, loser] = shots < friend.shots ? [name, friend.name] : [friend.name, name];
  return `${winner} beat ${loser} by ${counted(Math.abs(shots - friend.shots), 'shot')}: ${Math.min(shots, friend.shots)} to ${Math.max(shots, friend.shots)}.${caveat}`;
}
