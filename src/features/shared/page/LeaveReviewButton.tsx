import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../components/Button';
import { useViewport } from '../../../components/useViewport';

const LABEL = 'Leave the review';

/** For the header of either game's review. */
export function LeaveReviewButton({ onClick }: { onClick: () => void }): ReactNode {
  return useViewport('wide') ? (
    <Button onClick={onClick}>{LABEL}</Button>
  ) : (
    <IconButton icon="close" label={LABEL} variant="quiet" onClick={onClick} />
  );
}
