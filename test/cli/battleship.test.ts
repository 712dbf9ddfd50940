import { battleshipReview } from '@/cli/battleshipReview';
import { battleshipOdds } from '@/cli/odds';
import { progressBar } from '@/cli/terminal';
import { makePosition } from '@/formats/position';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { duel, fire, layoutOf, shipsOf, soloGame } from '../support/games';
import { positionAfter } from '../support/positions';
import { checked, recordOf } from '../support/records';
import { messageOf } from '../support/words';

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

  it('come with costs when asked', () => {
    const { remaining, costs } = JSON.parse(unwrap([...battleshipOdds(text, true, true)][0]));
    expect([remaining, ...costs]).toEqual([
      expect.closeTo(8 / 3),
      null,
      ...[1 / 3, 0, 0, 1 / 3].map((cost) => expect.closeTo(cost)),
    ]);
    expect(unwrap([...battleshipOdds(text, false, true)][0])).toContain(
      'The Admiral would need 2.7 shots more',
    );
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
    expect(messageOf(second.error)).toMatch(/^Line 2: Shot 1 \(A1, miss\) cannot be right/);
    expect(rest).toEqual([]);
  });
});

describe('a review', () => {
  const CORNER =
    'Few ships can reach a corner. B1 had more room. Its chance was 25%. Ways for a ship to fit: 1 at A1, 2 at B1.';
  const RULED_OUT = 'Only the 1st ship is left, and it was hit at D1. It cannot reach B1 from there.';

  function reviewAfter(game, cells, json = false, extras = {}) {
    for (const cell of cells) fire(game, cell);
    return unwrap(battleshipReview(checked(recordOf(game)), json, extras));
  }

  it('has a line a shot, and the figures', () => {
    expect(reviewAfter(soloGame(STRAIT, LAYOUT), ['A1', 'D1', 'B1', 'E1']).split('\n')).toEqual([
      'Blue Team won in 4 shots.',
      '3.0 expected + 1.3 lost to choices − 0.3 good luck = 4 shots.',
      'Judged against a random fleet.',
      'These figures are rough: they were worked out for other rules.',
      'The costliest moments:',
      `  Shot 3: B1 wasted a whole shot. ${RULED_OUT} The likely score went from 3.5 to 4.5.`,
      `  Shot 1: A1 wasted about 0.3 of a shot. ${CORNER} The likely score went from 3.0 to 3.7.`,
      'Every shot, with its cost:',
      `  1  A1   miss  weak    0.25  ${CORNER}`,
      '  2  D1   hit   best    0.00  No other shot was clearly better. Its chance was 67%.',
      `  3  B1   miss  wasted  1.00  ${RULED_OUT}`,
      '  4  E1   hit   best    0.00  No other shot was clearly better. Its chance was 50%.',
      expect.stringMatching(/^Accuracy 69%, luck in hits \+0\.6, par [234]\.\d\.$/),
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

  it('keeps the released keys beside the prices, and plays extra games only as asked', () => {
    const sidesWith = (extras) =>
      JSON.parse(reviewAfter(duel(STRAIT, [LAYOUT, LAYOUT]), ['D1', 'A1', 'E1'], true, extras)).sides;
    const [winner] = sidesWith({ par: false });
    expect(Object.keys(winner)).toEqual(
      expect.arrayContaining(['name', 'won', 'accuracy', 'luck', 'grades', 'exact', 'par']),
    );
    expect(winner).toMatchObject({ par: null, fleet: null, against: 'person', fleetsSeen: 0 });
    expect(winner.shots[1]).toMatchObject({ reason: null, winChance: 1 });
    const [solo] = JSON.parse(reviewAfter(soloGame(STRAIT, LAYOUT), ['A1', 'D1', 'E1'], true)).sides;
    expect(solo).toMatchObject({
      against: 'random',
      ledger: { expected: 3, cost: 0.25, luck: 0.25, left: 0 },
    });
    expect(solo.shots[0]).toMatchObject({
      ...{
        cell: 'A1',
        chance: 0.25,
        likeliest: 'B1',
        likeliestChance: 0.5,
        grade: 'weak',
        hit: false,
        exact: true,
      },
      ...{ accuracy: 0.75, cost: 0.25, remaining: 3, reason: 'edge', facts: { place: 'corner' } },
    });
    expect(sidesWith({ fleet: true })[0]).toMatchObject({ par: expect.any(Number), fleet: { games: 32 } });
  });

  it('says so when there is nothing to review', () => {
    expect(reviewAfter(soloGame(), [])).toBe('No shot has been fired in this game.');
  });
});

describe('the progress bar', () => {
  function writtenTo(isTTY, total = 100) {
    const written = [];
    const show = progressBar(total, 'game', { isTTY, write: (text) => written.push(text) });
    for (let done = 1; done <= total; done++) show(done);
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

  it('counts a single game in the singular', () => {
    expect(writtenTo(false, 1)).toEqual(['[##############################] 1 of 1 game\n']);
  });
});
