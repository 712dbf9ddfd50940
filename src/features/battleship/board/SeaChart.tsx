import { weakMapMemoize } from '@reduxjs/toolkit';
import type { CSSProperties, ReactNode } from 'react';
import { Grid, type GridProps } from '@/components/Grid/Grid';
import { Overview, type Shade } from '@/components/Grid/PanTools';
import type { CellLook } from '@/components/Grid/Row';
import { Hull, type HullLook } from '@/components/Hull';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import { columnOf, rowOf, type Cell } from '@/lib/coordinates';
import type { Waters } from '@/rules/battleship/gameIndex';
import { footprintOf } from '@/rules/battleship/placement';
import type { Layout, Placement, Report, Rules, Ship } from '@/rules/battleship/types';
import { markAt, type Mark } from '@/rules/battleship/view';
import { shipName } from '@/words/names';
import type { Say } from '@/words/words';
import marks from './marks.module.less';

/** A mark's words and class, which many cells share. `onHull` says that its ship is drawn under it. */
const lookOfMark = weakMapMemoize(
  (say: Say, state: Mark['state'], ship: Ship | null, onHull: boolean): CellLook => {
    const className = state === 'sunk' && !onHull ? marks.sunkUnseen : marks[state];
    if (!ship) return { state: say(`sea.${state}`), className };
    return { state: say('sea.named', { state, ship: shipName(say, ship.name) }), className };
  },
);

const SHADES: Record<Mark['state'], Shade | null> = {
  unknown: null,
  water: 'spent',
  miss: 'spent',
  ship: 'solid',
  hit: 'alarm',
  sunk: 'alarm',
};

/** Adds to a cell's look: a highlight, a target, odds. */
export type Decorator = (cell: Cell, look: CellLook, mark: Mark) => CellLook;

export const withMark = (say: Say, look: CellLook, className: string, note: string): CellLook => ({
  ...look,
  state: say('sea.withNote', { state: look.state, note }),
  className: `${look.className ?? ''} ${className}`,
});

interface ShipProps {
  ship: Ship;
  placement: Placement;
  look: HullLook;
}

export function ShipOnGrid({ ship, placement, look }: ShipProps): ReactNode {
  const { column, row } = footprintOf(ship.size, placement);
  return (
    <Hull
      name={ship.name}
      length={ship.size}
      look={look}
      upright={placement.direction === 'v'}
      column={column}
      row={row}
    />
  );
}

interface SeaChartProps extends Omit<GridProps, 'size' | 'lookOf' | 'shadeOf'> {
  rules: Rules;
  waters: Waters;
  reports: readonly Report[];
  step: number;
  /** The ships to draw whether sunk or not. Without it, only wrecks are drawn. */
  layout?: Layout | null;
  /** Drawn faintly, as ships that were hidden at the time. */
  revealed?: boolean;
  decorate?: Decorator;
  /** The cells of the latest move, which get brackets. */
  latest?: readonly Cell[];
  /** Ships that sank after this step are seen to go down. */
  sinkingAfter?: number;
}

/** Past this, a miniature's cells would be specks, and a picture serves better than a grid. */
const LARGEST_MINIATURE = 20;

/** One side's waters at one step. Play, review and analysis all draw this. */
export function SeaChart({
  rules,
  waters,
  reports,
  step,
  layout,
  revealed,
  decorate,
  latest,
  sinkingAfter = Infinity,
  children,
  ...grid
}: SeaChartProps): ReactNode {
  const say = useSay();
  const markOf = (cell: Cell): Mark => markAt(waters, reports, cell, step, Boolean(layout));
  const shadeOf: GridProps['shadeOf'] = (cell) => SHADES[markOf(cell).state];
  if (grid.miniature && Math.max(rules.width, rules.height) > LARGEST_MINIATURE) {
    return <Overview size={rules} shadeOf={shadeOf} />;
  }

  function lookOf(cell: Cell): CellLook {
    const mark = markOf(cell);
    const ship = mark.ship === undefined ? null : rules.ships[mark.ship];
    const look = lookOfMark(say, mark.state, ship, Boolean(layout) || rules.announce === 'outline');
    return decorate ? decorate(cell, look, mark) : look;
  }

  return (
    <Grid size={rules} lookOf={lookOf} shadeOf={shadeOf} {...grid}>
      {rules.ships.map((ship, index) => {
        const sunk = waters.sunkAt[index] <= step;
        const placement = layout?.[index] ?? (sunk && waters.wrecks[index]);
        const afloat = revealed ? 'revealed' : 'afloat';
        const wreck = waters.sunkAt[index] > sinkingAfter ? 'sinking' : 'sunk';
        return (
          placement && (
            <ShipOnGrid key={index} ship={ship} placement={placement} look={sunk ? wreck : afloat} />
          )
        );
      })}
      {latest?.map((cell, index) => (
        <i
          key={index}
          className={classNames(marks.overCell, marks.latest)}
          style={{ '--column': columnOf(rules, cell), '--row': rowOf(rules, cell) } as CSSProperties}
        />
      ))}
      {children}
    </Grid>
  );
}
