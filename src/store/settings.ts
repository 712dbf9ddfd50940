import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { readPreferences, type Preferences } from '../formats/preferences';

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
