import type { ReactElement } from 'react';
import { BattleDrillScreen } from '@/features/battleship/practice/BattleDrillScreen';
import { FieldDrillScreen } from '@/features/minesweeper/position/FieldDrillScreen';
import { LoadingPage } from '@/features/shared/page/Page';
import { RoundOver } from '@/features/shared/practice/Round';
import { selectRound, selectRoundDrill } from '@/store/game/practice';
import { useAppSelector } from '@/store/hooks';

/** A round may hold positions from both games, and each game draws its own. */
export default function PracticeScreen(): ReactElement {
  const round = useAppSelector(selectRound);
  const drill = useAppSelector(selectRoundDrill);
  if (!round) return <LoadingPage />;
  switch (drill?.kind) {
    case 'battleship':
      return <BattleDrillScreen round={round} drill={drill} />;
    case 'minesweeper':
      return <FieldDrillScreen round={round} drill={drill} />;
    case undefined:
      return <RoundOver round={round} />;
  }
}
