import fc from 'fast-check';
import { range } from '@/lib/lists';
import { createRandom } from '@/lib/random';
import { movesOf, playMoves } from '@/rules/battleship/history';
import { checkDraft, checkLayout } from '@/rules/battleship/placement';
import { CLASSIC } from '@/rules/battleship/presets';
import { livesOf, shipsAfloat } from '@/rules/battleship/standing';
import { markAt } from '@/rules/battleship/view';
import {
  battleStarted,
  fleetArranged,
  fleetDeployed,
  playerResigned,
  shipPlaced,
  shotFired,
} from '@/store/battleship/events';
import { selectGame, selectIsBattleOver, selectSeatToMove, selectTurnId } from '@/store/battleship/selectors';
import { selectView } from '@/store/battleship/viewer';
import { scrubbed } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { rootReducer } from '@/store/rootReducer';
import { anyRules, randomGame, randomTargets, shipsOf } from '../support/games';
import { started, statusOf } from '../support/store';

const after = (actions, state?) => actions.reduce(rootReducer, state);
const shot = (cell, seat = 0, more = {}) => shotFired({ seat, cells: [cell], time: 0, ...more });

test('a look at the state before a shot indexes neither history again', () => {
  const before = after([started(), shot('J10')]);
  const indexBefore = selectGame(before);
  const state = after([shot('A1')], before);
  const index = selectGame(state);
  expect(selectGame(before)).toBe(indexBefore);
  expect(selectGame(state)).toBe(index);
  expect([indexBefore, index].map((game) => livesOf(game, 1))).toEqual([17, 16]);
});

test('the action says where, and the reducer says what happened', () => {
  const { shots } = after([started(), shot('J10'), shot('A1'), shot('B1')]);
  expect(shots.map(({ seat, cell, turn, outcome }) => [seat, cell, turn, outcome])).toEqual([
    [0, 'J10', 1, 'miss'],
    [0, 'A1', 2, 'hit'],
    [0, 'B1', 3, 'sunk'],
  ]);
});

test.each([
  ['repeated-shot', [], shot('A1')],
  ['off-board', [], shot('K1')],
  ['out-of-turn', [], shot('C3', 1)],
  ['rewound', [scrubbed(0)], shot('C3')],
  ['game-over', [playerResigned({ seat: 0 })], shot('C3')],
])('a shot refused as %s changes nothing else', (code, before, action) => {
  const state = after([started(), shot('A1'), ...before]);
  const next = rootReducer(state, action);
  expect(next.refusal.code).toBe(code);
  expect(Object.keys(next).filter((slice) => next[slice] !== state[slice])).toEqual(['refusal']);
});

test.each([
  ['for another game', [], shot('C3', 0, { occasion: { gameId: 'another', turn: 2 } })],
  ['for a turn gone by', [], shot('C3', 0, { occasion: { gameId: started().payload.id, turn: 1 } })],
])('a shot %s returns the same state', (_, before, action) => {
  const state = after([started(), shot('A1'), ...before]);
  expect(rootReducer(state, action)).toBe(state);
});

test('nothing can be fired before a game starts', () => {
  expect(after([shot('A1')]).shots).toEqual([]);
});

test('the computer may answer while the player looks at the past', () => {
  const state = after([started({ mode: 'versus' }), shot('A1'), scrubbed(0)]);
  const next = rootReducer(state, shot('C3', 1, { occasion: selectTurnId(state) }));
  expect([next.shots.length, selectStep(next)]).toEqual([2, 0]);
});

function onScreen(state) {
  const view = selectView(state);
  const step = selectStep(state);
  const cells = range(view.rules.width * view.rules.height);
  return {
    status: statusOf(state),
    sides: [0, 1].map((seat) => ({
      marks: cells.map((cell) => markAt(view.waters[seat], view.shots, cell, step, seat === 0)),
      lives: livesOf(view, seat, step),
      afloat: shipsAfloat(view, seat, step),
    })),
  };
}

test('step k shows what stood live after k shots, and rewinding changes no history', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), fc.constantFrom('solo', 'versus'), (rules, seed, mode) => {
      const random = createRandom(seed);
      let end = after([started({ mode, rules, layouts: randomGame(rules, seed).layouts })]);
      const states = [end];
      while (!selectIsBattleOver(end)) {
        const cells = randomTargets(selectGame(end), random);
        end = rootReducer(end, shotFired({ seat: selectSeatToMove(end), cells, time: 0 }));
        expect(end.shots.length).toBeGreaterThan(states.at(-1).shots.length);
        states.push(end);
      }
      for (const live of states) {
        const rewound = rootReducer(end, scrubbed(live.shots.length));
        expect(onScreen(rewound)).toEqual(onScreen(live));
        expect(rewound.shots).toBe(end.shots);
      }
    }),
    { numRuns: 40 },
  );
});

test('no sequence of actions makes an illegal state', () => {
  const anyCell = fc.constantFrom(
    ...['A', 'B', 'C', 'D'].flatMap((column) => [1, 2, 3].map((row) => column + row)),
    'nonsense',
  );
  const seat = fc.constantFrom(0, 1);
  const placement = fc.record({ at: anyCell, direction: fc.constantFrom('h', 'v') });
  const anyAction = fc.oneof(
    {
      weight: 30,
      arbitrary: fc
        .record({ seat, cells: fc.array(anyCell, { maxLength: 2 }), time: fc.constant(0) })
        .map(shotFired),
    },
    { weight: 8, arbitrary: fc.record({ seat, ship: fc.nat(2), placement }).map(shipPlaced) },
    {
      weight: 1,
      arbitrary: fc
        .record({ seat, draft: fc.array(fc.option(placement), { maxLength: 3 }) })
        .map(fleetArranged),
    },
    { weight: 8, arbitrary: fc.record({ seat }).map(fleetDeployed) },
    { weight: 2, arbitrary: fc.option(fc.integer({ min: -2, max: 20 }), { freq: 2 }).map(scrubbed) },
    { weight: 1, arbitrary: fc.record({ seat }).map(playerResigned) },
  );
  let shotsSeen = 0;

  fc.assert(
    fc.property(
      fc.boolean(),
      fc.boolean(),
      fc.array(anyAction, { minLength: 60, maxLength: 120 }),
      (touching, salvo, actions) => {
        const rules = { ...CLASSIC, width: 3, height: 3, ships: shipsOf(2, 1), touching, salvo };
        const draft = [
          { at: 'A1', direction: 'h' },
          { at: 'C3', direction: 'h' },
        ];
        const seats = ['Owls', 'Foxes'].map((name) => ({ name, layout: null, draft }));
        const state = after([
          battleStarted({ ...started({ mode: 'hotseat', rules }).payload, seats }),
          ...actions,
        ]);

        const game = selectGame(state);
        expect(playMoves(game, movesOf(game)).value.shots).toEqual(state.shots);
        state.fleet.drafts.forEach((ships, index) => {
          expect((ships ? checkDraft(rules, ships) : checkLayout(rules, game.layouts[index])).ok).toBe(true);
        });
        expect(range(state.shots.length + 1)).toContain(selectStep(state));
        expect(JSON.parse(JSON.stringify(state))).toEqual(state);
        shotsSeen += state.shots.length;
      },
    ),
  );
  expect(shotsSeen).toBeGreaterThan(100);
});
