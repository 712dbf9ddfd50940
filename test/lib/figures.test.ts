import { percent } from '../../src/lib/words';
import { describeMean, meanOf } from '../../src/lib/lists';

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
