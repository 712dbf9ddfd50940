import { selectSettings, settingsChanged } from './settings';
import type { StartListening } from './types';

export const SETTINGS_KEY = 'settings';

export function listenForSettings(startListening: StartListening): void {
  startListening({
    actionCreator: settingsChanged,
    effect: (_, { getState, extra }) => extra.localValues.write(SETTINGS_KEY, selectSettings(getState())),
  });
}
