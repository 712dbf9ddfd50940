import { describeMean } from '@/cli/terminal';
import { durationText } from '@/lib/dates';
import { meanOf } from '@/lib/lists';
import { percent } from '@/lib/words';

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
  expect(percent(chance)).toBe(text);
});

it('gives a mean with its standard error, which one value does not have', () => {
  expect(describeMean(meanOf([40, 44, 48, 52]))).toBe('46.00 ± 2.58');
  expect(describeMean(meanOf([40]))).toBe('40.00');
});

it.each([
  [12_345, 2, '12.35 s'],
  [12_999, 0, '12 s'],
  [999_000, 1, '999.0 s'],
  [1_000_000, 2, '16 min 40 s'],
  [3_599_999, 2, '59 min 59 s'],
  [3_600_000, 2, '1 h 0 min'],
  [93_900_000, 2, '26 h 5 min'],
  [360_000_000, 2, '4 days'],
])('reads %i ms to %i decimals as %s', (milliseconds, decimals, text) => {
  expect(durationText(milliseconds, decimals)).toBe(text);
});
