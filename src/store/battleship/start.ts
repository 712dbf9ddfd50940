import { createAction, isAnyOf } from '@reduxjs/toolkit';
import { readBattleQuery, readDailyDate, readFleetLink } from '@/formats/addresses';
import type { LocalMode } from '@/formats/preferences';
import { newSoloRecord, withDefaults } from '@/formats/record/record';
import type { BattleshipRecord, SeatRecord } from '@/formats/record/types';
import { SAMPLE_LAYOUT, SAMPLE_RULES } from '@/formats/sampleGame';
import { localDate } from '@/lib/dates';
import { createRandom } from '@/lib/random';
import { ok, type Result } from '@/lib/result';
import { dailyFleet } from '@/rules/battleship/dailyFleet';
import { computerPlayer, nameBeside, type Level } from '@/rules/battleship/players';
import { CLASSIC } from '@/rules/battleship/presets';
import { hidesWithCare, randomLayout } from '@/rules/battleship/randomLayout';
import type { Layout, PerSeat, Rules } from '@/rules/battleship/types';
import { askEngine } from '@/store/engine';
import { replacesGame } from '@/store/game/events';
import { inputRefused } from '@/store/game/refusal';
import { gameLoading, gameNotOpened } from '@/store/game/screen';
import { listenForRoute, paths, routeOpened, type Route } from '@/store/routes';
import type { ListenerApi, RootState, StartListening } from '@/store/types';
import { dailyMissed } from './board';
import { battleStarted, type NewBattle } from './events';
import { selectBoard } from './selectors';
import { devicePassed } from './view';

export interface GameChoice extends Partial<Pick<NewBattle, 'practice' | 'daily' | 'challenge'>> {
  mode: LocalMode;
  rules: Rules;
  level?: Level;
  /** A given fleet: the hidden one in solo, and otherwise the first player's, to start placing from. */
  layout?: Layout;
  /** Either of two players may be holding the device, so the game begins by passing it to the first. */
  passesDevice?: boolean;
}

const HIDDEN_FLEET_NAME = 'Enemy';

/** The player pressed a button that starts a game on this device. */
export const gameChosen = createAction<GameChoice>('battleship/gameChosen');

async function seatPlayers(
  api: ListenerApi,
  { mode, rules, level = 'captain', layout }: GameChoice,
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

  const placing = (name: string, draft: Layout): SeatRecord => ({ name, layout: null, draft });
  // A random fleet need not wait for the engine to load.
  const second =
    mode === 'versus' && hidesWithCare(level)
      ? await askEngine(api, 'placeFleet', level, rules, freshSeed())
      : drawFleet();
  if (!second.ok) return second;
  const opponent =
    mode === 'versus'
      ? { ...computerPlayer(level), layout: second.value }
      : placing(nameBeside(names[0], names[1]), second.value);
  return ok([placing(nameBeside(opponent.name, names[0]), first.value), opponent]);
}

/** Gives the new game's id. */
async function startBattle(api: ListenerApi, choice: GameChoice): Promise<Result<string>> {
  const seats = await api.pause(seatPlayers(api, choice));
  if (!seats.ok) return seats;
  const { freshId, freshSeed, now } = api.extra;
  const { level, layout, passesDevice, ...facts } = choice;
  const id = freshId();
  api.dispatch(
    battleStarted(
      withDefaults({ id, firstSeat: 0, ...facts, seats: seats.value, seed: freshSeed(), createdAt: now() }),
    ),
  );
  if (passesDevice) api.dispatch(devicePassed());
  return ok(id);
}

/** Goes back to the player's game against this daily or shared fleet, or starts one. */
async function attemptFleet(api: ListenerApi, fleet: BattleshipRecord): Promise<Result<string>> {
  const next = await api.pause(api.extra.library.nextAttempt(fleet));
  if ('id' in next) return ok(next.id);
  const { rules, seats, daily, challenge } = fleet;
  const layout = seats[1].layout ?? undefined;
  return startBattle(api, { mode: 'solo', rules, layout, ...next, ...(daily ? { daily } : { challenge }) });
}

/** Only today's puzzle counts. An earlier day's is practice, unless a game of it is still unfinished. */
async function attemptDaily(api: ListenerApi, query: Route['query']): Promise<Result<string>> {
  const today = localDate(api.extra.now());
  const date = readDailyDate(query, today);
  if (!date.ok) return date;
  const [daily, layout] = [date.value, dailyFleet(date.value)];
  if (daily === today) return attemptFleet(api, newSoloRecord(CLASSIC, layout, { daily }));
  const games = await api.pause(api.extra.library.listOwn());
  const unfinished =
    games.ok && games.value.find((game) => game.daily === daily && game.status === 'playing');
  return unfinished
    ? ok(unfinished.id)
    : startBattle(api, { mode: 'solo', rules: CLASSIC, layout, daily, practice: true });
}

async function startFromAddress(api: ListenerApi, { name, subject, query }: Route): Promise<Result<string>> {
  if (name === 'daily') return attemptDaily(api, query);
  if (name === 'solo' || name === 'versus' || name === 'hotseat') {
    const setup =
      subject === 'sample' ? ok({ rules: SAMPLE_RULES, layout: SAMPLE_LAYOUT }) : readBattleQuery(query);
    return setup.ok ? startBattle(api, { mode: name, ...setup.value }) : setup;
  }
  const fleet = await api.pause(readFleetLink(subject));
  return fleet.ok ? attemptFleet(api, fleet.value) : fleet;
}

const selectIsDailyUnbegun = ({ board, shots }: RootState): boolean =>
  board.daily !== undefined && !board.practice && board.resigned === null && shots.length === 0;

/** A puzzle counts only if it is begun on its day, however long ago it was opened. */
export function listenForLateDailies(startListening: StartListening): void {
  startListening({
    // The action may be the first shot itself.
    predicate: (action, state, before) => selectIsDailyUnbegun(replacesGame(action) ? state : before),
    effect: (_, { dispatch, getState, extra }) => {
      const { daily, practice } = selectBoard(getState());
      if (daily && !practice && daily < localDate(extra.now())) dispatch(dailyMissed());
    },
  });
}

export function listenForNewBattles(startListening: StartListening): void {
  startListening({
    matcher: isAnyOf(gameChosen, routeOpened),
    effect: async (action, api) => {
      api.cancelActiveListeners();
      if (!gameChosen.match(action)) return;
      const started = await startBattle(api, action.payload);
      if (started.ok) api.extra.navigate(paths.game(started.value));
      else api.dispatch(inputRefused(started.error));
    },
  });

  // The game's own route replaces the one that started it, so that a reload resumes.
  listenForRoute(startListening, ['solo', 'versus', 'hotseat', 'daily', 'fleet'], async (route, api) => {
    api.dispatch(gameLoading());
    const started = await api.pause(startFromAddress(api, route));
    if (started.ok) api.extra.navigate(paths.game(started.value), { replace: true });
    else api.dispatch(gameNotOpened(started.error));
  });
}
