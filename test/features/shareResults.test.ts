import { comparison } from '@/features/battleship/challenge/results';
import { checked, soloRecord } from '../support/records';

it.each([
  [true, 'Blue Team', 18, 'You beat Blue Team by 1 shot: 17 to 18.'],
  [true, 'ada', 16, 'ada beat you by 1 shot: 16 to 17.'],
  [true, 'Blue Team', null, 'You sank the fleet from Blue Team in 17 shots.'],
  [false, 'Ada', 18, 'Blue Team beat Ada by 1 shot: 17 to 18.'],
  [false, 'Blue Team', 18, 'The player beat the challenger by 1 shot: 17 to 18.'],
])('tells the two sides apart (own game: %s, against %s with %s)', (isOwnGame, name, shots, sentence) => {
  expect(comparison(checked(soloRecord()), { name, shots }, isOwnGame)).toBe(sentence);
});
