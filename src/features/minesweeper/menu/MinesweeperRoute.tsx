import { useEffect, useMemo, type ReactNode } from 'react';
import { useAppDispatch } from '../../../store/hooks';
import { startMinefield } from '../../../store/minesweeper/startGame';
import { LoadingPage } from '../../shared/page/LoadingPage';
import { navigate, useSearch } from '../../shared/routing/route';
import { readAddress } from '../addresses';
import { MenuScreen } from './MenuScreen';

/** The menu or, given a size, a new game, whose own route then replaces this one so that a reload resumes. */
export default function MinesweeperRoute(): ReactNode {
  const dispatch = useAppDispatch();
  const search = useSearch();
  const choice = useMemo(() => readAddress(search), [search]);

  useEffect(() => {
    if (!choice?.ok) return;
    const { rules, dealer } = choice.value;
    navigate(`/game/${dispatch(startMinefield(rules, dealer))}`, { replace: true });
  }, [choice, dispatch]);

  return choice?.ok ? <LoadingPage /> : <MenuScreen key={search} problem={choice?.error.message} />;
}
