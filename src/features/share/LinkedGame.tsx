import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { parseLink, type Link } from '../../formats/link/link';
import { summarise } from '../../formats/record/summarise';
import { fail, type Result } from '../../lib/result';
import { useAppDispatch, useAppSelector } from '../../store/hooks';
import { openRecord } from '../../store/library/libraryThunks';
import { linkOpened } from '../../store/library/savingSlice';
import { scrubbed } from '../../store/replay/replaySlice';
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
  const linkedId = useAppSelector((state) => state.saving.linkedId);

  useLayoutEffect(() => {
    if (!link.ok) return;
    const { checked, step } = link.value;
    dispatch(linkOpened({ id: checked.record.id }));
    dispatch(openRecord(checked));
    if (step !== null) dispatch(scrubbed(step));
  }, [dispatch, link]);

  if (!link.ok) return <ProblemPage title="This link cannot be opened" message={link.error.message} />;
  return linkedId === link.value.checked.record.id ? children : <LoadingPage />;
}
