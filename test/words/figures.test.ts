import { describeMean } from '@/cli/terminal';
import { meanOf } from '@/lib/lists';
import { durationText, percentText } from '@/words/figures';
import { say } from '../support/words';

it.each([
  [0, '0%'],
  [1e-9, '<0.01%'],
  [0.00034, '0.03%'],
  [0.004, '0.4%'],
  [0.0099, '1%'],
  [0.124, '12%'],
  [0.99, '99%'],
  [0.9999, '>99%'],
  [1, '100%'],
])('a chance of %f is %s', (chance, text) => {
  expect(percentText(say, chance)).toBe(text);
});

it('gives a mean with its standard error, which one value does not have', () => {
  expect(describeMean(meanOf([40, 44, 48, 52]))).toBe('46.00 ± 2.58');
  expect(describeMean(meanOf([40]))).toBe('40.00');
});

it.each([
  [12_345, 'exact', '12.35 s'],
  [12_999, 'whole', '12 s'],
  [999_000, 'tenths', '999.0 s'],
  [1_000_000, 'exact', '16 min 40 s'],
  [3_599_999, 'exact', '59 min 59 s'],
  [3_600_000, 'exact', '1 h 0 min'],
  [93_900_000, 'exact', '26 h 5 min'],
  [360_000_000, 'exact', '4 days'],
])('reads %i ms (%s) as %s', (milliseconds, precision, text) => {
  expect(durationText(say, milliseconds, precision)).toBe(text);
});
