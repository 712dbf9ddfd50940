import type { ReactNode } from 'react';
import { Dialog } from '../../../components/Dialog';
import type { Layout, Rules } from '../../../rules/battleship/types';
import { selectViewer } from '../../../store/battleship/viewSelectors';
import { useAppSelector } from '../../../store/hooks';
import { FleetLink } from './FleetLink';

interface Props {
  rules: Rules;
  layout: Layout;
  onClose: () => void;
}

/** "Play this fleet", for the fleet that the player is placing. */
export default function SendFleetDialog({ rules, layout, onClose }: Props): ReactNode {
  const name = useAppSelector((state) => state.board.seats[selectViewer(state) ?? 0].name);
  return (
    <Dialog title="Play this fleet" onClose={onClose}>
      <FleetLink rules={rules} layout={layout} challenge={{ name, shots: null }} />
    </Dialog>
  );
}
