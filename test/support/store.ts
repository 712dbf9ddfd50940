import { serialize } from 'node:v8';
import { selectStatusFacts, statusText } from '@/features/battleship/play/statusText';
import { steadyNow } from '@/lib/dates';
import { createRandom, randomBelow } from '@/lib/random';
import { ok } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { tasks } from '@/services/engine/tasks';
import { download } from '@/services/files';
import { createLibrary } from '@/services/library/createLibrary';
import { openLibrary } from '@/services/library/openLibrary';
import { navigate } from '@/services/navigate';
import { battleStarted, shotFired } from '@/store/battleship/events';
import { selectSeatToMove } from '@/store/battleship/selectors';
import { createStore } from '@/store/createStore';
import { routeOpened } from '@/store/routes';
import { SAMPLE } from './games';
import { idOf } from './records';
import { say } from './words';

const answers = new Map();

/** A task's answer depends only on its arguments, and many tests play the same game. */
async function engine(name, args) {
  const question = serialize([name, args]).toString('latin1');
  if (!answers.has(question)) answers.set(question, tasks[name](...args));
  return answers.get(question);
}

/** Repeatable services. The engine is the real one, without its worker. */
export function testServices(overrides = {}) {
  const random = createRandom(7);
  const values = new Map([['settings', { pace: 'instant' }]]);
  const localValues = {
    read: (key) => values.get(key) ?? null,
    write: (key, value) => values.set(key, value),
    watch() {},
    refusedKeys: () => [],
  };
  let ids = 0;
  return {
    engine,
    localValues,
    // Tests of saving bring a real library: see `freshBrowser`.
    library: {
      ...openLibrary(createLibrary(localValues, { postMessage() {} })),
      save: async () => ok('unchanged'),
    },
    server: null,
    download,
    navigate: globalThis.history ? navigate : jest.fn(),
    playSound: jest.fn(),
    now: () => Date.now(),
    steadyNow,
    freshId: () => idOf(++ids),
    freshSeed: () => randomBelow(random, 2 ** 32),
    ...overrides,
  };
}

export const testStore = (overrides = {}) => createStore(testServices(overrides));

/** The action that starts a game with the fleets already deployed. */
export function started({ mode = 'solo', rules = CLASSIC, layouts = [SAMPLE, SAMPLE], id = idOf(900) } = {}) {
  const seats = [
    { name: 'Owls', layout: mode === 'solo' ? null : layouts[0] },
    { name: 'Foxes', layout: layouts[1], ...(mode === 'versus' && { level: 'captain' }) },
  ];
  const facts = { title: null, createdAt: 0, practice: false, hinted: false, firstSeat: 0, seed: 1 };
  return battleStarted({ id, mode, rules, seats, ...facts });
}

export const statusOf = (state) => statusText(say, selectStatusFacts(state));

/** Fires each cell as a move of its own, for whoever is to move. */
export function fireEach(store, cells) {
  for (const cell of cells) {
    store.dispatch(shotFired({ seat: selectSeatToMove(store.getState()) ?? 0, cells: [cell], time: 0 }));
  }
}

export const visit = (name, subject = '', query = {}) => routeOpened({ name, subject, query });
