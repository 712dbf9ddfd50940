import { minesweeperReview } from '@/cli/minesweeperReview';
import { minesweeperOdds } from '@/cli/odds';
import { readReplay } from '@/formats/replay/readReplay';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { checked } from '../support/records';
import { avf, LOSS } from '../support/replays';
import { messageOf } from '../support/words';

const oddsOf = (text, json) => minesweeperOdds('a.mine', new TextEncoder().encode(text), json);

it('prints the odds for a script, from the open cells alone', () => {
  expect(JSON.parse(oddsOf('4x1x1\nM1HF', true).value)).toEqual({ exact: true, odds: [0.5, 0, 0.5, 0] });
});

it('counts a mine on show as known', () => {
  expect(JSON.parse(oddsOf('3x3x2\n1H?\nHHH\nHHH', true).value).odds).toEqual(
    [0, 1 / 3, 1, 1 / 3, 1 / 3, 0, 0, 0, 0].map((risk) => expect.closeTo(risk, 9)),
  );
  expect(oddsOf('5x1x2\n?H1H?', true).ok).toBe(false);
  expect(oddsOf('6x1x2\n?H1H1H', true).value).toContain('[1,0,0,1,0,0]');
});

it('prints the odds for a person', () => {
  expect(oddsOf('4x1x1\nH1HH', false).value.split('\n').slice(2)).toEqual([
    '  1 50% [1] 50%  0%',
    'D1 is safe.',
  ]);
});

it('names a contradiction', () => {
  expect(messageOf(oddsOf('3x1x1\nH3H', true).error)).toBe('No layout of mines fits the numbers around B1.');
});

it('prints a review', () => {
  const game = play(fieldWith(2, 2, 'A1'), 'open B2', 'open A1');
  expect(minesweeperReview(checked(mineRecordOf(game, { dealer: 'random' }))).value.split('\n')).toEqual([
    'Minesweeper, 2×2 with 1 mine: lost after 2 moves.',
    'Score: time 1.00 s, clicks needed (3BV) 1/3, speed (3BV/s) 1.00, efficiency 50%.',
    '',
    '    1  Safe              B2 was sure to be safe.',
    '    2  Had to guess      The chance of a mine at A1 was 33%. No cell was sure to be safe, and no guess was better. It hit a mine.',
    '',
    'Openings: 1 certain, 1 forced, 0 worse, 0 needless. Accuracy 100%.',
    'Not your fault: you had to guess.',
  ]);
});

it('gives a script the facts of an imported game', () => {
  const { checked: replay } = readReplay('a.avf', avf(LOSS), 0).value;
  const { game, openings } = JSON.parse(minesweeperReview(replay, true).value);
  expect(game).toEqual({ width: 5, height: 3, mines: 2, status: 'lost', milliseconds: 300, threeBV: 2 });
  expect(openings.map(({ verdict }) => verdict)).toEqual(['certain', 'needless']);
});
