import fc from 'fast-check';
import { cellCount } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { playFieldMoves } from '@/rules/minesweeper/move';
import { minesLeft, statusOf } from '@/rules/minesweeper/standing';
import { faceOf, viewOf } from '@/rules/minesweeper/view';
import { fieldWith, indexGame, play, randomSweep, smallFields } from '../../support/minefields';

const picture = (game, step?) => ({
  faces: range(cellCount(game.rules)).map((cell) => faceOf(game, cell, step)),
  status: statusOf(game, step),
  minesLeft: minesLeft(game, step),
});

it('shows at each step exactly what stood then', () => {
  fc.assert(
    fc.property(smallFields(), fc.nat(), (rules, seed) => {
      const pictures = [];
      const game = randomSweep(rules, seed, (now) => pictures.push(picture(now)));
      expect(pictures.map((_, index) => picture(indexGame(game), index + 1))).toEqual(pictures);
    }),
    { numRuns: 30 },
  );
});

it('shows the same from reports as from the layout', () => {
  fc.assert(
    fc.property(smallFields(5), fc.nat(), (rules, seed) => {
      randomSweep(rules, seed, (game) => expect(picture(indexGame(viewOf(game)))).toEqual(picture(game)));
    }),
    { numRuns: 30 },
  );
});

it('gives the same view of two layouts that told the same', () => {
  const view = (mine) => viewOf(play(fieldWith(3, 3, mine), 'open B2', 'flag A1'));
  expect(view('A1')).toEqual(view('C3'));
});

it.each([
  ['no report', null, undefined, 'mines-unknown'],
  ['an empty report', null, { opened: {}, exploded: [] }, 'bad-report'],
  ['a zero that did not spread', null, { opened: { A1: 0 }, exploded: [] }, 'bad-report'],
  ['a cell out of reach', null, { opened: { A1: 1, C3: 1 }, exploded: [] }, 'bad-report'],
  ['a 4 in a corner', null, { opened: { A1: 4 }, exploded: [] }, 'bad-report'],
  ['a report against the layout', ['B2'], { opened: {}, exploded: ['A1'] }, 'bad-report'],
])('refuses %s', (_, layout, report, code) => {
  const { error } = playFieldMoves({ ...fieldWith(3, 3, 'B2'), layout }, [
    { action: 'open', cell: 'A1', time: 0, report },
  ]);
  expect(error).toMatchObject({ code, places: [{ kind: 'move', number: 1 }] });
});
