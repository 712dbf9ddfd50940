import { comparison } from '@/features/battleship/challenge/ChallengeNote';
import { checked, soloRecord } from '../support/records';
import { say } from '../support/words';

it.each([
  [true, 'Blue Team', 18, 'You beat Blue Team by 1 shot: 17 to 18.'],
  [true, 'ada', 16, 'ada beat you by 1 shot: 16 to 17.'],
  [true, 'Blue Team', null, 'You sank the fleet from Blue Team in 17 shots.'],
  [true, 'Ada', 17, 'A tie, at 17 shots each.'],
  [false, 'Blue Team', 15, 'The challenger beat the player by 2 shots: 15 to 17.'],
  [false, 'Ada', 18, 'Blue Team beat Ada by 1 shot: 17 to 18.'],
  [false, 'Blue Team', 18, 'The player beat the challenger by 1 shot: 17 to 18.'],
])('tells the two sides apart (own game: %s, against %s with %s)', (isOwnGame, name, shots, sentence) => {
  expect(comparison(say, checked(soloRecord()), { name, shots }, isOwnGame)).toBe(sentence);
});
