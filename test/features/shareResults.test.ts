import { comparison, dailyResult } from '../../src/features/battleship/challenge/results';
import { SAMPLE_CELLS } from '../support/games';
import { checked, soloRecord } from '../support/records';

const MISSES = ['E5', 'J10'];
const resultOf = (cells, changes = {}) =>
  dailyResult(checked(soloRecord(cells, { daily: '2027-01-01', ...changes })), 'address');

it('gives the same daily result whatever the order of the shots', () => {
  const [first, ...rest] = SAMPLE_CELLS;
  for (const cells of [
    [...MISSES, ...SAMPLE_CELLS],
    [...rest.reverse(), ...MISSES, first],
  ]) {
    expect(resultOf(cells)).toBe('Hindsight 2027-01-01: 19 shots\n🟧🟧🟧🟧🟧🟧🟧🟧🟧🟦 89% hits\naddress');
  }
});

it('says that a daily result was practice', () => {
  expect(resultOf(SAMPLE_CELLS, { practice: true })).toContain('17 shots, practice');
});

it.each([
  [true, 'Blue Team', 18, 'You beat Blue Team by 1 shot: 17 to 18.'],
  [true, 'ada', 16, 'ada beat you by 1 shot: 16 to 17.'],
  [true, 'Blue Team', null, 'You sank the fleet from Blue Team in 17 shots.'],
  [false, 'Ada', 18, 'Blue Team beat Ada by 1 shot: 17 to 18.'],
  [false, 'Blue Team', 18, 'The player beat the challenger by 1 shot: 17 to 18.'],
])('tells the two sides apart (own game: %s, against %s with %s)', (isOwnGame, name, shots, sentence) => {
  expect(comparison(checked(soloRecord()), { name, shots }, isOwnGame)).toBe(sentence);
});
