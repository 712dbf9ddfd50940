import type { ReactNode } from 'react';
import { Button } from '../../components/Button';
import { useAppDispatch } from '../../store/hooks';
import { scrubbed } from '../../store/replay/replaySlice';

export function BackToLive(): ReactNode {
  const dispatch = useAppDispatch();
  return (
    <Button variant="primary" onClick={() => dispatch(scrubbed(null))}>
      Back to live
    </Button>
  );
}
