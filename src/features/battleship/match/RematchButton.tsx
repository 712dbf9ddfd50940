import { useCallback, type ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { ok } from '../../../lib/result';
import type { ServerApi } from '../../../services/api/createServerApi';
import { navigate } from '../../../services/navigate';
import { useAppSelector } from '../../../store/hooks';
import { selectIsRematchOffered } from '../../../store/online/onlineSelectors';
import { ServerProblem } from '../../account/ServerProblem';
import { useServerAction, useServerQuery } from '../../account/useServer';

/** For the finished match in the store. `otherwise` is for a replay that was not played in this browser. */
export function RematchButton({ otherwise }: { otherwise: ReactNode }): ReactNode {
  const id = useAppSelector((state) => state.board.id) ?? '';
  const offered = useAppSelector(selectIsRematchOffered);
  const { run, problem } = useServerAction();
  const [seated] = useServerQuery(
    useCallback(({ matches }: ServerApi) => ok(matches.notes().some((note) => note.id === id)), [id]),
  );
  if (!seated) return null;
  if (!seated.ok || !seated.value) return otherwise;
  return (
    <>
      <Button
        variant={offered ? 'primary' : 'outlined'}
        onClick={() =>
          run(
            ({ matches }) => matches.rematch(id),
            (next) => navigate(`/match/${next}`),
          )
        }
      >
        Rematch
      </Button>
      <ServerProblem problem={problem} />
    </>
  );
}
