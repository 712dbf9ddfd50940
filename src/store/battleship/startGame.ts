import { createSelector } from '@reduxjs/toolkit';
import type { LocalMode } from '../../formats/preferences';
import { withDefaults } from '../../formats/record/record';
import type { SeatRecord } from '../../formats/record/types';
import { createRandom } from '../../lib/random';
import { fail, ok, type Result } from '../../lib/result';
import { capitalised } from '../../lib/words';
import type { Level } from '../../rules/battleship/players';
import { randomLayout } from '../../rules/battleship/randomLayout';
import type { Layout, PerSeat, Rules } from '../../rules/battleship/types';
import { askEngine } from '../askEngine';
import type { AppThunk } from '../types';
import { gameStarted, type NewGame } from './events';
import { selectBoard, selectRules } from './gameSelectors';

export interface GameChoice extends Partial<Pick<NewGame, 'practice' | 'daily' | 'challenge'>> {
  mode: LocalMode;
  rules: Rules;
  level?: Level;
  /** A given fleet: the hidden one in solo, and otherwise the first player's, to start placing from. */
  layout?: Layout;
}

/** The same kind of game again, with fresh fleets. */
export const selectRematch = createSelector(
  [selectBoard, selectRules],
  ({ mode, seats }, rules): GameChoice => ({
    mode: mode === 'online' ? 'versus' : mode,
    rules,
    level: seats[1].level,
  }),
);

const HIDDEN_FLEET_NAME = 'Enemy';

const seatPlayers =
  (
    { mode, rules, level = 'captain', layout }: GameChoice,
    signal?: AbortSignal,
  ): AppThunk<Promise<Result<PerSeat<SeatRecord>>>> =>
  async (dispatch, getState, { freshSeed }) => {
    const names = getState().settings.teamNames;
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
    const second =
      mode === 'versus'
        ? await dispatch(askEngine('placeFleet', [level, rules, freshSeed()], signal))
        : drawFleet();
    if (!second.ok) return second;
    const opponent =
      mode === 'versus'
        ? { name: capitalised(level), level, layout: second.value }
        : placing(names[1], second.value);
    return ok([placing(names[0], first.value), opponent]);
  };

/** Starts a game on this device and gives its id, unless the signal says that the player has moved on. */
export const startGame =
  (choice: GameChoice, signal?: AbortSignal): AppThunk<Promise<Result<string>>> =>
  async (dispatch, _, { freshId, freshSeed, now }) => {
    const seats = await dispatch(seatPlayers(choice, signal));
    if (signal?.aborted) return fail('cancelled', 'The game was not started.');
    if (!seats.ok) return seats;

    const { level, layout, ...facts } = choice;
    const id = freshId();
    dispatch(
      gameStarted(
        withDefaults({ id, firstSeat: 0, ...facts, seats: seats.value, seed: freshSeed(), createdAt: now() }),
      ),
    );
    return ok(id);
  };
