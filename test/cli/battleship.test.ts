import { battleshipOdds } from '../../src/cli/battleshipOdds';
import { battleshipReview } from '../../src/cli/battleshipReview';
import { progressBar } from '../../src/cli/output';
import { makePosition } from '../../src/formats/position';
import { unwrap } from '../../src/lib/result';
import { CLASSIC } from '../../src/rules/battleship/presets';
import { duel, fire, layoutOf, shipsOf, soloGame } from '../support/games';
import { positionAfter } from '../support/positions';
import { checked, recordOf } from '../support/records';

const STRAIT = { ...CLASSIC, width: 5, height: 1, ships: shipsOf(2) };
const LAYOUT = layoutOf('D1h');

describe('odds', () => {
  const text = makePosition(positionAfter(STRAIT, 'D1h', 'A1'));

  it('are printed for a person', () => {
    expect([...battleshipOdds(text, false)].map((answer) => unwrap(answer).split('\n'))).toEqual([
      [
        'Exact: 3 layouts agree with the shots.',
        '      A   B   C   D   E',
        '  1   o 33% 67% 67% 33%',
        'The likeliest cell is C1, at 67%. (X is a hit, o a miss.)',
      ],
    ]);
  });

  it('are printed as JSON up to a contradiction, which is named by its line and shot', () => {
    const line = JSON.stringify(JSON.parse(text));
    const [first, second, ...rest] = battleshipOdds(
      [line, line.replace('"width":5', '"width":2'), line].join('\n'),
      true,
    );
    expect(JSON.parse(first.value)).toEqual({
      exact: true,
      layouts: '3',
      odds: [0, 1 / 3, 2 / 3, 2 / 3, 1 / 3],
    });
    expect(second.error.message).toMatch(/^Line 2: Shot 1 \(A1, miss\) cannot be right/);
    expect(rest).toEqual([]);
  });
});

describe('a review', () => {
  function reviewAfter(game, cells, json = false) {
    for (const cell of cells) fire(game, cell);
    return unwrap(battleshipReview(checked(recordOf(game)), json));
  }

  it('has a line a shot, and the figures', () => {
    expect(reviewAfter(soloGame(STRAIT, LAYOUT), ['A1', 'D1', 'B1', 'E1']).split('\n')).toEqual([
      'Blue Team won with 4 shots.',
      '  1  miss  weak    A1 had a 25% chance. B1 had 50%.',
      '  2  hit   best    D1 had a 67% chance. No cell was likelier.',
      '  3  miss  wasted  B1 could not hold a ship. C1 had 50%.',
      '  4  hit   best    E1 had a 50% chance. No cell was likelier.',
      expect.stringMatching(/^Accuracy 63%, luck \+0\.6, par [234]\.\d\.$/),
      '2 best, 0 good, 1 weak, 0 poor, 1 wasted.',
    ]);
  });

  it('covers both sides, and gives no par while a fleet is hidden', () => {
    const { finished, sides } = JSON.parse(
      reviewAfter(duel(STRAIT, [LAYOUT, LAYOUT]), ['A1', 'B1', 'C1'], true),
    );
    expect(finished).toBe(false);
    expect(sides.map(({ par, shots }) => [par, shots.map(({ cell }) => cell)])).toEqual([
      [null, ['A1', 'C1']],
      [null, ['B1']],
    ]);
  });

  it('says so when there is nothing to review', () => {
    expect(reviewAfter(soloGame(), [])).toBe('No shot has been fired in this game.');
  });
});

describe('the progress bar', () => {
  function writtenTo(isTTY) {
    const written = [];
    const show = progressBar(100, 'games', { isTTY, write: (text) => written.push(text) });
    for (let done = 1; done <= 100; done++) show(done);
    return written;
  }

  it('redraws one line on a terminal, and clears it', () => {
    const written = writtenTo(true);
    expect(written[49]).toBe('\r[###############...............] 50 of 100 games');
    expect(written.at(-1).trim()).toBe('');
  });

  it('writes ten lines to a log', () => {
    expect(writtenTo(false)).toHaveLength(10);
  });
});
