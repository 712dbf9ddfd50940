import type { MinesweeperPreferences } from '@/formats/preferences';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectFieldSettings, settingsChanged } from '@/store/settings';

export function useFieldSettings(): [
  MinesweeperPreferences,
  (changes: Partial<MinesweeperPreferences>) => void,
] {
  const dispatch = useAppDispatch();
  const settings = useAppSelector(selectFieldSettings);
  return [settings, (changes) => dispatch(settingsChanged({ minesweeper: { ...settings, ...changes } }))];
}
