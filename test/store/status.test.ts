import { CLASSIC, SALVO } from '@/rules/battleship/presets';
import { playerResigned, shotFired } from '@/store/battleship/events';
import { scrubbed } from '@/store/game/replay';
import { rootReducer } from '@/store/rootReducer';
import { SAMPLE_CELLS } from '../support/games';
import { started, statusOf } from '../support/store';

const statusAfter = (...actions) => statusOf(actions.reduce(rootReducer, undefined));
const shot = (seat, ...cells) => shotFired({ seat, cells, time: 0 });

test('a run of shots that the enemy’s hits earned is told whole', () => {
  const game = started({ mode: 'versus', rules: { ...CLASSIC, shootAgain: true } });
  expect(statusAfter(game, shot(0, 'J10'), shot(1, 'A1'), shot(1, 'B1'), shot(1, 'C1'))).toMatchObject({
    headline: 'Your destroyer was sunk at B1',
    detail: 'Captain: 2 hits, 1 miss, sunk destroyer. Your turn.',
    spoken: 'A1, hit. B1, sunk destroyer. C1, miss.',
  });
});

test('a volley leads with what it sank', () => {
  expect(statusAfter(started({ rules: SALVO }), shot(0, 'A1', 'B1', 'D1', 'D2', 'D3')).headline).toBe(
    '2 ships sunk in one turn',
  );
});

test('resigning while rewound shows the result', () => {
  expect(
    statusAfter(started({ mode: 'versus' }), shot(0, 'A1'), scrubbed(0), playerResigned({ seat: 0 })),
  ).toMatchObject({
    headline: 'You lost to the Captain',
    detail: 'You gave up.',
  });
});

describe('against the computer, the player’s own shot is the headline', () => {
  const versus = (rules = CLASSIC) => started({ mode: 'versus', rules });

  test('while the computer aims, and once it has answered', () => {
    const hit = { headline: 'You hit a ship at A1!', news: 'hit' };
    expect(statusAfter(versus(), shot(0, 'A1'))).toMatchObject({ ...hit, waiting: 'Captain’s turn' });
    expect(statusAfter(versus(), shot(0, 'A1'), shot(1, 'J10'))).toMatchObject({
      ...hit,
      detail: 'Captain fired at J10: miss. Your turn.',
    });
  });

  test.each([
    [CLASSIC, [shot(0, 'J10'), shot(1, 'A1')], 'You missed at J10'],
    [CLASSIC, [shot(0, 'A1'), shot(1, 'J10'), shot(0, 'B1'), shot(1, 'J9')], 'Destroyer sunk at B1'],
    [{ ...CLASSIC, announce: 'hits' }, [shot(0, 'A1')], 'You hit the destroyer at A1!'],
    [SALVO, [shot(0, 'A1', 'J7', 'J8', 'J9', 'J10')], 'You: 1 hit, 4 misses.'],
    [SALVO, [shot(0, 'A1', 'B1', 'J8', 'J9', 'J10')], 'Destroyer sunk at B1'],
  ])('in case %#', (rules, shots, headline) => {
    expect(statusAfter(versus(rules), ...shots).headline).toBe(headline);
  });

  test('when it earns another', () => {
    expect(statusAfter(versus({ ...CLASSIC, shootAgain: true }), shot(0, 'A1'))).toMatchObject({
      headline: 'You hit a ship at A1!',
      detail: 'Your turn again.',
    });
  });

  test('until the result, which says how near the loser came', () => {
    const answers = [...SAMPLE_CELLS.slice(0, 15), 'J10'];
    const shots = SAMPLE_CELLS.flatMap((cell, turn) => [shot(0, cell), shot(1, answers[turn])]).slice(0, -1);
    expect(statusAfter(versus(), ...shots)).toMatchObject({
      headline: 'You won in 17 shots!',
      detail: 'The Captain needed 2 more hits.',
    });
  });
});
