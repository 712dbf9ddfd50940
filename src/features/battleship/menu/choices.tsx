import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/Button';
import { Choice } from '@/components/Choice';
import { Dialog } from '@/components/Dialog';
import { Icon } from '@/components/Icon';
import { Switch } from '@/components/Switch';
import { useSay } from '@/components/Words';
import { hrefOf } from '@/features/shared/routing/routing';
import { enemyOf, LEVELS, SEATS, type Level } from '@/rules/battleship/players';
import { baseOf, CLASSIC, RUSSIAN } from '@/rules/battleship/presets';
import type { Announce, Rules } from '@/rules/battleship/types';
import { rememberTeamName } from '@/store/battleship/board';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import {
  rulesKept,
  salvoSwitched,
  selectOwnRules,
  selectSettings,
  settingsChanged,
  shootAgainSwitched,
} from '@/store/settings';
import styles from './choices.module.less';
import { Briefing } from './HowToPlay';
import { TeamNameField } from './TeamNameField';

export function LevelChoice(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { level } = useAppSelector(selectSettings);
  return (
    <Choice<Level>
      label={say('setUp.level')}
      hideLabel
      options={Object.fromEntries(
        LEVELS.map((each) => [
          each,
          <>
            <Icon name={each} /> {say(`level.${each}`)}
          </>,
        ]),
      )}
      value={level}
      onChange={(chosen) => dispatch(settingsChanged({ level: chosen }))}
      note={say(`setUp.about.${level}`)}
    />
  );
}

export function ModeChoice(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const settings = useAppSelector(selectSettings);
  return (
    <>
      <Choice
        label={say('setUp.mode')}
        hideLabel
        options={{ solo: say('setUp.solo'), versus: say('setUp.versus'), hotseat: say('setUp.hotseat') }}
        value={settings.mode}
        onChange={(mode) => dispatch(settingsChanged({ mode }))}
      />
      {settings.mode === 'versus' && <LevelChoice />}
    </>
  );
}

/** Many people learned the game this way. It cannot go with salvo, so it turns that off. */
export function ShootAgainSwitch(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { rules } = useAppSelector(selectSettings);
  return (
    <Switch
      label={say('rulesEditor.shootAgain')}
      checked={rules.shootAgain}
      onChange={(shootAgain) => dispatch(shootAgainSwitched(shootAgain))}
    />
  );
}

/** The rules for the next game: a preset or whatever the editor left, and how they are fired. The editor leads back to `form`. */
export function RulesSelect({ form }: { form?: 'match' | 'room' }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { rules } = useAppSelector(selectSettings);
  const own = useAppSelector(selectOwnRules);
  const { salvo } = rules;
  const choices: Record<string, Rules> = {
    classic: { ...CLASSIC, salvo },
    russian: { ...RUSSIAN, salvo },
    ...(own && { custom: own }),
  };
  return (
    <>
      <div className={styles.rules}>
        <label>
          {say('setUp.rules')}
          <select value={baseOf(rules)} onChange={({ target }) => dispatch(rulesKept(choices[target.value]))}>
            <option value="classic">{say('preset.classic')}</option>
            <option value="russian">{say('preset.russian')}</option>
            {own && <option value="custom">{say('setUp.custom')}</option>}
          </select>
        </label>
        <ButtonLink href={hrefOf(paths.rules(form))}>{say('setUp.editRules')}</ButtonLink>
      </div>
      <Choice
        label={say('setUp.firing')}
        hideLabel
        options={{ single: say('setUp.single'), salvo: say('preset.salvo') }}
        value={salvo ? 'salvo' : 'single'}
        onChange={(firing) => dispatch(salvoSwitched(firing === 'salvo'))}
        note={say('setUp.aboutSalvo')}
      />
      <ShootAgainSwitch />
    </>
  );
}

export function AnnounceChoice({
  value,
  onChange,
}: {
  value: Announce;
  onChange: (announce: Announce) => void;
}): ReactNode {
  const say = useSay();
  return (
    <Choice
      label={say('setUp.announce')}
      options={{
        outline: say('setUp.announce.outline'),
        name: say('setUp.announce.name'),
        hits: say('setUp.announce.hits'),
      }}
      value={value}
      onChange={onChange}
      note={say(`setUp.about.${value}`)}
    />
  );
}

/** The rules and names that the next game starts with, whoever plays it. */
export function SetUp({ onClose }: { onClose: () => void }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { teamNames } = useAppSelector(selectSettings);
  return (
    <Dialog title={say('setUp.title')} onClose={onClose}>
      <RulesSelect />
      <Briefing />
      {SEATS.map((seat) => (
        <TeamNameField
          key={seat}
          label={say(seat === 0 ? 'setUp.teamName' : 'setUp.secondTeamName')}
          name={teamNames[seat]}
          taken={teamNames[enemyOf(seat)]}
          onRename={(name) => dispatch(rememberTeamName(seat, name))}
        />
      ))}
      <Button variant="primary" onClick={onClose}>
        {say('setUp.done')}
      </Button>
    </Dialog>
  );
}
