import type { ReactNode } from 'react';
import { Switch } from '@/components/Switch';
import { costsSwitched, selectShowsCosts } from '@/store/battleship/heatMap';
import { useAppDispatch, useAppSelector } from '@/store/hooks';

export const COSTS_MEANING =
  'Each number is what a shot there would cost: 0 is a best shot, and 1 is a whole shot wasted.';

export function CostsSwitch({ label = 'Costs' }: { label?: string }): ReactNode {
  const dispatch = useAppDispatch();
  const shown = useAppSelector(selectShowsCosts);
  return <Switch label={label} checked={shown} onChange={(checked) => dispatch(costsSwitched(checked))} />;
}
