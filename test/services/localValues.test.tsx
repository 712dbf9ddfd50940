import * as z from 'zod/mini';
import { localValue, localValues } from '@/services/localValues';

const count = localValue('count', z.number());

afterEach(() => jest.restoreAllMocks());

test('a value is stored as JSON under its key', () => {
  expect(count.write(localValues, 0)).toBe(true);
  expect([localStorage.getItem('hindsight.count'), count.read(localValues)]).toEqual(['0', 0]);
});

test.each(['"three"', '{', 'null'])('%s reads as nothing', (text) => {
  localStorage.setItem('hindsight.count', text);
  expect(count.read(localValues)).toBeNull();
});

test('a refused write says so, and its value lasts for the visit', () => {
  count.write(localValues, 1);
  jest.spyOn(Storage.prototype, 'setItem').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect(count.write(localValues, 2)).toBe(false);
  expect([localStorage.getItem('hindsight.count'), count.read(localValues)]).toEqual(['1', 2]);
  expect(count.write(localValues, 3)).toBe(true);
  expect(count.read(localValues)).toBe(3);
});
