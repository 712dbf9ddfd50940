import { readDailyDate, readFleetLink } from '@/formats/addresses';
import { newSoloRecord } from '@/formats/record/record';
import type { BattleshipRecord } from '@/formats/record/types';
import { localDate } from '@/lib/dates';
import { ok, type Result } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { dailyFleet } from '@/rules/battleship/randomLayout';
import type { Layout, Rules } from '@/rules/battleship/types';
import { libraryApi } from '@/store/api/library';
import { replacesGame } from '@/store/game/screen';
import { listenForRoute, type Route } from '@/store/routes';
import type { AppThunk, ListenerApi, RootState, StartListening } from '@/store/types';
import { dailyMissed, selectBoard } from './board';
import { startBattle, startInPlace } from './start';

// A daily puzzle or a friend's fleet can be met more than once, and only the first attempt counts.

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

async function playSharedFleet(api: ListenerApi, link: string): Promise<Result<string>> {
  const fleet = readFleetLink(link);
  return fleet.ok ? playFleet(api, fleet.value) : fleet;
}

/** Whoever sends a fleet knows where it lies, so their own game against it is practice. */
export const forfeitFleet =
  (rules: Rules, layout: Layout | null): AppThunk =>
  (dispatch) => {
    if (!layout) return;
    // An attempt is known by its fleet alone, whoever sent it.
    const fleet = newSoloRecord(rules, layout, { challenge: { name: '', shots: null } });
    void dispatch(libraryApi.endpoints.forfeitAttempt.initiate(fleet, { track: false }));
  };

const selectIsDailyUnbegun = ({ board, shots }: RootState): boolean =>
  board.daily !== undefined && !board.practice && board.resigned === null && shots.length === 0;

export function listenForAttempts(startListening: StartListening): void {
  listenForRoute(startListening, ['daily', 'fleet'], ({ name, subject, query }, api) =>
    startInPlace(api, () => (name === 'daily' ? playDaily(api, query) : playSharedFleet(api, subject))),
  );

  // A puzzle counts only if it is begun on its day, however long ago it was opened.
  startListening({
    // The action may be the first shot itself.
    predicate: (action, state, before) => selectIsDailyUnbegun(replacesGame(action) ? state : before),
    effect: (_, { dispatch, getState, extra }) => {
      const { daily, practice } = selectBoard(getState());
      if (daily && !practice && daily < localDate(extra.now())) dispatch(dailyMissed());
    },
  });
}
