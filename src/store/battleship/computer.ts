import type { Preferences } from '@/formats/preferences';
import type { CellName } from '@/lib/coordinates';
import { mixSeed } from '@/lib/random';
import type { Failure } from '@/lib/result';
import { LEARNED_HABITS } from '@/rules/battleship/habits';
import { OPPONENTS } from '@/rules/battleship/players';
import { volleySize } from '@/rules/battleship/standing';
import type { Position, Seat } from '@/rules/battleship/types';
import { positionOf, withHider } from '@/rules/battleship/view';
import { askEngine } from '@/store/engine';
import { inputRefused } from '@/store/game/refusal';
import { selectIsGameOpen } from '@/store/game/screen';
import type { Question } from '@/store/questions';
import type { RootState } from '@/store/types';
import { shotFired } from './events';
import { selectEnemyHider } from './hiders';
import { selectGame, selectSeatToMove, selectTurnId } from './selectors';

export const PACE_MS: Record<Preferences['pace'], number> = { instant: 0, brisk: 650, countdown: 3000 };

const RETRY_MS = 3000;

export function selectComputerToMove(state: RootState): Seat | null {
  const seat = state.board.mode === 'versus' ? selectSeatToMove(state) : null;
  return seat !== null && state.board.seats[seat].level ? seat : null;
}

export function learns({ board }: RootState, seat: Seat): boolean {
  const { hunts, looksFirst } = OPPONENTS[board.seats[seat].level!];
  return hunts === 'byOdds' || LEARNED_HABITS.some((habit) => habit === looksFirst);
}

/** All that the computer is given: what it has been told, and the finished games that it has learned from. */
function selectComputerPosition(state: RootState, seat: Seat): Position {
  const position = positionOf(selectGame(state), seat);
  return learns(state, seat) ? withHider(position, selectEnemyHider(state, seat)!) : position;
}

export const computerQuestion: Question = {
  selectKey(state) {
    const seat = selectIsGameOpen(state) ? selectComputerToMove(state) : null;
    const isReady = seat !== null && (!learns(state, seat) || selectEnemyHider(state, seat));
    return isReady ? JSON.stringify(selectTurnId(state)) : null;
  },
  async ask(api) {
    const state = api.getState();
    const seat = selectComputerToMove(state)!;
    const [game, turnId] = [selectGame(state), selectTurnId(state)];
    const { seats, seed } = state.board;
    const think = (): Promise<CellName[] | Failure> =>
      askEngine(
        api,
        'chooseTargets',
        seats[seat].level!,
        selectComputerPosition(state, seat),
        volleySize(game, seat),
        mixSeed(seed, turnId.turn),
      );

    let [cells] = await Promise.all([think(), api.delay(PACE_MS[state.settings.pace])]);
    while (!Array.isArray(cells)) {
      api.dispatch(inputRefused({ code: 'computer-unreachable' }));
      await api.delay(RETRY_MS);
      cells = await think();
    }
    api.dispatch(shotFired({ seat, cells, time: api.extra.now(), occasion: turnId }));
  },
};
