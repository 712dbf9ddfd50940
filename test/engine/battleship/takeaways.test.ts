import fc from 'fast-check';
import { reviewSide } from '@/engine/battleship/review/reviewMove';
import { takeawaysOf } from '@/engine/battleship/review/takeaways';
import { sum } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { isMistake } from '@/rules/battleship/review';
import { playOut, randomGame, shipsOf } from '../../support/games';

const RULES = { ...CLASSIC, width: 5, height: 5, ships: shipsOf(3, 2) };

const EDGES = { habit: 'edges', source: 'past' };

const verdictOn = (code, cost) =>
  code && code !== 'read'
    ? { grade: 'weak', reason: { code, ...(code === 'habit' && EDGES) }, cost }
    : { grade: 'best', reason: null, cost: 0, read: code && EDGES };

/** Each word is a shot: its outcome, then `read`, or a mistake's reason and cost. The only ship is six cells long. */
function takeawaysFrom(words, turnOf = (index) => index) {
  const parts = words.split(' ').map((word) => word.split(':'));
  const shots = parts.map(([outcome], index) => ({ outcome, turn: turnOf(index), ship: 0 }));
  const reviews = parts.map(([, code, cost = 0.5], index) => ({
    cell: `A${index + 1}`,
    chance: 0.3,
    ...verdictOn(code, Number(cost)),
  }));
  return takeawaysOf({ ships: shipsOf(6) }, shots, reviews);
}

test.each([
  ['miss:read miss hit:read miss', { code: 'read', ...EDGES }],
  ['miss:read miss hit miss', { code: 'flawless' }],
  // The habit was ignored as often as it was used, or ignoring it is the tip.
  ['miss:read miss:read miss:habit:0.3 miss:habit:0.3 miss:edge:0.9', { code: 'shot', cell: 'A1' }],
  ['miss:read miss:read miss:habit', { code: 'shot', cell: 'A1' }],
  // Whoever fires at random suits a habit now and then.
  [`miss:read miss:read${' miss:near-miss'.repeat(8)}`, { code: 'read', ...EDGES }],
  [`miss:read miss:read${' miss:near-miss'.repeat(9)}`, { code: 'shot', cell: 'A1' }],
  ['miss miss hit miss', { code: 'flawless' }],
  ['miss miss miss hit miss:left-hit', { code: 'search' }],
  ['miss:edge hit hit hit hit hit sunk', { code: 'chase' }],
  // Once the ship is sunk, the search begins again.
  ['hit hit hit hit:off-line hit sunk miss miss miss', { code: 'search' }],
  // Most of the search was good, but the tip is about the search too.
  ['miss miss miss miss miss miss:edge', { code: 'run', length: 5 }],
  ['miss:edge miss miss:edge', { code: 'shot', cell: 'A2' }],
  ['miss', { code: 'shot', cell: 'A1' }],
  ['miss:edge', null],
])('%s is praised as %j', (shots, praise) => expect(takeawaysFrom(shots).praise).toEqual(praise));

test('a volley is no chase, though its first shot hits', () => {
  const shots = 'hit miss miss miss miss miss:left-hit';
  expect(takeawaysFrom(shots, (index) => (index < 5 ? 0 : 1)).praise).toEqual({ code: 'search' });
});

test.each([
  ['miss:edge:0.9 miss:near-miss:0.5 miss:near-miss:0.5', 'near-miss'],
  ['miss:slower:0.9 miss:edge:0.3', 'edge'],
  ['miss:slower:0.9', 'slower'],
  ['miss hit', null],
  // Searching the edges is what is praised.
  ['miss:read miss:read miss:cramped:0.9 miss:near-miss:0.3', 'near-miss'],
  ['miss:read miss:read miss:edge', null],
])('the tip after %s is about %s', (shots, fault) =>
  expect(takeawaysFrom(shots).fault?.code ?? null).toBe(fault),
);

test('in any game, the best shots are no mistakes, their labels are true, and the tip is of a mistake that was made', () => {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, salvo) => {
      const game = playOut(randomGame({ ...RULES, salvo }, seed, true), seed);
      const reviews = unwrap(reviewSide(game, 0)).shots;
      const { fault, bestShots } = takeawaysOf(game.rules, game.shots, reviews);
      const codes = reviews.flatMap(({ reason }) => reason?.code ?? []);
      expect(codes.length > 0 ? codes : [null]).toContain(fault?.code ?? null);
      for (const { index, merit } of bestShots) {
        const { outcome, turn } = game.shots[index];
        const before = game.shots.filter((shot) => shot.turn < turn && shot.outcome !== 'miss');
        const wrecked = sum(
          before.map((shot) => (shot.outcome === 'sunk' ? RULES.ships[shot.ship].size : 0)),
        );
        const whileSearching = { sunk: 'sank', hit: 'found', miss: 'searched' }[outcome];
        expect(isMistake(reviews[index].grade)).toBe(false);
        expect(merit).toBe(before.length > wrecked && outcome !== 'sunk' ? 'chased' : whileSearching);
      }
    }),
    { numRuns: 20 },
  );
});
