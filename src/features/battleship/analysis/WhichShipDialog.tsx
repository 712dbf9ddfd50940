import type { ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { useSay } from '@/components/Words';
import { cellName } from '@/lib/coordinates';
import { shipCells } from '@/rules/battleship/placement';
import type { Report, Rules } from '@/rules/battleship/types';
import { shipName } from '@/words/names';
import type { Say } from '@/words/words';

interface Props {
  rules: Rules;
  choices: Report[];
  onChoose: (report: Report) => void;
  onClose: () => void;
}

function describeShip(say: Say, rules: Rules, { ship = 0, wreck }: Report): string {
  const name = shipName(say, rules.ships[ship].name, 'heading');
  if (!wreck) return name;
  const lastCell = cellName(rules, Math.max(...shipCells(rules, ship, wreck)));
  return say('analysis.wreck', { ship: name, firstCell: wreck.at, lastCell });
}

/** For a mark that could mean several ships, or one ship in several places. */
export function WhichShipDialog({ rules, choices, onChoose, onClose }: Props): ReactNode {
  const say = useSay();
  return (
    <Dialog
      title={say('analysis.whichShip', { outcome: choices[0].outcome, cell: choices[0].cell })}
      onClose={onClose}
    >
      {choices.map((report) => (
        <Button key={describeShip(say, rules, report)} variant="soft" onClick={() => onChoose(report)}>
          {describeShip(say, rules, report)}
        </Button>
      ))}
    </Dialog>
  );
}
