import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import { readPreferences, type Preferences } from '@/formats/preferences';
import { isCustom, withSalvo } from '@/rules/battleship/presets';
import type { Rules } from '@/rules/battleship/types';
import type { RootState, StartListening } from './types';

export const settingsSlice = createSlice({
  name: 'settings',
  initialState: readPreferences(null),
  reducers: {
    settingsChanged: (settings, { payload }: PayloadAction<Partial<Preferences>>) => {
      Object.assign(settings, payload);
    },
    /** Salvo with another shot after a hit is taken as salvo, with that shot paused. */
    rulesKept(settings, { payload: rules }: PayloadAction<Rules>) {
      const ownRules = isCustom(settings.rules) ? settings.rules : settings.ownRules;
      const shootAgainPaused = rules.salvo && rules.shootAgain;
      Object.assign(settings, {
        rules: rules.salvo ? withSalvo(rules, true) : rules,
        ownRules,
        shootAgainPaused,
      });
    },
    salvoSwitched(settings, { payload: salvo }: PayloadAction<boolean>) {
      if (salvo === settings.rules.salvo) return;
      const rules = withSalvo(settings.rules, salvo, settings.shootAgainPaused);
      Object.assign(settings, { rules, shootAgainPaused: settings.rules.shootAgain });
    },
  },
});

export const { settingsChanged, rulesKept, salvoSwitched } = settingsSlice.actions;
export const selectSettings = settingsSlice.selectSlice;

export const selectOwnRules = ({ settings: { rules, ownRules } }: RootState): Rules | null =>
  isCustom(rules) ? rules : ownRules;

export const SETTINGS_KEY = 'settings';

function changesBetween<T extends object>(before: T, after: T): Partial<T> {
  const changed = Object.entries(after).filter(([key, value]) => value !== before[key as keyof T]);
  return Object.fromEntries(changed) as Partial<T>;
}

/** A tab stores only what it changed, or its old copy would undo what was chosen in another tab since. */
export function listenForSettings(startListening: StartListening): void {
  startListening({
    matcher: isAnyOf(settingsChanged, rulesKept, salvoSwitched),
    effect: (_, { getOriginalState, getState, extra: { localValues } }) => {
      const [before, after] = [selectSettings(getOriginalState()), selectSettings(getState())];
      const stored = readPreferences(localValues.read(SETTINGS_KEY));
      localValues.write(SETTINGS_KEY, {
        ...stored,
        ...changesBetween(before, after),
        minesweeper: { ...stored.minesweeper, ...changesBetween(before.minesweeper, after.minesweeper) },
      });
    },
  });
}
