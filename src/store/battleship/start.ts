import { createAction, createSelector, isAnyOf } from '@reduxjs/toolkit';
import { readBattleQuery } from '@/formats/addresses';
import type { LocalMode } from '@/formats/preferences';
import { seriesKey, YOU } from '@/formats/record/hiders';
import { withDefaults } from '@/formats/record/record';
import type { SeatRecord } from '@/formats/record/types';
import { SAMPLE_LAYOUT, SAMPLE_RULES } from '@/formats/sampleGame';
import { createRandom } from '@/lib/random';
import { ok, type Result } from '@/lib/result';
import { computerPlayer, nameBeside, OPPONENTS, type OpponentId } from '@/rules/battleship/players';
import { randomLayout } from '@/rules/battleship/randomLayout';
import type { Draft, Layout, PerSeat, Rules } from '@/rules/battleship/types';
import { libraryApi } from '@/store/api/library';
import { askEngine } from '@/store/engine';
import { inputRefused } from '@/store/game/refusal';
import { gameLoading, gameNotOpened, selectIsGameOpen } from '@/store/game/screen';
import { listenForRoute, paths, routeOpened, type Route } from '@/store/routes';
import type { ListenerApi, StartListening } from '@/store/types';
import { selectBoard } from './board';
import { battleStarted, type NewBattle } from './events';
import { selectRules } from './selectors';
import { devicePassed, selectOwnDraft } from './viewer';

interface GameChoice extends Partial<Pick<NewBattle, 'practice' | 'daily' | 'challenge'>> {
  mode: LocalMode;
  rules: Rules;
  level?: OpponentId;
  /** A given fleet: the hidden one in solo, and otherwise the first player's, to start placing from. */
  layout?: Layout;
  /** The first player's ships as they were being placed, in a game that this one replaces. */
  draft?: Draft;
  /** Either of two players may be holding the device, so the game begins by passing it to the first. */
  passesDevice?: boolean;
  /** The player places a fleet to send to a friend. A game that is never begun is never listed. */
  isChallenge?: boolean;
}

/** Stored in a solo game's record, where every seat needs a name. */
const HIDDEN_FLEET_NAME = 'Enemy';

/** The player pressed a button that starts a game on this device. */
export const gameChosen = createAction<GameChoice>('battleship/gameChosen');

/** The computer hides by how this player hunted it before. */
async function hideWithCare(api: ListenerApi, level: OpponentId, rules: Rules): Promise<Result<Layout>> {
  const { freshSeed, library, now } = api.extra;
  const past = await api.pause(library.recall({ series: seriesKey(level, YOU, rules), before: now() }));
  return askEngine(api, 'placeFleet', level, rules, freshSeed(), past.ok ? past.value : []);
}

async function seatPlayers(
  api: ListenerApi,
  { mode, rules, level = 'captain', layout, draft }: GameChoice,
): Promise<Result<PerSeat<SeatRecord>>> {
  const { freshSeed } = api.extra;
  const names = api.getState().settings.teamNames;
  const drawFleet = (): Result<Layout> => randomLayout(rules, createRandom(freshSeed()));
  const first = layout ? ok(layout) : drawFleet();
  if (!first.ok) return first;
  if (mode === 'solo') {
    return ok([
      { name: names[0], layout: null },
      { name: HIDDEN_FLEET_NAME, layout: first.value },
    ]);
  }

  const placing = (name: string, ships: Draft): SeatRecord => ({ name, layout: null, draft: ships });
  // A random fleet need not wait for the engine to load.
  const second =
    mode === 'versus' && OPPONENTS[level].hides !== 'atRandom'
      ? await hideWithCare(api, level, rules)
      : drawFleet();
  if (!second.ok) return second;
  const opponent =
    mode === 'versus'
      ? { ...computerPlayer(level), layout: second.value }
      : placing(nameBeside(names[0], names[1]), second.value);
  return ok([placing(nameBeside(opponent.name, names[0]), draft ?? first.value), opponent]);
}

/** Gives the new game's id. */
export async function startBattle(api: ListenerApi, choice: GameChoice): Promise<Result<string>> {
  const seats = await api.pause(seatPlayers(api, choice));
  if (!seats.ok) return seats;
  const { freshId, freshSeed, now } = api.extra;
  const { level, layout, draft, passesDevice, isChallenge, ...facts } = choice;
  const id = freshId();
  const hiding = choice.mode === 'versus' &&
    level &&
    OPPONENTS[level].hides === 'withCare' && { hidByHunts: true as const };
  api.dispatch(
    battleStarted(
      withDefaults({
        id,
        firstSeat: 0,
        ...facts,
        ...hiding,
        seats: seats.value,
        seed: freshSeed(),
        createdAt: now(),
      }),
    ),
  );
  if (passesDevice) api.dispatch(devicePassed());
  return ok(id);
}

/** The new game's own route replaces the one that started it, so that a reload resumes. */
export async function startInPlace(api: ListenerApi, start: () => Promise<Result<string>>): Promise<void> {
  api.dispatch(gameLoading());
  const started = await api.pause(start());
  if (started.ok) api.extra.navigate(paths.game(started.value), { replace: true });
  else api.dispatch(gameNotOpened(started.error));
}

async function startFromAddress(
  api: ListenerApi,
  mode: LocalMode,
  { subject, query }: Route,
): Promise<Result<string>> {
  const setup =
    subject === 'sample' ? ok({ rules: SAMPLE_RULES, layout: SAMPLE_LAYOUT }) : readBattleQuery(query);
  return setup.ok ? startBattle(api, { mode, ...setup.value }) : setup;
}

/** The same kind of game again, with fresh fleets. */
export const selectRematch = createSelector(
  [selectBoard, selectRules],
  ({ mode, seats }, rules): GameChoice => ({
    mode: mode === 'online' ? 'versus' : mode,
    rules,
    level: seats[1].level,
    passesDevice: mode === 'hotseat',
  }),
);

export function listenForNewBattles(startListening: StartListening): void {
  startListening({
    matcher: isAnyOf(gameChosen, routeOpened),
    effect: async (action, api) => {
      api.cancelActiveListeners();
      if (!gameChosen.match(action)) return;
      const started = await startBattle(api, action.payload);
      const pathOf = action.payload.isChallenge ? paths.challenge : paths.game;
      if (started.ok) api.extra.navigate(pathOf(started.value));
      else api.dispatch(inputRefused(started.error));
    },
  });

  // The Admiral hid its fleet by what it knew, and a game's fleets never change. So a new game takes this one's place.
  startListening({
    matcher: isAnyOf(libraryApi.endpoints.forgetAdmiral.matchFulfilled, routeOpened),
    effect: async (action, api) => {
      api.cancelActiveListeners();
      const state = api.getState();
      if (routeOpened.match(action) || !selectIsGameOpen(state)) return;
      const [choice, draft] = [selectRematch(state), selectOwnDraft(state)];
      if (draft && choice.level === 'admiral')
        await startInPlace(api, () => startBattle(api, { ...choice, draft }));
    },
  });

  listenForRoute(startListening, ['solo', 'versus', 'hotseat'], (route, api) =>
    startInPlace(api, () => startFromAddress(api, route.name as LocalMode, route)),
  );
}
