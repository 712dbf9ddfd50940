import { useAppDispatch, useAppSelector } from '../../store/hooks';
import { selectField } from '../../store/minesweeper/gameSelectors';
import { startMinefield } from '../../store/minesweeper/startGame';
import type { AppThunk } from '../../store/types';
import { navigate } from '../page/route';

interface Starter {
  /** Runs a thunk that starts a game, and goes to that game. */
  start: (thunk: AppThunk<string>) => void;
  /** Fresh mines on a field like the one in the store. Back then skips the game that was left. */
  again: () => void;
}

export function useNewGame(): Starter {
  const dispatch = useAppDispatch();
  const rules = useAppSelector((state) => selectField(state).rules);
  const dealer = useAppSelector((state) =>
    selectField(state).dealer === 'no-guess' ? 'no-guess' : 'random',
  );
  return {
    start: (thunk) => navigate(`/game/${dispatch(thunk)}`),
    again: () => navigate(`/game/${dispatch(startMinefield(rules, dealer))}`, { replace: true }),
  };
}
