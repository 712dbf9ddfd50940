import { pointName } from '@/lib/coordinates';
import { createRandom, randomBelow } from '@/lib/random';
import { checkLayout } from './placement';
import { CLASSIC } from './presets';
import type { Layout, Placement } from './types';

/**
 * Everyone's fleet for a date (YYYY-MM-DD), uniform over the Classic layouts.
 * It does not use `randomLayout`, which is free to change: a date's fleet never may.
 */
export function dailyFleet(date: string): Layout {
  const random = createRandom(Number(date.replaceAll('-', '')));
  const draw = (): Placement => ({
    at: pointName(randomBelow(random, CLASSIC.width), randomBelow(random, CLASSIC.height)),
    direction: random() < 0.5 ? 'h' : 'v',
  });
  for (;;) {
    const layout = checkLayout(CLASSIC, CLASSIC.ships.map(draw));
    if (layout.ok) return layout.value;
  }
}
