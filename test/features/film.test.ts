import fc from 'fast-check';
import { framesOf } from '@/features/shared/picture/film';

const framesFor = (steps, hitEvery) =>
  framesOf({ steps, weightOf: (step) => (step % hitEvery ? 'plain' : 'notable') });

test('a film opens on the result, and shows every shot, with a flash before each hit', () => {
  expect(framesFor(4, 2).map(({ step, flash }) => (flash ? `${step}!` : `${step}`))).toEqual(
    '4 0 1 2! 2 3 4! 4'.split(' '),
  );
});

test('a game of any length has a bounded film, that runs forwards to its end', () => {
  fc.assert(
    fc.property(fc.oneof(fc.nat(300), fc.nat(70_000)), fc.integer({ min: 1, max: 9 }), (steps, hitEvery) => {
      const shown = framesFor(steps, hitEvery)
        .slice(1)
        .map(({ step }) => step);
      expect(shown.length).toBeLessThanOrEqual(241);
      expect(shown).toEqual(shown.toSorted((a, b) => a - b));
      expect([shown[0], shown.at(-1)]).toEqual([0, steps]);
    }),
  );
});
