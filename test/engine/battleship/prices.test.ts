import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseTargets } from '@/engine/battleship/opponents';
import { forecastOf, pricedOddsOf } from '@/engine/battleship/prices/prices';
import { moverWinChance } from '@/engine/battleship/review/reportCard';
import { judgeMove } from '@/engine/battleship/review/reviewMove';
import { parsePosition } from '@/formats/position';
import { cellName, cellNamed } from '@/lib/coordinates';
import { meanOf, normalBelow, range, sum } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { CLASSIC, RUSSIAN, SALVO } from '@/rules/battleship/presets';
import { anyRules, randomGame, shipsOf } from '../../support/games';
import { cardOf, playedBy, positionAfter, positionIn } from '../../support/positions';

const FLEET = 'C10h F3v I2v D1v A1h';

describe('prices', () => {
  it('agree with a full search of one-ship endgames', () => {
    const lines = readFileSync(join(__dirname, '../../fixtures/battleship-endgames.jsonl'), 'utf8');
    const errors = { costs: [], remaining: [] };
    for (const { position, remaining, costs } of lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))) {
      const priced = unwrap(pricedOddsOf(unwrap(parsePosition(JSON.stringify(position)))));
      errors.remaining.push(Math.abs(priced.remaining - remaining));
      costs.forEach((cost, cell) => {
        if (cost === null || priced.chances[cell] === 0) expect(priced.costs[cell]).toBe(cost);
        else errors.costs.push(Math.abs(priced.costs[cell] - cost));
      });
    }
    expect(meanOf(errors.costs).mean).toBeLessThanOrEqual(0.03);
    expect(meanOf(errors.remaining).mean).toBeLessThanOrEqual(0.05);
  });

  it("are 0 for the Admiral's shot and a certain hit, 1 where no ship can be, and otherwise between", () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), fc.nat(12), (rules, seed, moves) => {
        const position = positionIn('cadet', rules, seed, moves);
        const { costs, chances, remaining } = unwrap(pricedOddsOf(position));
        const open = range(costs.length).filter((cell) => costs[cell] !== null);
        expect(remaining).toBeGreaterThanOrEqual(sum(open.map((cell) => chances[cell])) - 1e-6);
        expect(remaining).toBeLessThanOrEqual(open.length);
        if (remaining === 0) return;
        expect(costs[cellNamed(rules, chooseTargets('admiral', position, 1, seed)[0])]).toBe(0);
        for (const cell of open) {
          if (Number.isInteger(chances[cell])) expect(costs[cell]).toBe(1 - chances[cell]);
          else expect(Math.abs(costs[cell] - 0.5)).toBeLessThanOrEqual(0.5);
        }
      }),
      { numRuns: 80 },
    );
  });

  it('are the same for the board as for one shot', () => {
    const position = positionAfter(CLASSIC, FLEET, 'E5 F5 C3');
    const { costs } = unwrap(pricedOddsOf(position));
    for (const cell of [0, 35, 77]) {
      expect(unwrap(judgeMove(position, [cellName(CLASSIC, cell)]))[0].cost).toBe(costs[cell]);
    }
  });

  it("add up to the Captain's gap to the Admiral, which is five shots", () => {
    const costs = range(20).map(
      (seed) => cardOf(playedBy('captain', randomGame(CLASSIC, seed, true), seed), 0).ledger.cost,
    );
    expect(Math.abs(meanOf(costs).mean - 5)).toBeLessThan(1);
    expect(unwrap(forecastOf({ rules: CLASSIC, reports: [] })).remaining).toBeCloseTo(43.9, 0);
  });

  it.each([
    [{ ...CLASSIC, announce: 'name', shootAgain: true }, false],
    [SALVO, false],
    [RUSSIAN, false],
    [{ ...CLASSIC, touching: false }, true],
    [{ ...CLASSIC, width: 60, height: 60 }, true],
    [{ ...CLASSIC, ships: shipsOf(4, 2) }, true],
  ])('are marked rough only under rules that they were not fitted to (%#)', (rules, rough) => {
    expect(unwrap(pricedOddsOf({ rules, reports: [] }))).toMatchObject({ rough });
  });
});

describe("a volley's price", () => {
  const opening = { rules: SALVO, reports: [] };
  const costOf = (cells) => sum(unwrap(judgeMove(opening, cells.split(' '))).map(({ cost }) => cost));

  it('is higher where its shots look for the same ships', () => {
    const [apart, block, row] = ['E5 F6 D4 G7 C7', 'E5 F5 E6 F6 D5', 'C5 D5 E5 F5 G5'].map(costOf);
    expect(block).toBeGreaterThan(apart);
    expect(row).toBeGreaterThan(apart);
  });

  it('does not depend on the order of marking', () => {
    expect(costOf('A1 B2 E5 J3 J4')).toBeCloseTo(costOf('J4 E5 A1 J3 B2'), 12);
  });
});

describe('the chance of winning', () => {
  const sure = (hitsLeft) => ({ remaining: hitsLeft, spread: 0, hitsLeft, ships: 1 });
  const hunting = { remaining: 9, spread: 4, hitsLeft: 2, ships: 1 };

  it('is certain only where the race cannot go otherwise', () => {
    expect(moverWinChance(CLASSIC, sure(2), hunting)).toBe(1);
    expect(moverWinChance(CLASSIC, hunting, sure(1))).toBe(0);
    expect(moverWinChance(CLASSIC, sure(3), hunting)).toBeLessThan(1);
    expect(moverWinChance(RUSSIAN, sure(3), sure(1))).toBe(1);
  });

  it('favours the side to move, and in salvo the side with more guns', () => {
    expect(moverWinChance(CLASSIC, hunting, hunting)).toBeGreaterThan(0.5);
    expect(moverWinChance(SALVO, hunting, { ...hunting, ships: 3 })).toBeLessThan(0.3);
  });

  it('uses the normal curve', () => {
    expect([-1.96, 0, 1].map(normalBelow)).toEqual(
      [0.025, 0.5, 0.8413].map((value) => expect.closeTo(value, 3)),
    );
  });
});
