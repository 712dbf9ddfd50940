import { useEffect, useMemo, type ReactNode } from 'react';
import { parseLink, type Link } from '../../../formats/link/link';
import { summarise } from '../../../formats/record/summarise';
import { fail, type Result } from '../../../lib/result';
import { openLink } from '../../../store/game/openLink';
import { selectIsFromLink } from '../../../store/game/record';
import { selectGameId } from '../../../store/game/timeline';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { LoadingPage } from '../page/LoadingPage';
import { ProblemPage } from '../page/ProblemPage';

function parseReplayLink(code: string): Result<Link> {
  const link = parseLink(code);
  const isUnfinished = link.ok && summarise(link.value.checked).status === 'playing';
  return isUnfinished ? fail('not-a-replay', 'This link does not hold a finished game.') : link;
}

/** Puts the replay from a link in the store, and then shows its children. Nothing saved is touched. */
export default function LinkedGame({ code, children }: { code: string; children: ReactNode }): ReactNode {
  const dispatch = useAppDispatch();
  const link = useMemo(() => parseReplayLink(code), [code]);
  const shownId = useAppSelector((state) => selectIsFromLink(state) && selectGameId(state));

  // Not a layout effect: the screen that this one replaces rewinds the cursor as it leaves, and must go first.
  useEffect(() => {
    if (link.ok) dispatch(openLink(link.value));
  }, [dispatch, link]);

  if (!link.ok) return <ProblemPage title="This link cannot be opened" message={link.error.message} />;
  return shownId === link.value.checked.record.id ? children : <LoadingPage />;
}
