import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../../components/Button';
import { lazyPart } from '../../../components/lazyPart';
import { useViewport } from '../../../components/useViewport';
import { selectIsFinished, selectIsFromLink } from '../../../store/game/record';
import { useAppSelector } from '../../../store/hooks';
import type { RootState } from '../../../store/types';

const ShareDialog = lazyPart(() => import('./ShareDialog'));

const selectHasScoreToShow = ({ board }: RootState): boolean => Boolean(board.daily ?? board.challenge);

/** Appears when the game in the store ends. It opens by itself where there are scores to see. */
export function ShareButton(): ReactNode {
  const finished = useAppSelector(selectIsFinished);
  const hasScoreToShow = useAppSelector(selectHasScoreToShow);
  const isAnswer = useAppSelector((state) => selectIsFromLink(state) && Boolean(state.board.challenge));
  const [open, setOpen] = useState(isAnswer || (!finished && hasScoreToShow));
  const wide = useViewport('wide');
  if (!finished) return null;

  const opener = { 'aria-haspopup': 'dialog', onClick: () => setOpen(true) } as const;
  return (
    <>
      {wide ? (
        <Button {...opener}>Share</Button>
      ) : (
        <IconButton icon="share" label="Share" variant="quiet" {...opener} />
      )}
      {open && <ShareDialog onClose={() => setOpen(false)} />}
    </>
  );
}
