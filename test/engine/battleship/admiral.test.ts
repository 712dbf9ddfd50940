import fc from 'fast-check';
import { DominoCover } from '@/engine/battleship/admiral/dominoCover';
import { listLayouts } from '@/engine/battleship/admiral/listLayouts';
import { claimsOf } from '@/engine/battleship/admiral/merits';
import { hiddenShips, latticeThinness } from '@/engine/battleship/admiral/patterns';
import { PlainStrategy, Playout } from '@/engine/battleship/admiral/playout';
import { VolleyPlan } from '@/engine/battleship/admiral/volley';
import { Arena } from '@/engine/battleship/arena';
import { openCells } from '@/engine/battleship/evidence/evidence';
import { analyse } from '@/engine/battleship/odds';
import { chooseTargets, placeFleet } from '@/engine/battleship/opponents';
import { seedsOf } from '@/engine/battleship/referee';
import { cellName, pointName, pointNamed } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { shipCells } from '@/rules/battleship/placement';
import { CLASSIC, SALVO } from '@/rules/battleship/presets';
import { anyRules, shipsOf, soloGame } from '../../support/games';
import { playedBy, positionAfter, positionIn } from '../../support/positions';

function endgameOf(position) {
  const analysis = analyse(position);
  const live = openCells(analysis.constraints.evidence).filter((cell) => analysis.chances[cell] > 0);
  return { analysis, layouts: listLayouts(analysis, Number(analysis.counter.layouts), live) };
}

describe('the cover of a two-cell ship', () => {
  const CELLS = 12;
  const GRID = range(CELLS).flatMap((cell) => [
    ...(cell % 4 < 3 ? [[cell, cell + 1]] : []),
    ...(cell < 8 ? [[cell, cell + 4]] : []),
  ]);
  const sizeOf = (set) => set.toString(2).replaceAll('0', '').length;

  it('is every cell of some smallest set that meets each domino, update after update', () => {
    const cover = new DominoCover(CELLS, GRID);
    fc.assert(
      fc.property(fc.nat(2 ** CELLS - 1), (dead) => {
        const dominoes = GRID.map(([a, b]) => (1 << a) | (1 << b)).filter((domino) => !(domino & dead));
        const sets = range(2 ** CELLS).filter((set) => dominoes.every((domino) => domino & set));
        const fewest = Math.min(...sets.map(sizeOf));
        const expected = sets.filter((set) => sizeOf(set) === fewest).reduce((a, b) => a | b);

        cover.isLive.set(range(CELLS).map((cell) => 1 - ((dead >> cell) & 1)));
        cover.update();
        expect(sum(range(CELLS).map((cell) => Number(cover.includes(cell)) << cell))).toBe(expected);
      }),
    );
  });
});

describe('a hidden ship in one row', () => {
  function inARow(width, length) {
    const rules = { ...CLASSIC, width, height: 1, ships: shipsOf(length) };
    return [rules, hiddenShips(analyse({ rules, reports: [] }))];
  }

  it('is claimed by the cells of the shortest hunt, though the middle cell is as likely', () => {
    const claims = claimsOf(...inARow(5, 2));
    // Four boxes, and two of them lie over the likeliest cell.
    expect(sum([...claims])).toBeCloseTo(2, 9);
    expect(claims[1]).toBeCloseTo(claims[3], 9);
    expect(claims[1]).toBeGreaterThan(0.8);
    expect(claims[2]).toBeLessThan(0.3);
  });

  it('has one lattice of two cells, and two of three', () => {
    const [rules, [ships]] = inARow(8, 3);
    expect([...latticeThinness(rules, ships)].map((thinness) => 3 * thinness)).toEqual([
      2, 2, 3, 2, 2, 3, 2, 2,
    ]);
  });
});

describe('the choice by merit', () => {
  const FLEET = 'C10h F3v I2v D1v A1h';

  function shortlistIn(position) {
    return new VolleyPlan(analyse(position)).shortlist().map((cell) => cellName(CLASSIC, cell));
  }

  it('follows a hit', () => {
    const shortlist = shortlistIn(positionAfter(CLASSIC, FLEET, 'F5'));
    expect(['E5', 'G5', 'F4', 'F6']).toEqual(expect.arrayContaining(shortlist));
    expect(shortlist).not.toEqual([]);
  });

  it('keeps to one colour of the board while every shot misses', () => {
    const reports = [];
    while (reports.length < 12) {
      reports.push({ cell: shortlistIn({ rules: CLASSIC, reports })[0], outcome: 'miss' });
    }
    expect(new Set(reports.map(({ cell }) => sum(pointNamed(cell)) % 2)).size).toBe(1);
  });

  it('is the same with the board turned over', () => {
    const turned = (cell) => pointName(...pointNamed(cell).reverse());
    const rules = { ...CLASSIC, announce: 'name' };
    const { reports } = positionIn('captain', rules, 1, 20);
    for (let shots = 0; shots < reports.length; shots++) {
      const told = reports.slice(0, shots);
      const mirrored = told.map((report) => ({ ...report, cell: turned(report.cell) }));
      expect(shortlistIn({ rules, reports: mirrored }).sort()).toEqual(
        shortlistIn({ rules, reports: told }).map(turned).sort(),
      );
    }
  });
});

describe('the endgame', () => {
  it('lists just the layouts that were counted', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), fc.nat(30), (rules, seed, moves) => {
        const position = positionIn('random', rules, seed, moves);
        const { counter, chances, constraints } = analyse(position);
        fc.pre(counter.layouts < 5000 && constraints.groups.length > 0);
        const { count, targets, occupied } = endgameOf(position).layouts;
        const shares = targets.map(
          (_, target) => occupied.filter((other) => other === target).length / count,
        );
        expect(shares).toEqual(targets.map((cell) => chances[cell]));
      }),
      { numRuns: 60 },
    );
  });

  it('gives the mean misses of each first shot over all layouts', () => {
    // A two-cell ship on five cells. After A1: three layouts miss, C1 misses one, and its neighbour one more.
    const { layouts } = endgameOf({
      rules: { ...CLASSIC, width: 5, height: 1, ships: shipsOf(2) },
      reports: [],
    });
    const playout = new Playout(layouts, new PlainStrategy(layouts, new Uint8Array(5)), 'name');
    expect(range(5).map((target) => playout.missesAfter(target))).toEqual([1.25, 1, 1, 1, 1.25]);
  });

  it('takes a certain hit first', () => {
    const position = positionAfter({ ...CLASSIC, announce: 'hits' }, 'C10h F3v I2v D1v A1h', 'F3 F5');
    expect(chooseTargets('admiral', position, 1, 1)).toEqual(['F4']);
  });
});

describe('a volley', () => {
  it('is spread out, though the five likeliest cells are huddled in the centre', () => {
    for (const seed of range(4)) {
      const points = chooseTargets('admiral', { rules: SALVO, reports: [] }, 5, seed).map(pointNamed);
      const distances = points.flatMap(([x, y], index) =>
        points.slice(0, index).map(([u, v]) => Math.abs(x - u) + Math.abs(y - v)),
      );
      expect(Math.min(...distances)).toBeGreaterThan(1);
    }
  });
});

describe('the Admiral', () => {
  it('plays one fleet differently with each seed', () => {
    const games = range(6).map((seed) =>
      playedBy('admiral', soloGame(), seed)
        .shots.map(({ cell }) => cell)
        .join(),
    );
    expect(new Set(games).size).toBe(6);
  });

  it('hides its fleet from the centre, and favours no cell', () => {
    const FLEETS = 600;
    const sharesOf = (level) => {
      const shares = Array(100).fill(0);
      for (const seed of range(FLEETS)) {
        const cells = unwrap(placeFleet(level, CLASSIC, seed)).flatMap((placement, ship) =>
          shipCells(CLASSIC, ship, placement),
        );
        for (const cell of cells) shares[cell] += 1 / FLEETS;
      }
      return shares;
    };
    const centreOf = (shares) => sum([44, 45, 54, 55].map((cell) => shares[cell])) / 4;
    const hidden = sharesOf('admiral');
    expect(centreOf(hidden)).toBeLessThan(0.7 * centreOf(sharesOf('captain')));
    expect(Math.min(...hidden)).toBeGreaterThan(0.05);
    expect(Math.max(...hidden)).toBeLessThan(0.33);
  });

  it('plays in the arena as it does anywhere, whatever the arena has cached', async () => {
    const rules = { ...CLASSIC, width: 7, height: 7, announce: 'name' };
    const arena = new Arena({ shooter: 'admiral', rules, seed: 3, measuresLuck: true });
    for (const game of range(8)) {
      const { fleet, cells } = await arena.play(game);
      const { shots } = playedBy('admiral', soloGame(rules, fleet), seedsOf(3, game).fire);
      expect(cells).toEqual(shots.map(({ cell }) => cell));
    }
  });
});
