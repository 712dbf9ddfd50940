// Flag mode changes what a tap does, so a game must come back with the switch as it was left: after Undo restart,
// after a reload, and whatever another tab has played since.
import * as z from 'zod/mini';
import { localValue } from '@/services/localValues';
import { settingsChanged } from '@/store/settings';
import type { ListenerApi, RootState, StartListening } from '@/store/types';

/** The ids of the games that have it on, the latest first. */
const gamesInFlagMode = localValue('flagMode', z.array(z.string()));
const MOST_GAMES = 100;

const selectFlagMode = (state: RootState): boolean => state.settings.minesweeper.flagMode;

function keep({ getState, extra: { localValues } }: ListenerApi): void {
  const gameId = getState().minefield?.id;
  if (!gameId) return;
  const others = (gamesInFlagMode.read(localValues) ?? []).filter((id) => id !== gameId);
  const games = selectFlagMode(getState()) ? [gameId, ...others] : others;
  gamesInFlagMode.write(localValues, games.slice(0, MOST_GAMES));
}

function restore(api: ListenerApi): void {
  const { minefield, settings } = api.getState();
  if (!minefield) return;
  const wasOn = settings.minesweeper.flagMode;
  // Storage with no list has only the switch, which was left on for a game under way.
  const flagMode =
    gamesInFlagMode.read(api.extra.localValues)?.includes(minefield.id) ??
    (wasOn && minefield.moves.length > 0);
  if (flagMode !== wasOn)
    api.dispatch(settingsChanged({ minesweeper: { ...settings.minesweeper, flagMode } }));
  else if (flagMode) keep(api);
}

export function listenForFlagMode(startListening: StartListening): void {
  startListening({
    predicate: (_, state, before) => selectFlagMode(state) !== selectFlagMode(before),
    effect: (_, api) => keep(api),
  });
  startListening({
    predicate: (_, state, before) => state.minefield?.id !== before.minefield?.id,
    effect: (_, api) => restore(api),
  });
}
