import type { ReactNode } from 'react';
import { Dialog } from '../../../components/Dialog';
import { LazyShotList } from './LazyShotList';

export default function ShotListDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Shots" onClose={onClose}>
      <LazyShotList onDone={onClose} />
    </Dialog>
  );
}
