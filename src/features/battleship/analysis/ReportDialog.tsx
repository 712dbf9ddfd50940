import type { ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { cellName } from '@/lib/coordinates';
import { capitalised } from '@/lib/words';
import { shipCells } from '@/rules/battleship/placement';
import type { Report, Rules } from '@/rules/battleship/types';

interface Props {
  rules: Rules;
  choices: Report[];
  onChoose: (report: Report) => void;
  onClose: () => void;
}

function describe(rules: Rules, { ship = 0, wreck }: Report): string {
  const name = capitalised(rules.ships[ship].name);
  if (!wreck) return name;
  return `${name}, ${wreck.at} to ${cellName(rules, Math.max(...shipCells(rules, ship, wreck)))}`;
}

export function ReportDialog({ rules, choices, onChoose, onClose }: Props): ReactNode {
  return (
    <Dialog title={`Which ship was ${choices[0].outcome} at ${choices[0].cell}?`} onClose={onClose}>
      {choices.map((report) => (
        <Button key={describe(rules, report)} variant="soft" onClick={() => onChoose(report)}>
          {describe(rules, report)}
        </Button>
      ))}
    </Dialog>
  );
}
