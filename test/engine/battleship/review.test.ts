import fc from 'fast-check';
import { signedLuck } from '@/cli/battleshipReview';
import { adviseShot, chooseTargets } from '@/engine/battleship/opponents';
import { summariseShots } from '@/engine/battleship/review/reportCard';
import { judgeMove, reviewMove } from '@/engine/battleship/review/reviewMove';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { CLASSIC, SALVO } from '@/rules/battleship/presets';
import { GRADES, isMistake } from '@/rules/battleship/review';
import { describeCost, describeShot } from '@/words/review';
import { anyRules, randomGame, shipsOf, soloGame } from '../../support/games';
import { playedBy, positionAfter, reviewsOf } from '../../support/positions';
import { say } from '../../support/words';

const FLEET = 'C10h F3v I2v D1v A1h';

const reviewOf = (position, cells, outcome = 'miss') =>
  unwrap(
    reviewMove(
      position,
      cells.split(' ').map((cell) => ({ cell, outcome })),
    ),
  );

describe('a shot', () => {
  const opening = { rules: CLASSIC, reports: [] };

  it.each([
    ['E5', 'best'],
    ['B2', 'good'],
    ['A1', 'weak'],
  ])('at %s in the opening is %s, and scores one minus its cost', (cell, grade) => {
    const [review] = reviewOf(opening, cell);
    expect(review).toMatchObject({ grade, accuracy: 1 - review.cost });
  });

  it.each([
    ['K1', 'off-board'],
    ['E5', 'repeated-shot'],
    ['A1 A1', 'repeated-shot'],
  ])('at %s is refused as %s', (cells, code) => {
    expect(judgeMove(positionAfter(CLASSIC, FLEET, 'E5'), cells.split(' ')).error.code).toBe(code);
  });

  it('is graded on what was known, not on how it turned out', () => {
    expect(reviewOf(opening, 'A1', 'hit')).toEqual([{ ...reviewOf(opening, 'A1')[0], hit: true }]);
  });

  it('is wasted where no ship could be', () => {
    const [review] = reviewOf(positionAfter(CLASSIC, FLEET, 'I10 J9'), 'J10');
    expect(review).toMatchObject({ grade: 'wasted', chance: 0, accuracy: 0 });
    expect(describeCost(say, review)).toBe('J10 wasted a whole shot.');
  });

  it('is not marked down for leaving a certain hit for later', () => {
    const rules = { ...CLASSIC, width: 7, height: 1, ships: shipsOf(2, 2), announce: 'hits' };
    const position = positionAfter(rules, 'A1h D1h', 'A1');
    const [best] = reviewOf(position, 'D1');
    expect(best).toMatchObject({ grade: 'best', accuracy: 1, likeliest: 'B1', likeliestChance: 1 });
    expect(reviewOf(position, 'C1')[0].rival).toEqual({ cell: 'D1', chance: 0.5 });
    expect(describeShot(say, reviewOf(position, 'B1')[0])).toBe('It was sure to hit.');
  });

  it('says where the odds are estimates', () => {
    const rules = { ...CLASSIC, width: 80, height: 80 };
    expect(reviewOf({ rules, reports: [] }, 'AA30')[0]).toMatchObject({ exact: false, grade: 'best' });
  });
});

describe('a volley', () => {
  const opening = { rules: SALVO, reports: [] };

  it('is graded on what was known before it, in whatever order it was marked', () => {
    const cells = chooseTargets('admiral', opening, 5, 3).reverse().join(' ');
    expect(reviewOf(opening, cells).map(({ grade }) => grade)).toEqual(Array(5).fill('best'));
    expect(reviewOf(opening, 'A1 B1', 'hit')[1].chance).toBe(reviewOf(opening, 'B1')[0].chance);
  });

  it('is not blamed for a gun that had nothing left to aim at', () => {
    const rules = { ...CLASSIC, width: 5, height: 1, ships: shipsOf(2) };
    const position = { ...positionAfter(rules, 'A1h', 'A1'), rules: { ...rules, salvo: true } };
    expect(reviewOf(position, 'E1 B1').map(({ grade }) => grade)).toEqual(['best', 'best']);
    expect(reviewOf(position, 'E1 D1').map(({ grade }) => grade)).toEqual(['wasted', 'wasted']);
  });
});

describe('the Admiral', () => {
  it('is never marked down, under any rules or seed', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), fc.boolean(), (rules, seed, solo) => {
        const reviews = reviewsOf(playedBy('admiral', randomGame(rules, seed, solo), seed), 0);
        expect(reviews.filter(({ grade }) => grade !== 'best')).toEqual([]);
      }),
      { numRuns: 60 },
    );
  });

  it('is not marked down in a standard game, though it does not always take the likeliest cell', () => {
    const reviews = reviewsOf(playedBy('admiral', soloGame(), 1), 0);
    expect(summariseShots(reviews).accuracy).toBe(1);
    expect(reviews.some(({ chance, likeliestChance }) => chance < 0.9 * likeliestChance)).toBe(true);
  });

  it('advises the shot that it would take', () => {
    const position = positionAfter(CLASSIC, FLEET, 'E5 F5');
    expect(unwrap(adviseShot(position, 4)).cells).toEqual(chooseTargets('admiral', position, 1, 4));
    const won = positionAfter({ ...CLASSIC, ships: shipsOf(1) }, 'A1h', 'A1');
    expect(adviseShot(won, 4).error.code).toBe('fleet-sunk');
  });
});

describe('a summary', () => {
  it('gives the mean accuracy, and hits minus chances as luck', () => {
    const shot = (grade, accuracy, chance, hit) => ({ grade, accuracy, chance, hit, exact: true });
    expect(summariseShots([shot('best', 1, 0.25, true), shot('weak', 0.5, 0.125, false)])).toEqual({
      accuracy: 0.75,
      luck: 0.625,
      grades: { best: 1, good: 0, weak: 1, poor: 0, wasted: 0 },
      exact: true,
    });
    expect(summariseShots([]).accuracy).toBeNull();
    expect([1.26, -0.44, -0.04].map(signedLuck)).toEqual(['+1.3', '−0.4', '0.0']);
    expect(GRADES.filter(isMistake)).toEqual(['weak', 'poor', 'wasted']);
  });

  it('orders the levels by accuracy', () => {
    const rules = { ...CLASSIC, width: 8, height: 8, ships: shipsOf(4, 3, 2) };
    const [cadet, captain, admiral] = ['cadet', 'captain', 'admiral'].map((level) => {
      const games = range(10).map((seed) => playedBy(level, randomGame(rules, seed, true), seed));
      return summariseShots(games.flatMap((game) => reviewsOf(game, 0))).accuracy;
    });
    expect(cadet).toBeLessThan(captain);
    expect(captain).toBeLessThan(admiral);
  });
});
