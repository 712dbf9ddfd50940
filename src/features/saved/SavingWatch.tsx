import { useEffect, type ReactNode } from 'react';
import { useAppDispatch } from '../../store/hooks';
import { followSavedGame } from '../../store/library/catchUp';
import { SavingNotice } from './SavingNotice';

/** While a game is on screen, keeps it current with other tabs, and says when it is not being saved. */
export default function SavingWatch(): ReactNode {
  const dispatch = useAppDispatch();
  useEffect(() => dispatch(followSavedGame()), [dispatch]);
  return <SavingNotice />;
}
