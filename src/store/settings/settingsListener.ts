import type { StartListening } from '../types';
import { selectSettings, settingsChanged } from './settingsSlice';

export const SETTINGS_KEY = 'settings';

export function listenForSettings(startListening: StartListening): void {
  startListening({
    actionCreator: settingsChanged,
    effect: (_, { getState, extra }) => extra.localValues.write(SETTINGS_KEY, selectSettings(getState())),
  });
}
