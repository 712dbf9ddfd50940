import { useAppDispatch } from '../../store/hooks';
import { playAgain } from '../../store/minesweeper/startGame';
import type { AppThunk } from '../../store/types';
import { navigate } from '../shared/routing/route';

interface Starter {
  /** Runs a thunk that starts a game, and goes to that game. */
  start: (thunk: AppThunk<string>) => void;
  /** Another game like the one in the store. Back then skips the game that was left. */
  again: () => void;
}

export function useNewGame(): Starter {
  const dispatch = useAppDispatch();
  return {
    start: (thunk) => navigate(`/game/${dispatch(thunk)}`),
    again: () => navigate(`/game/${dispatch(playAgain())}`, { replace: true }),
  };
}
