import { CLASSIC, SALVO } from '@/rules/battleship/presets';
import { playerResigned, shotFired } from '@/store/battleship/events';
import { scrubbed } from '@/store/game/replay';
import { rootReducer } from '@/store/rootReducer';
import { started, statusOf } from '../support/store';

const statusAfter = (...actions) => statusOf(actions.reduce(rootReducer, undefined));
const shot = (seat, ...cells) => shotFired({ seat, cells, time: 0 });

test('a run of shots that the enemy’s hits earned is told whole', () => {
  const game = started({ mode: 'versus', rules: { ...CLASSIC, shootAgain: true } });
  expect(statusAfter(game, shot(0, 'J10'), shot(1, 'A1'), shot(1, 'B1'), shot(1, 'C1'))).toMatchObject({
    detail: 'You fired at J10: miss. Captain: 2 hits, 1 miss, sunk destroyer.',
    spoken: 'A1, hit. B1, sunk destroyer. C1, miss.',
  });
});

test('a volley names the ships that it sank', () => {
  expect(statusAfter(started({ rules: SALVO }), shot(0, 'A1', 'B1', 'D1', 'D2', 'D3')).headline).toBe(
    '5 hits, sunk destroyer and submarine',
  );
});

test('resigning while rewound shows the result', () => {
  expect(
    statusAfter(started({ mode: 'versus' }), shot(0, 'A1'), scrubbed(0), playerResigned({ seat: 0 })),
  ).toMatchObject({
    headline: 'You lost to Captain',
    detail: 'You resigned, with 1 hit to 0.',
  });
});
