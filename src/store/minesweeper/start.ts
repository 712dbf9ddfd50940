import { readFieldQuery } from '@/formats/addresses';
import { newRecord } from '@/formats/record/record';
import { cellNamed } from '@/lib/coordinates';
import { latestTime } from '@/rules/minesweeper/standing';
import type { Dealer, FieldGame, FieldRules } from '@/rules/minesweeper/types';
import { askEngine, type EngineQuestion } from '@/store/engine';
import { listenForRoute, paths } from '@/store/routes';
import type { AppThunk, StartListening } from '@/store/types';
import { inEnglish } from '@/words/inEnglish';
import { boardDealt, minefieldStarted } from './events';
import { dealFailed } from './hints';

/** Starts a game and goes to it. */
export const startFieldGame =
  (game: Omit<FieldGame, 'startedAt'>, practice: boolean, replace = false): AppThunk =>
  (dispatch, _, { freshId, navigate, now }) => {
    const id = freshId();
    dispatch(
      minefieldStarted(
        newRecord({ id, createdAt: now(), kind: 'minesweeper', practice, startedAt: null, ...game }),
      ),
    );
    navigate(paths.game(id), { replace });
  };

export const startMinefield = (rules: FieldRules, dealer: Dealer): AppThunk =>
  startFieldGame({ rules, dealer, layout: null, moves: [] }, false);

export const dealQuestion: EngineQuestion = {
  selectKey: (state) => state.assist.dealing,
  async ask(api) {
    const { minefield, assist } = api.getState();
    if (!minefield || !assist.dealing) return;
    const [{ id: gameId, rules }, cell] = [minefield, assist.dealing];
    const layout = await askEngine(
      api,
      'noGuessLayout',
      rules,
      cellNamed(rules, cell),
      api.extra.freshSeed(),
    );
    if (!layout.ok) return api.dispatch(dealFailed(inEnglish(layout.error)));
    const time = Math.max(api.extra.now(), latestTime(minefield));
    api.dispatch(boardDealt({ gameId, layout: layout.value, move: { action: 'open', cell, time } }));
  },
};

/** An address with a size starts a game, whose own route replaces it so that a reload resumes. */
export function listenForNewMinefields(startListening: StartListening): void {
  listenForRoute(startListening, ['minesweeper'], ({ query }, { dispatch }) => {
    const setup = readFieldQuery(query);
    if (setup?.ok) dispatch(startFieldGame({ ...setup.value, layout: null, moves: [] }, false, true));
  });
}
