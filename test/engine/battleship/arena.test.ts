import { Arena } from '@/engine/battleship/arena';
import { cellName } from '@/lib/coordinates';
import { meanOf, range } from '@/lib/lists';
import { shipsOf } from '../../support/games';
import { plainLayouts } from '../../support/plainOdds';
import { squareBoard } from '../../support/positions';

describe("a game's luck", () => {
  const rules = squareBoard(4, { height: 3, ships: shipsOf(3, 2) });
  const fleets = plainLayouts({ rules, reports: [] }).map((fleet) =>
    fleet.map(([first, second]) => ({
      at: cellName(rules, first),
      direction: second - first === 1 ? 'h' : 'v',
    })),
  );

  it.each(['captain', 'admiral'])('averages exactly zero over every fleet, for the %s', async (shooter) => {
    const games = await Promise.all(
      fleets.map((fleet) =>
        new Arena({ shooter, rules, seed: 1, fleets: [fleet], measuresLuck: true }).play(0),
      ),
    );
    const lucks = games.map(({ luck }) => luck);
    expect(meanOf(lucks).mean).toBeCloseTo(0, 9);
    expect(Math.max(...lucks)).toBeGreaterThan(1);
  });

  it('is most of the noise in its length', async () => {
    const larger = squareBoard(7, { ships: shipsOf(4, 3, 2) });
    const arena = new Arena({ shooter: 'admiral', rules: larger, seed: 1, measuresLuck: true });
    const games = [];
    for (const game of range(20)) games.push(await arena.play(game));
    const errorOf = (scoreOf) => meanOf(games.map(scoreOf)).standardError;
    expect(errorOf(({ cells, luck }) => cells.length + luck)).toBeLessThan(
      0.6 * errorOf(({ cells }) => cells.length),
    );
  });
});
