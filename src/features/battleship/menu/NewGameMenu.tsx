import type { ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { Choice } from '../../../components/Choice';
import type { LocalMode } from '../../../formats/preferences';
import { enemyOf, SEATS, type Level } from '../../../rules/battleship/players';
import { rememberTeamName } from '../../../store/battleship/board';
import { gameChosen } from '../../../store/battleship/start';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { salvoSwitched, selectSettings } from '../../../store/settings';
import { RefusalAlert } from '../../shared/page/Page';
import { ModeChoice, RulesSelect, TeamNameField } from './choices';
import styles from './NewGameMenu.module.less';

const ABOUT: Record<Exclude<LocalMode, 'versus'> | Level, string> = {
  solo: 'Sink a hidden fleet in as few shots as you can.',
  hotseat: 'Take turns on this device, passing it between shots.',
  cadet: 'The Cadet hunts at random and follows up its hits.',
  captain: 'The Captain hunts on a lattice and lines up its hits.',
  admiral: 'The Admiral counts every layout that you could have.',
};

export function NewGameMenu(): ReactNode {
  const dispatch = useAppDispatch();
  const { mode, level, rules, teamNames } = useAppSelector(selectSettings);

  return (
    <Card title="New game" className={styles.menu}>
      <ModeChoice />
      <Choice
        label="Firing"
        hideLabel
        options={{ single: 'Single shots', salvo: 'Salvo' }}
        value={rules.salvo ? 'salvo' : 'single'}
        onChange={(firing) => dispatch(salvoSwitched(firing === 'salvo'))}
      />
      <p className={styles.about}>{ABOUT[mode === 'versus' ? level : mode]}</p>
      <Button
        variant="primary"
        large
        className={styles.play}
        onClick={() => dispatch(gameChosen({ mode, level, rules }))}
      >
        Play
      </Button>
      <RefusalAlert />
      <div className={styles.fields}>
        {(mode === 'hotseat' ? SEATS : ([0] as const)).map((seat) => (
          <TeamNameField
            key={seat}
            label={mode === 'hotseat' ? `Team ${seat + 1} name` : 'Team name'}
            name={teamNames[seat]}
            taken={mode === 'hotseat' ? teamNames[enemyOf(seat)] : undefined}
            onRename={(name) => dispatch(rememberTeamName(seat, name))}
          />
        ))}
      </div>
      <RulesSelect />
    </Card>
  );
}
