import fc from 'fast-check';
import { adviseOnMinefield } from '@/engine/minesweeper/advice';
import { reviewMinefield } from '@/engine/minesweeper/review';
import { cellNamed, neighbours } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { createRandom } from '@/lib/random';
import { MINE } from '@/rules/minesweeper/layout';
import { accuracyOf, isBadGuess } from '@/rules/minesweeper/review';
import { isFieldOver } from '@/rules/minesweeper/standing';
import { fieldPositionOf, toldOf } from '@/rules/minesweeper/view';
import { conclusionOf, describeOpening } from '@/words/minefieldReview';
import { attempt, fieldWith, play, randomSweep, smallFields, unlaidField } from '../../support/minefields';
import { layoutsFitting } from '../../support/sweeping';
import { messageOf, say } from '../../support/words';

const reviewOf = (game) => reviewMinefield(toldOf(game)).value;

it.each([
  [
    'forced',
    fieldWith(2, 2, 'A1'),
    'B2',
    'The chance of a mine at A1 was 33%. No cell was sure to be safe, and no guess was better.',
    /^Not your/,
  ],
  [
    'needless',
    fieldWith(4, 1, 'A1'),
    'B1',
    'The chance of a mine at A1 was 50%. D1 was safe.',
    /^Your fault/,
  ],
  [
    'worse',
    fieldWith(7, 1, 'A1', 'G1'),
    'B1',
    expect.stringMatching(/A1 was 50%.* but at [D-G]1 the chance was only 25%/),
    /^Partly/,
  ],
])('calls a loss %s', (verdict, game, first, sentence, conclusion) => {
  const review = reviewOf(play(game, `open ${first}`, 'open A1'));
  expect(review[1]).toMatchObject({ step: 2, verdict, fatal: true });
  expect(describeOpening(say, review[1])).toEqual(sentence);
  expect(conclusionOf(say, review)).toMatch(conclusion);
});

it('judges a guess the same however it turned out', () => {
  const [lucky, unlucky] = ['C1', 'A1'].map((mine) =>
    reviewOf(play(fieldWith(4, 1, mine), 'open B1', 'open A1')),
  );
  expect(lucky[1]).toEqual({ ...unlucky[1], fatal: false });
  expect(accuracyOf(lucky)).toBe(0.5);
});

it('takes the first cell as certain, unless the layout was fixed', () => {
  const game = play(fieldWith(4, 1, 'A1'), 'flag A1', 'open D1');
  expect(conclusionOf(say, reviewOf(game))).toBe(
    'You guessed once and got away with it. The chance of that was 75%.',
  );
  expect(reviewOf({ ...game, dealer: 'random' })).toMatchObject([{ step: 2, verdict: 'certain' }]);
});

it('gives each opening and chord the risk that brute force does', () => {
  fc.assert(
    fc.property(smallFields(4), fc.nat(), (rules, seed) => {
      const game = randomSweep(rules, seed);
      for (const { step, cell, chord, risk } of reviewOf(game).slice(1)) {
        const aim = cellNamed(rules, cell);
        const targets = chord
          ? neighbours(rules, aim).filter((other) => game.openedAt[other] === step)
          : [aim];
        const layouts = layoutsFitting(fieldPositionOf(game, step - 1));
        const fatal = layouts.filter((layout) => targets.some((target) => layout[target] === MINE));
        expect(risk).toBeCloseTo(fatal.length / layouts.length, 9);
      }
    }),
  );
});

it('finds no mistake in following the hints', () => {
  for (const seed of range(15)) {
    const game = unlaidField({ width: 8, height: 8, mines: 16 });
    while (!isFieldOver(game))
      attempt(game, 'open', adviseOnMinefield(fieldPositionOf(game)).value.cell, createRandom(seed));
    expect(reviewOf(game).filter(isBadGuess)).toEqual([]);
  }
});

it('names the move after reports that no layout could give', () => {
  const open = (cell, number) => ({
    action: 'open',
    cell,
    time: 0,
    report: { opened: { [cell]: number }, exploded: [] },
  });
  const told = { ...toldOf(fieldWith(5, 1, 'A1')), moves: [open('B1', 2), open('E1', 1)] };
  expect(messageOf(reviewMinefield(told).error)).toMatch(/^Move 2: No layout/);
});
