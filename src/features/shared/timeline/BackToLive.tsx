import type { ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { scrubbed } from '../../../store/game/replay';
import { useAppDispatch } from '../../../store/hooks';

export function BackToLive(): ReactNode {
  const dispatch = useAppDispatch();
  return (
    <Button variant="primary" onClick={() => dispatch(scrubbed(null))}>
      Back to live
    </Button>
  );
}
