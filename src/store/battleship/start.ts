import { createAction, createSelector, isAnyOf } from '@reduxjs/toolkit';
import { readBattleQuery, readDailyDate, readFleetLink } from '@/formats/addresses';
import type { LocalMode } from '@/formats/preferences';
import { lookBackTime, playersOf, seriesKey, YOU } from '@/formats/record/hiders';
import { newSoloRecord, withDefaults } from '@/formats/record/record';
import type { BattleshipRecord, SeatRecord } from '@/formats/record/types';
import { SAMPLE_LAYOUT, SAMPLE_RULES } from '@/formats/sampleGame';
import { localDate } from '@/lib/dates';
import { createRandom } from '@/lib/random';
import { ok, type Result } from '@/lib/result';
import { computerPlayer, enemyOf, nameBeside, OPPONENTS, type OpponentId } from '@/rules/battleship/players';
import { CLASSIC } from '@/rules/battleship/presets';
import { dailyFleet, randomLayout } from '@/rules/battleship/randomLayout';
import type { Layout, PerSeat, Rules, Seat } from '@/rules/battleship/types';
import { libraryApi } from '@/store/api/library';
import { askEngine } from '@/store/engine';
import { selectBattleshipRecord } from '@/store/game/record';
import { inputRefused } from '@/store/game/refusal';
import { gameLoading, gameNotOpened, replacesGame } from '@/store/game/screen';
import { listenForRoute, paths, routeOpened, type Route } from '@/store/routes';
import type { AppThunk, ListenerApi, RootState, StartListening } from '@/store/types';
import { dailyMissed, selectBoard } from './board';
import { battleOpened, battleStarted, type NewBattle } from './events';
import { selectMoveStart, selectReviewedSeat } from './review';
import { selectRules } from './selectors';
import { devicePassed, selectView } from './viewer';

interface GameChoice extends Partial<Pick<NewBattle, 'practice' | 'daily' | 'challenge'>> {
  mode: LocalMode;
  rules: Rules;
  level?: OpponentId;
  /** A given fleet: the hidden one in solo, and otherwise the first player's, to start placing from. */
  layout?: Layout;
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
    mode === 'versus' && OPPONENTS[level].hides !== 'atRandom'
      ? await hideWithCare(api, level, rules)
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
  const { level, layout, passesDevice, isChallenge, ...facts } = choice;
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

/** Goes back to the player's game against this daily or shared fleet, or starts one. */
async function playFleet(api: ListenerApi, fleet: BattleshipRecord): Promise<Result<string>> {
  const next = await api.pause(api.extra.library.nextAttempt(fleet));
  if ('id' in next) return ok(next.id);
  const { rules, seats, daily, challenge } = fleet;
  const layout = seats[1].layout ?? undefined;
  return startBattle(api, { mode: 'solo', rules, layout, ...next, ...(daily ? { daily } : { challenge }) });
}

/** Only today's puzzle counts. An earlier day's is practice, unless a game of it is still unfinished. */
async function playDaily(api: ListenerApi, query: Route['query']): Promise<Result<string>> {
  const today = localDate(api.extra.now());
  const date = readDailyDate(query, today);
  if (!date.ok) return date;
  const [daily, layout] = [date.value, dailyFleet(date.value)];
  if (daily === today) return playFleet(api, newSoloRecord(CLASSIC, layout, { daily }));
  const games = await api.pause(api.extra.library.listOwn());
  const unfinished =
    games.ok && games.value.find((game) => game.daily === daily && game.status === 'playing');
  return unfinished
    ? ok(unfinished.id)
    : startBattle(api, { mode: 'solo', rules: CLASSIC, layout, daily, practice: true });
}

async function startFromAddress(api: ListenerApi, { name, subject, query }: Route): Promise<Result<string>> {
  if (name === 'daily') return playDaily(api, query);
  if (name === 'solo' || name === 'versus' || name === 'hotseat') {
    const setup =
      subject === 'sample' ? ok({ rules: SAMPLE_RULES, layout: SAMPLE_LAYOUT }) : readBattleQuery(query);
    return setup.ok ? startBattle(api, { mode: name, ...setup.value }) : setup;
  }
  const fleet = readFleetLink(subject);
  return fleet.ok ? playFleet(api, fleet.value) : fleet;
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
      const pathOf = action.payload.isChallenge ? paths.challenge : paths.game;
      if (started.ok) api.extra.navigate(pathOf(started.value));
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

// What a finished game leads to: another like it, a practice copy, or a fleet sent to a friend.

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

/** Opens a practice copy of the game as it stood before the move on screen, and goes to it. */
export const retryBattle =
  (): AppThunk =>
  (dispatch, getState, { freshId, freshSeed, navigate, now }) => {
    const state = getState();
    const { rules, layouts, shots, firstSeat, waters } = selectView(state);
    const reviewed = selectReviewedSeat(state);
    const kept = shots.slice(0, waters[enemyOf(reviewed)].shotSteps[selectMoveStart(state)] - 1);

    // The computer always has the second seat, so whoever is reviewed takes the first against it.
    const mode = state.board.mode === 'online' ? 'versus' : state.board.mode;
    const swaps = mode === 'versus' && reviewed === 1;
    const moved = (seat: Seat): Seat => (swaps ? enemyOf(seat) : seat);
    const seats = ([0, 1] as const).map((seat) => ({
      name: state.board.seats[seat].name,
      layout: layouts[moved(seat)],
    })) as PerSeat<SeatRecord>;
    if (mode === 'versus') {
      const { level = 'admiral' } = state.board.seats[1];
      seats[0].name = state.board.seats[state.board.ownSeat ?? 0].name;
      seats[1] = { ...seats[1], ...computerPlayer(level) };
    }

    const { record } = selectBattleshipRecord(state)!;
    const [id, time, players] = [freshId(), now(), playersOf(record)];
    dispatch(
      battleOpened({
        ...{ id, mode, rules, seats, createdAt: time, seed: freshSeed() },
        ...withDefaults({ practice: true, resigned: null }),
        copyOf: { createdAt: lookBackTime(record), players: [players[moved(0)], players[moved(1)]] },
        ...(record.hidByHunts && { hidByHunts: true }),
        firstSeat: moved(firstSeat),
        shots: kept.map((shot) => ({ ...shot, seat: moved(shot.seat), time })),
      }),
    );
    navigate(paths.game(id));
  };

/** Whoever sends a fleet knows where it lies, so their own game against it is practice. */
export const forfeitFleet =
  (rules: Rules, layout: Layout | null): AppThunk =>
  (dispatch) => {
    if (!layout) return;
    // An attempt is known by its fleet alone, whoever sent it.
    const fleet = newSoloRecord(rules, layout, { challenge: { name: '', shots: null } });
    void dispatch(libraryApi.endpoints.forfeitAttempt.initiate(fleet, { track: false }));
  };
