import { useMemo, type ComponentProps, type ReactNode } from 'react';
import { emptyWaters } from '@/rules/battleship/gameIndex';
import type { Layout } from '@/rules/battleship/types';
import { SeaChart } from './SeaChart';

interface Props extends Omit<ComponentProps<typeof SeaChart>, 'waters' | 'reports' | 'step'> {
  layout: Layout;
}

/** A fleet as it was placed, before any shot. */
export function FleetChart({ rules, layout, ...chart }: Props): ReactNode {
  const waters = useMemo(() => emptyWaters(rules, layout), [rules, layout]);
  return <SeaChart rules={rules} layout={layout} waters={waters} reports={[]} step={0} {...chart} />;
}
