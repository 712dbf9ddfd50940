import type { ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { enemyOf, SEATS } from '@/rules/battleship/players';
import { rememberTeamName } from '@/store/battleship/board';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectSettings } from '@/store/settings';
import { RulesSelect, TeamNameField } from './choices';
import { Briefing } from './HowToPlay';

const NAME_LABELS = ['Team name', 'Second team, for two players'];

/** The rules and names that the next game starts with, whoever plays it. */
export function SetUp({ onClose }: { onClose: () => void }): ReactNode {
  const dispatch = useAppDispatch();
  const { teamNames } = useAppSelector(selectSettings);
  return (
    <Dialog title="Rules and names" onClose={onClose}>
      <RulesSelect />
      <Briefing />
      {SEATS.map((seat) => (
        <TeamNameField
          key={seat}
          label={NAME_LABELS[seat]}
          name={teamNames[seat]}
          taken={teamNames[enemyOf(seat)]}
          onRename={(name) => dispatch(rememberTeamName(seat, name))}
        />
      ))}
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
