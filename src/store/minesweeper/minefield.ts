import { createAction, createSlice, original, type Draft, type PayloadAction } from '@reduxjs/toolkit';
import type { MinesweeperRecord } from '../../formats/record/types';
import { createRandom } from '../../lib/random';
import { layoutFor } from '../../rules/minesweeper/history';
import { resolveMove } from '../../rules/minesweeper/move';
import type { Layout, Move } from '../../rules/minesweeper/types';
import { replacesGame } from '../game/events';
import { cachedIndex } from './cachedIndex';

/** The game as it is saved, or `null` while the store holds no game of Minesweeper. */
type Minefield = MinesweeperRecord | null;

export const gameStarted = createAction<MinesweeperRecord>('minesweeper/gameStarted');

/** A whole game in one action. Its history has been checked already. */
export const gameOpened = createAction<MinesweeperRecord>('minesweeper/gameOpened');

/** A legal move in a game whose mines only the server knows. It counts once the server reports it. */
export const moveRequested = createAction<Pick<Move, 'action' | 'cell'>>('minesweeper/moveRequested');

/** The game with the move added, or `undefined` if the move is illegal. */
function withMove(game: MinesweeperRecord, move: Move): MinesweeperRecord | undefined {
  const resolved = resolveMove(cachedIndex(game), move);
  return resolved.ok ? { ...game, moves: [...game.moves, resolved.value.move] } : undefined;
}

/** Walking a long history through an Immer draft is slow, so these reducers read the plain game and return a new one. */
const onGame =
  <Payload>(reduce: (game: MinesweeperRecord, payload: Payload) => MinesweeperRecord | undefined) =>
  (draft: Minefield, { payload }: PayloadAction<Payload>): Minefield =>
    draft && (reduce(original(draft as Draft<MinesweeperRecord>), payload) ?? draft);

export const minefieldSlice = createSlice({
  name: 'minefield',
  initialState: null as Minefield,
  reducers: {
    /** Only what was done where. The seed lays the mines, if this turns out to be the first opening. */
    movePlayed: onGame<Move & { seed: number }>((game, { seed, ...move }) => {
      const layout = game.dealer === 'random' && layoutFor(cachedIndex(game), move, createRandom(seed));
      return withMove(layout ? { ...game, layout } : game, move);
    }),
    /** The worker has made a board that needs no guess from this first opening. */
    boardDealt: onGame<{ gameId: string; layout: Layout; move: Move }>((game, { gameId, layout, move }) =>
      game.id === gameId && !game.layout ? withMove({ ...game, layout }, move) : undefined,
    ),
    moveReported: onGame<{ gameId: string; after: number; move: Move }>((game, { gameId, after, move }) =>
      game.id === gameId && game.moves.length === after ? withMove(game, move) : undefined,
    ),
    hintTaken: onGame<void>((game) => ({ ...game, hinted: true })),
  },
  extraReducers: (builder) => {
    builder.addMatcher(replacesGame, (_, action) =>
      gameStarted.match(action) || gameOpened.match(action) ? action.payload : null,
    );
  },
});

export const { movePlayed, boardDealt, moveReported, hintTaken } = minefieldSlice.actions;
