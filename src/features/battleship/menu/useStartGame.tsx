import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Alert } from '../../../components/Alert';
import { startGame, type GameChoice } from '../../../store/battleship/startGame';
import { useAppDispatch } from '../../../store/hooks';
import { navigate } from '../../shared/routing/route';

interface Starter {
  start: (choice: GameChoice) => Promise<void>;
  /** An alert to render, if the game could not start. */
  problem: ReactNode;
}

/** Starts a game from a button, and goes to it. */
export function useStartGame(): Starter {
  const dispatch = useAppDispatch();
  const [message, setMessage] = useState<string | null>(null);
  const pending = useRef<AbortController>(null);
  useEffect(() => () => pending.current?.abort(), []);

  async function start(choice: GameChoice): Promise<void> {
    pending.current?.abort();
    pending.current = new AbortController();
    const started = await dispatch(startGame(choice, pending.current.signal));
    if (started.ok) navigate(`/game/${started.value}`);
    else if (started.error.code !== 'cancelled') setMessage(started.error.message);
  }

  return { start, problem: message && <Alert>{message}</Alert> };
}
