import type { ReactNode } from 'react';
import { Choice } from '../../../components/Choice';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { selectSettings, settingsChanged } from '../../../store/settings';

export function ModeChoice(): ReactNode {
  const dispatch = useAppDispatch();
  const settings = useAppSelector(selectSettings);
  return (
    <>
      <Choice
        label="Who plays"
        hideLabel
        options={{ solo: 'Solo', versus: 'Computer', hotseat: 'Two players' }}
        value={settings.mode}
        onChange={(mode) => dispatch(settingsChanged({ mode }))}
      />
      {settings.mode === 'versus' && (
        <Choice
          label="Level"
          hideLabel
          options={{ cadet: 'Cadet', captain: 'Captain', admiral: 'Admiral' }}
          value={settings.level}
          onChange={(level) => dispatch(settingsChanged({ level }))}
        />
      )}
    </>
  );
}
