import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { readPreferences, type Preferences } from '../formats/preferences';
import type { StartListening } from './types';

export const settingsSlice = createSlice({
  name: 'settings',
  initialState: readPreferences(null),
  reducers: {
    settingsChanged: (settings, { payload }: PayloadAction<Partial<Preferences>>) => {
      Object.assign(settings, payload);
    },
  },
});

export const { settingsChanged } = settingsSlice.actions;
export const selectSettings = settingsSlice.selectSlice;

export const SETTINGS_KEY = 'settings';

export function listenForSettings(startListening: StartListening): void {
  startListening({
    actionCreator: settingsChanged,
    effect: (_, { getState, extra }) => extra.localValues.write(SETTINGS_KEY, selectSettings(getState())),
  });
}
