import type { ReactNode } from 'react';
import { Choice } from '../../../components/Choice';
import { Switch } from '../../../components/Switch';
import type { Preferences } from '../../../formats/preferences';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { selectSettings, settingsChanged } from '../../../store/settings';

export function Settings(): ReactNode {
  const settings = useAppSelector(selectSettings);
  const dispatch = useAppDispatch();
  const change = (changes: Partial<Preferences>): void => void dispatch(settingsChanged(changes));

  return (
    <>
      <Switch
        label="Tap to aim, tap again to fire"
        checked={settings.aimFirst}
        onChange={(aimFirst) => change({ aimFirst })}
      />
      <Switch label="Sounds" checked={settings.sound} onChange={(sound) => change({ sound })} />
      <Choice
        label="The computer’s pace"
        options={{ instant: 'Instant', brisk: 'Brisk', countdown: 'Countdown' }}
        value={settings.pace}
        onChange={(pace) => change({ pace })}
      />
      <Choice
        label="Theme"
        options={{ system: 'System', light: 'Light', dark: 'Dark' }}
        value={settings.theme}
        onChange={(theme) => change({ theme })}
      />
    </>
  );
}
