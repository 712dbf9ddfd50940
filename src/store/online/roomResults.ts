import { createSelector } from '@reduxjs/toolkit';
import type { RoundSummary } from '@/formats/api/rooms';
import type { Layout, Position, Rules } from '@/rules/battleship/types';
import { roomsApi, type RoundKey } from '@/store/api/rooms';
import { inWholeShots } from '@/store/battleship/judging';
import { createQuestion } from '@/store/engine';
import { LATEST_ONLY } from '@/store/memoise';
import { subscription, type Question } from '@/store/questions';
import type { AppThunk, RootState } from '@/store/types';
import { selectRoom, selectRoomPlace, selectRoundsOver } from './room';

// What a room's screens show beside its standings. Time travel can mount them, so they use no query hooks.

const { roomLinks, roundSummary, roundGames } = roomsApi.endpoints;

/** For as long as its argument is wanted. It is asked afresh after a lost connection. */
const roomSubscription = <Arg>(
  selectArg: (state: RootState) => Arg | null,
  initiate: (arg: Arg, options: { forceRefetch: boolean }) => AppThunk<{ unsubscribe(): void }>,
): Question =>
  subscription(
    (state) => selectArg(state) && JSON.stringify([selectArg(state), state.online.reconnecting]),
    (state) => initiate(selectArg(state)!, { forceRefetch: true }),
  );

const selectShownRoom = createSelector(
  [selectRoomPlace, (state: RootState) => selectRoom(state) !== null],
  (place, isLive) =>
    place && isLive && !place.isAtGame ? { id: place.id, isWatching: place.isWatching } : null,
);

/** The round that the address names, or else the latest to be over. */
const selectShownRound = createSelector(
  [selectShownRoom, (state: RootState) => selectRoomPlace(state)?.round ?? selectRoundsOver(state)],
  (room, round): RoundKey | null => (room && round > 0 ? { ...room, round } : null),
);

const selectInvitingRoom = (state: RootState): ReturnType<typeof selectShownRoom> =>
  selectRoom(state)?.role === 'player' ? null : selectShownRoom(state);

/** Only a round's own page lists every game: for all players to fetch that list would be traffic by their square. */
const selectOpenedRound = (state: RootState): RoundKey | null =>
  selectRoomPlace(state)?.round ? selectShownRound(state) : null;

const resultOf = <Arg, T>(
  selectArg: (state: RootState) => Arg | null,
  select: (arg: Arg) => (state: RootState) => T,
): ((state: RootState) => T | undefined) => {
  const selectSelector = createSelector([selectArg], (arg) => arg && select(arg));
  return (state) => selectSelector(state)?.(state);
};

export const selectRoomLinks = resultOf(selectInvitingRoom, roomLinks.select);
export const selectRoundSummary = resultOf(selectShownRound, roundSummary.select);
export const selectRoundGames = resultOf(selectOpenedRound, roundGames.select);

function selectSeaRules(state: RootState): Rules | null {
  const settings = selectRoom(state)?.settings;
  return settings?.game === 'battleship' ? settings.rules : null;
}

const selectHuntedFleet = (state: RootState): RoundSummary['fleet'] =>
  selectRoundSummary(state)?.data?.fleet ?? null;

const parQuestion = createQuestion({
  topic: 'roomPar',
  task: 'parOf',
  selectArgs: createSelector(
    [selectSeaRules, selectHuntedFleet],
    (rules, fleet): [Rules, Layout] | null => rules && fleet && [rules, fleet],
    LATEST_ONLY,
  ),
});

/** The Admiral's mean on the round's fleet. */
export const selectRoomPar = (state: RootState): number | null =>
  inWholeShots(parQuestion.selectValue(state));

const firstOddsQuestion = createQuestion({
  topic: 'firstOdds',
  task: 'oddsOf',
  selectArgs: createSelector(
    [(state: RootState) => selectOpenedRound(state) && selectSeaRules(state)],
    (rules): [Position] | null => rules && [{ rules, reports: [] }],
    LATEST_ONLY,
  ),
});

export const selectFirstOdds = firstOddsQuestion.selectValue;

export const RESULT_QUESTIONS = [
  roomSubscription(selectInvitingRoom, roomLinks.initiate),
  roomSubscription(selectShownRound, roundSummary.initiate),
  roomSubscription(selectOpenedRound, roundGames.initiate),
  parQuestion,
  firstOddsQuestion,
];
