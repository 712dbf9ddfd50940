import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import { preferencesSchema, readPreferences, type Preferences } from '@/formats/preferences';
import { isCustom, withSalvo } from '@/rules/battleship/presets';
import type { Rules } from '@/rules/battleship/types';
import { localValue, type LocalValues } from '@/services/localValues';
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
    shootAgainSwitched(settings, { payload: shootAgain }: PayloadAction<boolean>) {
      Object.assign(settings.rules, { shootAgain, salvo: settings.rules.salvo && !shootAgain });
      settings.shootAgainPaused = false;
    },
  },
  selectors: {
    selectLanguage: (settings) => settings.language,
    selectUsesOwnColumns: (settings) => settings.ownColumns,
    selectIsSoundOn: (settings) => settings.sound,
    selectPace: (settings) => settings.pace,
    selectShowsNumbers: (settings) => settings.showsNumbers,
    selectShowsSum: (settings) => settings.showsSum,
    selectFieldSettings: (settings) => settings.minesweeper,
  },
});

export const { settingsChanged, rulesKept, salvoSwitched, shootAgainSwitched } = settingsSlice.actions;
export const {
  selectLanguage,
  selectUsesOwnColumns,
  selectIsSoundOn,
  selectPace,
  selectShowsNumbers,
  selectShowsSum,
  selectFieldSettings,
} = settingsSlice.selectors;
export const selectSettings = settingsSlice.selectSlice;

export const selectOwnRules = ({ settings: { rules, ownRules } }: RootState): Rules | null =>
  isCustom(rules) ? rules : ownRules;

/** Its schema gives each missing or damaged preference its default, so reading never gives `null`. */
const SETTINGS = localValue('settings', preferencesSchema);

export const storedSettings = (values: LocalValues): Preferences =>
  SETTINGS.read(values) ?? settingsSlice.getInitialState();

function changesBetween<T extends object>(before: T, after: T): Partial<T> {
  const changed = Object.entries(after).filter(([key, value]) => value !== before[key as keyof T]);
  return Object.fromEntries(changed) as Partial<T>;
}

/** A tab stores only what it changed, or its old copy would undo what was chosen in another tab since. */
export function listenForSettings(startListening: StartListening): void {
  startListening({
    matcher: isAnyOf(settingsChanged, rulesKept, salvoSwitched, shootAgainSwitched),
    effect: (_, { getOriginalState, getState, extra: { localValues } }) => {
      const [before, after] = [selectSettings(getOriginalState()), selectSettings(getState())];
      const stored = storedSettings(localValues);
      SETTINGS.write(localValues, {
        ...stored,
        ...changesBetween(before, after),
        minesweeper: { ...stored.minesweeper, ...changesBetween(before.minesweeper, after.minesweeper) },
      });
    },
  });
}
