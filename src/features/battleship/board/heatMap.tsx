import type { ReactNode } from 'react';
import { Switch } from '@/components/Switch';
import { useSay } from '@/components/Words';
import type { Odds, PricedOdds } from '@/engine/battleship/types';
import { costsSwitched, selectShowsCosts } from '@/store/battleship/heatMap';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { percentText } from '@/words/figures';
import type { Say } from '@/words/words';
import type { Decorator } from './SeaChart';

/** A cell has no room for a percent sign or a leading zero: "0.4%" is ".4". */
const cutToFit = (figure: string): string => figure.replace(/\s?%/, '').replace(/^(<?)0(?=[.,])/, '$1');

/**
 * Turns the unknown cells into a heat map. Odds that are `outdated` keep their tint until the next
 * arrive, which stops the map from flashing, but their figures are withheld.
 */
export function heatMapOf(say: Say, odds: Odds | undefined, outdated = false): Decorator {
  if (!odds) return (_, look) => look;
  // Certain hits would wash out every other cell, so the scale stops below them.
  const hottest = odds.chances.reduce(
    (most, chance) => (chance < 1 && chance > most ? chance : most),
    Number.MIN_VALUE,
  );
  return (cell, look, mark) => {
    if (mark.state !== 'unknown' && mark.state !== 'ship') return look;
    const chance = odds.chances[cell];
    const tinted = {
      ...look,
      heat: mark.state === 'unknown' ? Math.min(1, chance / hottest) ** 1.5 : undefined,
    };
    if (outdated) return tinted;
    const figure = percentText(say, chance);
    const state = odds.exact
      ? say('sea.withNote', { state: look.state, note: figure })
      : say('sea.withEstimate', { state: look.state, chance: figure });
    return {
      ...tinted,
      state,
      text: chance > 0 ? cutToFit(figure) : undefined,
    };
  };
}

/** Puts each cell's cost in place of its chance. The cheapest shots are the hottest. */
export function withCosts(say: Say, heatMap: Decorator, priced: PricedOdds | undefined): Decorator {
  if (!priced) return heatMap;
  return (cell, look, mark) => {
    const heated = heatMap(cell, look, mark);
    const cost = priced.costs[cell];
    if (cost === null || heated === look) return heated;
    return {
      ...heated,
      state: say(priced.rough ? 'sea.withRoughCost' : 'sea.withCost', { state: heated.state, cost }),
      heat: heated.heat === undefined ? undefined : (1 - cost) ** 6,
      text: cost < 0.005 ? '0' : cost > 0.995 ? '1' : cutToFit(say('sea.cost', { cost })),
    };
  };
}

export function CostsSwitch({ label }: { label?: string }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const shown = useAppSelector(selectShowsCosts);
  return (
    <Switch
      label={label ?? say('sea.costs')}
      checked={shown}
      onChange={(checked) => dispatch(costsSwitched(checked))}
    />
  );
}
