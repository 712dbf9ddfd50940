import type { ReactNode } from 'react';
import { Card } from '../../../components/Card';
import { Stats } from '../../../components/Stats';
import { totalLives } from '../../../rules/battleship/ships';
import { useAppSelector } from '../../../store/hooks';
import { selectSettings } from '../../../store/settings';
import { FleetList } from '../board/FleetList';
import { Legend } from './Legend';

/** What the chosen rules put on the water, and how to read the board. */
export default function Briefing(): ReactNode {
  const { width, height, ships } = useAppSelector(selectSettings).rules;
  return (
    <Card title="Your briefing">
      <Stats
        figures={{
          board: `${width}×${height}`,
          ships: ships.length,
          'lives, one a ship cell': totalLives(ships),
        }}
      />
      <FleetList label="Ships" ships={ships} named sized />
      <Legend />
    </Card>
  );
}
