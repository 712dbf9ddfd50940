import type { ReactNode } from 'react';
import { Grid, type GridProps } from '../../../components/Grid/Grid';
import type { CellLook } from '../../../components/Grid/Row';
import { lazyPart } from '../../../components/lazyPart';
import type { Cell } from '../../../lib/coordinates';
import type { Waters } from '../../../rules/battleship/gameIndex';
import { markAt } from '../../../rules/battleship/marks';
import type { Layout, Report, Rules } from '../../../rules/battleship/types';
import { lookOfMark, SHADES } from './markLook';
import { ShipOnGrid } from './ShipOnGrid';

const Overview = lazyPart(() => import('../../../components/Grid/Overview'));

export interface SeaChartProps extends Omit<GridProps, 'size' | 'lookOf' | 'shadeOf'> {
  rules: Rules;
  waters: Waters;
  reports: readonly Report[];
  step: number;
  /** The ships to draw whether sunk or not. Without it, only wrecks are drawn. */
  layout?: Layout | null;
  /** Drawn faintly, as ships that were hidden at the time. */
  revealed?: boolean;
  /** Adds to a cell's look: a highlight, a target, odds. */
  decorate?: (cell: Cell, look: CellLook) => CellLook;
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
  ...grid
}: SeaChartProps): ReactNode {
  const markOf = (cell: Cell): ReturnType<typeof markAt> =>
    markAt(waters, reports, cell, step, Boolean(layout));
  const shadeOf: GridProps['shadeOf'] = (cell) => SHADES[markOf(cell).state];
  if (grid.miniature && Math.max(rules.width, rules.height) > LARGEST_MINIATURE) {
    return <Overview size={rules} shadeOf={shadeOf} />;
  }

  function lookOf(cell: Cell): CellLook {
    const look = lookOfMark(markOf(cell), rules.ships, Boolean(layout) || rules.announce === 'outline');
    return decorate ? decorate(cell, look) : look;
  }

  return (
    <Grid size={rules} lookOf={lookOf} shadeOf={shadeOf} {...grid}>
      {rules.ships.map((ship, index) => {
        const sunk = waters.sunkAt[index] <= step;
        const placement = layout?.[index] ?? (sunk && waters.wrecks[index]);
        const afloat = revealed ? 'revealed' : 'afloat';
        return (
          placement && (
            <ShipOnGrid key={index} ship={ship} placement={placement} look={sunk ? 'sunk' : afloat} />
          )
        );
      })}
    </Grid>
  );
}
