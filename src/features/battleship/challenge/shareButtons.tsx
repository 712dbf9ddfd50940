import { useState, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { onDemand } from '@/components/onDemand';
import { ShareButton } from '@/features/shared/share/ShareButton';
import type { Layout, Rules } from '@/rules/battleship/types';
import { forfeitFleet } from '@/store/battleship/restart';
import { selectViewer } from '@/store/battleship/view';
import { useAppDispatch, useAppSelector } from '@/store/hooks';

const WaysToShare = onDemand(
  async () => (await import(/* webpackChunkName: "share" */ './WaysToShare')).WaysToShare,
);
const FleetLink = onDemand(
  async () => (await import(/* webpackChunkName: "share" */ './FleetLink')).FleetLink,
);

export const BattleShareButton = ({ labelled }: { labelled?: boolean }): ReactNode => (
  <ShareButton labelled={labelled}>
    <WaysToShare />
  </ShareButton>
);

/** "Play this fleet", for the fleet that the player is placing. */
export function SendFleetButton(fleet: { rules: Rules; layout: Layout }): ReactNode {
  const name = useAppSelector((state) => state.board.seats[selectViewer(state) ?? 0].name);
  const dispatch = useAppDispatch();
  const [open, setOpen] = useState(false);

  function show(): void {
    dispatch(forfeitFleet(fleet.rules, fleet.layout));
    setOpen(true);
  }
  return (
    <>
      <Button aria-haspopup="dialog" onClick={show}>
        Challenge a friend
      </Button>
      {open && (
        <Dialog title="Play this fleet" onClose={() => setOpen(false)}>
          <FleetLink {...fleet} challenge={{ name, shots: null }} />
        </Dialog>
      )}
    </>
  );
}
