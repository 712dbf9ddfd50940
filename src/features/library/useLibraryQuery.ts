import { useEffect, useState } from 'react';
import type { Result } from '../../lib/result';
import type { Library, ListedGame, PageLibrary } from '../../services/library/types';
import { watchLibrary, withLibrary } from '../../store/api/library';
import { useAppDispatch } from '../../store/hooks';

/** An import makes thousands of changes, which need not each be drawn. */
const REFRESH_DELAY_MS = 60;

/** The answer to a query, kept current as any tab changes the library. `null` until it first arrives. */
export function useLibraryQuery<T>(query: (library: PageLibrary) => Promise<Result<T>>): Result<T> | null {
  const dispatch = useAppDispatch();
  const [answer, setAnswer] = useState<Result<T> | null>(null);

  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function ask(): Promise<void> {
      timer = undefined;
      const latest = await dispatch(withLibrary(query));
      if (wanted) setAnswer(latest);
    }
    const unwatch = dispatch(watchLibrary(() => (timer ??= setTimeout(ask, REFRESH_DELAY_MS))));
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
      unwatch();
    };
  }, [dispatch, query]);

  return answer;
}

const listAll = (library: Library): Promise<Result<ListedGame[]>> => library.listAll();

export const useAllGames = (): Result<ListedGame[]> | null => useLibraryQuery(listAll);
