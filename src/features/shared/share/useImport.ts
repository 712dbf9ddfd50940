import type { Problem } from '../../../lib/result';
import { navigate } from '../../../services/navigate';
import { libraryApi } from '../../../store/api/library';
import { useAppDispatch } from '../../../store/hooks';
import { paths } from '../../../store/routes';

/**
 * Imports files from a screen other than Games. One game then opens. Anything more goes to Games, which says
 * what became of each. A single file that is refused goes nowhere, and gives its problem.
 */
export function useImport(): (files: File[]) => Promise<Problem | undefined> {
  const dispatch = useAppDispatch();
  return async (files) => {
    const { data, error } = await dispatch(
      libraryApi.endpoints.importGames.initiate(files, { track: false }),
    );
    if (!data) return error as Problem;
    const { adoptions, unstarted, refusals, warnings } = data;
    const isOneGame = adoptions.length === 1 && [unstarted, refusals, warnings].flat().length === 0;
    navigate(isOneGame ? paths.game(adoptions[0].id) : paths.games());
  };
}
