import fc from 'fast-check';
import { parOf, reviewFleet } from '@/engine/battleship/review/reviewFleet';
import { range, sum } from '@/lib/lists';
import { CLASSIC, SALVO } from '@/rules/battleship/presets';
import { describeFleet, describeLedger, describeOutcome, roundLedger } from '@/words/review';
import {
  anyRules,
  duel,
  fire,
  layoutOf,
  playOut,
  randomGame,
  SAMPLE,
  shipsOf,
  soloGame,
} from '../../support/games';
import { cardOf, playedBy, reviewsOf } from '../../support/positions';
import { say } from '../../support/words';

const STRAIT = { ...CLASSIC, width: 5, height: 1, ships: shipsOf(2) };

describe('a report card', () => {
  it('adds up, and its graph ends at the result, under any rules', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), fc.boolean(), (rules, seed, solo) => {
        const card = cardOf(playOut(randomGame(rules, seed, solo), seed), 0);
        const { shots, won, ledger, graph, moments } = card;
        for (const { expected, cost, luck, left } of [ledger, roundLedger(card)]) {
          expect(shots + left).toBeCloseTo(expected + cost - luck, 9);
        }
        expect(ledger.left === 0).toBe(won);
        expect([graph.values.length, graph.afterShot.length]).toEqual([shots + 1, shots]);
        expect(graph.values.at(-1)).toBe(solo ? shots : Number(won));
        if (solo) expect(graph.values[0]).toBe(ledger.expected);
        else
          expect(
            [...graph.values, ...graph.afterShot].filter((value) => !(value >= 0 && value <= 1)),
          ).toEqual([]);
        expect(moments.length).toBeLessThanOrEqual(3);
      }),
      { numRuns: 40 },
    );
  });

  it('is exact in a game small enough to work out by hand', () => {
    // B1 finds half the four places and D1 the rest, and either hit leaves an even guess: 3 shots on average.
    // A1 first takes 1 + 1/4 × 1 + 3/4 × 8/3, which is 3.25.
    const game = soloGame(STRAIT, layoutOf('D1h'));
    for (const cell of ['A1', 'D1', 'B1', 'E1']) fire(game, cell);
    const card = cardOf(game, 0);
    expect(card.graph.values).toEqual([3, 1 + 8 / 3, 3.5, 4.5, 4].map((value) => expect.closeTo(value, 9)));
    expect(card.moments.map(({ index, shot }) => [index, shot.cost])).toEqual([
      [2, 1],
      [0, 0.25],
    ]);
    expect(describeLedger(say, card)).toBe('3.0 expected + 1.3 lost to choices − 0.3 good luck = 4 shots');
  });

  it('tells a side that lost how many shots it still needed', () => {
    const game = duel(STRAIT, [layoutOf('D1h'), layoutOf('D1h')]);
    for (const cell of ['D1', 'D1', 'E1']) fire(game, cell);
    const card = cardOf(game, 1);
    expect(describeOutcome(say, card)).toBe('You lost after 1 shot');
    expect(describeLedger(say, card)).toMatch(/= 1 shot \+ 1\.5 still needed$/);
  });

  it("counts a resignation as a loss, and gives each side the other's chance", () => {
    const game = duel();
    fire(game, 'E5');
    game.resigned = 0;
    const [first, second] = [cardOf(game, 0), cardOf(game, 1)];
    expect([first.graph.values.at(-1), second.graph.values.at(-1)]).toEqual([0, 1]);
    game.resigned = null;
    expect(cardOf(game, 0).graph.afterShot[0] + cardOf(game, 1).graph.values[0]).toBeCloseTo(1, 12);
    expect(first.shotLike).toBeNull();
  });

  it.each(['cadet', 'captain', 'admiral'])('names the level and the costliest moments of the %s', (level) => {
    // One game nearly tells a level, so most of three do.
    const games = range(3).map((seed) => playedBy(level, randomGame(CLASSIC, seed, true), seed));
    const cards = games.map((game) => cardOf(game, 0));
    const named = cards.filter(({ shotLike }) => shotLike.level === level);
    expect(named.length).toBeGreaterThanOrEqual(2);
    const [card] = cards;
    const costs = reviewsOf(games[0], 0)
      .map(({ cost }) => cost)
      .sort((a, b) => b - a);
    expect(card.moments.map(({ shot }) => shot.cost)).toEqual(level === 'admiral' ? [] : costs.slice(0, 3));
  });
});

describe('a fleet', () => {
  const rules = { ...CLASSIC, width: 6, height: 6, ships: shipsOf(3, 2) };
  const layout = layoutOf('A1h E4v');
  const meanOver = (seeds) =>
    sum(range(seeds).map((game) => playedBy('admiral', soloGame(rules, layout), game + 1).shots.length)) /
    seeds;

  it("has the Admiral's mean over eight seeds as its par", () => {
    expect(parOf(rules, layout)).toBe(meanOver(8));
  });

  it('is reviewed over 32 games, and not ranked under rough rules', () => {
    expect(reviewFleet(rules, layout)).toMatchObject({ games: 32, shots: meanOver(32), rank: null });
  });

  it('ranks higher on the edges than in the middle, where its weakest ship is', () => {
    const [open, hidden] = ['C5h C6h D4h D7h H5v', 'A1h J2v A8v F10h E5h'].map((line) =>
      reviewFleet(SALVO, layoutOf(line)),
    );
    expect(open.rank.most).toBeLessThan(hidden.rank.least);
    expect(hidden.weakest).toMatchObject({ ship: { name: 'destroyer' }, isClear: true });
  });

  it('is described with no more precision than its games give', () => {
    const weakest = { ship: CLASSIC.ships[0], foundAt: 6.4, isClear: false };
    const rank = { share: 0.7, least: 0.62, most: 0.78 };
    expect(describeFleet(say, { games: 32, shots: 47.3, standardError: 1.2, rank, weakest })).toBe(
      'In 32 games against the Admiral, your fleet lasted about 47 shots, give or take 2. ' +
        'That is longer than 6 to 8 in 10 random fleets. The weakest ship may be the carrier, found at about shot 6.',
    );
  });

  it('has neither par nor a review on a huge board', () => {
    const huge = { ...CLASSIC, width: 100, height: 100 };
    expect([parOf(huge, SAMPLE), reviewFleet(huge, SAMPLE)]).toEqual([null, null]);
  });
});
