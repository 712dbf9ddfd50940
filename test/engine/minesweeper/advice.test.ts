import fc from 'fast-check';
import { adviseOnMinefield } from '@/engine/minesweeper/advice';
import { NO_GUESS_STEPS, noGuessLayout } from '@/engine/minesweeper/noGuess';
import { parseMineText } from '@/formats/minefield';
import { cellName, cellNamed } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { FIELD_LEVELS, layoutOf, MINE, mineSites, numbersOf } from '@/rules/minesweeper/layout';
import { isFieldOver, statusOf } from '@/rules/minesweeper/standing';
import { COVERED } from '@/rules/minesweeper/types';
import { fieldPositionOf } from '@/rules/minesweeper/view';
import { attempt, fieldWith, play, smallFields } from '../../support/minefields';
import { layoutsFitting, scattered } from '../../support/sweeping';
import { mineOddsOf } from './mineOdds';

const adviceIn = (text, near?) => adviseOnMinefield(parseMineText(text).value, near).value;

describe('advice', () => {
  it('gives the nearest safe cell', () => {
    expect([0, 6].map((near) => adviceIn('7x1x1\nHHH0HHH', near).cell)).toEqual(['C1', 'E1']);
  });

  it.each([
    ['5x2x2\nHHHHH\n1121H', 'C1', ['B2', 'C2', 'D2']],
    ['4x1x1\n1H1H', 'D1', ['A1', 'C1']],
    ['4x1x1\nH1HH', 'D1', []],
  ])('names the numbers that prove a cell of %j safe', (text, cell, proof) => {
    expect(adviceIn(text, 2)).toMatchObject({ cell, proof });
  });

  it('gives proofs that hold with any number of mines', () => {
    fc.assert(
      fc.property(smallFields(4), fc.nat(), (rules, seed) => {
        const position = scattered(rules, 0.6, seed);
        const { cell, proof } = adviseOnMinefield(position).value;
        fc.pre(proof.length > 0);
        const covered = range(position.cells.length).filter((other) => position.cells[other] === COVERED);
        const counterexamples = range(2 ** covered.length)
          .map((bits) =>
            numbersOf(
              rules,
              covered.filter((_, place) => (bits >> place) & 1),
            ),
          )
          .filter((numbers) => numbers[cellNamed(rules, cell)] === MINE)
          .filter((numbers) =>
            proof.every((name) => numbers[cellNamed(rules, name)] === position.cells[cellNamed(rules, name)]),
          );
        expect(counterexamples).toEqual([]);
      }),
    );
  });

  it('starts in a corner, where a zero is likeliest', () => {
    expect(
      adviseOnMinefield({ rules: FIELD_LEVELS.expert, cells: new Array(480).fill(COVERED) }).value.cell,
    ).toBe('A1');
  });

  it('has none when only mines are left', () => {
    expect(adviceIn('2x1x1\n1H')).toEqual({ exact: true, odds: [0, 1], cell: null, proof: [] });
  });

  it('plays an endgame as well as a search of every line', () => {
    const winsAfter = (layouts, cell, covered) =>
      sum(
        range(MINE).map((number) =>
          wins(
            layouts.filter((layout) => layout[cell] === number),
            covered.filter((other) => other !== cell),
          ),
        ),
      );
    const wins = (layouts, covered) =>
      layouts.length < 2
        ? layouts.length
        : Math.max(...covered.map((cell) => winsAfter(layouts, cell, covered)));

    for (const seed of range(60)) {
      const position = scattered({ width: 3, height: 3, mines: 3 }, 0.35, seed);
      const covered = range(9).filter((cell) => position.cells[cell] === COVERED);
      const layouts = layoutsFitting(position);
      if (layouts.length < 2 || covered.length > 7) continue;
      const advised = cellNamed(position.rules, adviseOnMinefield(position).value.cell);
      expect(winsAfter(layouts, advised, covered)).toBe(wins(layouts, covered));
    }
  });
});

describe('a no-guess board', () => {
  function clearWithoutGuessing(rules, first, layout, safeCellsIn) {
    const game = play(fieldWith(rules.width, rules.height, ...layout), `open ${cellName(rules, first)}`);
    for (let opened = 0; !isFieldOver(game) && opened < game.opened.length;) {
      opened = game.opened.length;
      for (const cell of safeCellsIn(fieldPositionOf(game))) attempt(game, 'open', cellName(rules, cell));
    }
    return statusOf(game);
  }

  const byBruteForce = (position) => {
    const layouts = layoutsFitting(position);
    return range(position.cells.length).filter((cell) => layouts.every((layout) => layout[cell] !== MINE));
  };

  it('is found on tiny fields just when there is one', () => {
    fc.assert(
      fc.property(smallFields(3), fc.nat(), (rules, seed) => {
        const cells = range(rules.width * rules.height);
        const first = seed % cells.length;
        const sites = mineSites(rules, first);
        const exists = layoutsFitting({ rules, cells: cells.map(() => COVERED) })
          .map((numbers) => cells.filter((cell) => numbers[cell] === MINE))
          .filter((mines) => mines.every((mine) => sites.includes(mine)))
          .some(
            (mines) => clearWithoutGuessing(rules, first, layoutOf(rules, mines), byBruteForce) === 'won',
          );
        expect(noGuessLayout(rules, first, seed, exists ? NO_GUESS_STEPS : 200_000).ok).toBe(exists);
      }),
    );
  });

  it('can be cleared by brute force alone', () => {
    fc.assert(
      fc.property(smallFields(4), fc.nat(), (rules, seed) => {
        const first = seed % (rules.width * rules.height);
        const layout = noGuessLayout(rules, first, seed, 200_000);
        fc.pre(layout.ok);
        expect(clearWithoutGuessing(rules, first, layout.value, byBruteForce)).toBe('won');
      }),
    );
  });

  it.each([99, 150])('is found for 30×16 with %i mines', (mines) => {
    const rules = { ...FIELD_LEVELS.expert, mines };
    const layout = noGuessLayout(rules, 100, 1).value;
    const byOdds = (position) =>
      ((odds) => range(480).filter((cell) => odds[cell] === 0))(mineOddsOf(position).value.odds);
    expect(new Set(layout).size).toBe(mines);
    expect(clearWithoutGuessing(rules, 100, layout, byOdds)).toBe('won');
  });

  it('says so when there is none', () => {
    expect(noGuessLayout({ width: 2, height: 2, mines: 1 }, 0, 1, 100_000).error.code).toBe('no-board-found');
  });
});
