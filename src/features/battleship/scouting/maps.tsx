import type { CSSProperties, ReactNode } from 'react';
import { Grid } from '@/components/Grid/Grid';
import type { CellLook } from '@/components/Grid/Row';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import type { Odds } from '@/engine/battleship/types';
import { heatMapOf } from '@/features/battleship/board/heatMap';
import marks from '@/features/battleship/board/marks.module.less';
import { ShipOnGrid } from '@/features/battleship/board/SeaChart';
import type { Cell } from '@/lib/coordinates';
import { footprintOf, shipCells } from '@/rules/battleship/placement';
import { type Draft, type Layout, type Rules } from '@/rules/battleship/types';
import { shipName } from '@/words/names';
import type { Say } from '@/words/words';
import styles from './maps.module.less';

/** For a grid whose ships must be seen above its tint. */
export const SHIPS_ON_TOP = styles.shipsOnTop;

/** The ship in each cell that has one. */
export const occupantsOf = (rules: Rules, draft: Draft): Map<Cell, number> =>
  new Map(
    draft.flatMap((placement, ship) =>
      placement ? shipCells(rules, ship, placement).map((cell) => [cell, ship] as const) : [],
    ),
  );

/** Tints each cell by its chance of holding a ship. The figure is only read out. */
export function tintOf(say: Say, odds: Odds | undefined): (cell: Cell, look: CellLook) => CellLook {
  const heatMap = heatMapOf(say, odds);
  return (cell, look) => ({
    ...heatMap(cell, look, { state: 'unknown' }),
    className: classNames(look.className, marks.unknown),
    text: undefined,
  });
}

interface MapProps {
  label: string;
  rules: Rules;
  fleet?: Layout;
}

interface CountProps extends MapProps {
  kind: 'ships' | 'shots';
  /** By cell, out of so many games. */
  counts?: readonly number[];
  games: number;
}

/** How often each cell was used, with one fleet in outline. */
export function CountMap({ label, rules, fleet, kind, counts = [], games }: CountProps): ReactNode {
  const say = useSay();
  const most = Math.max(1, ...counts);
  const lookOf = (cell: Cell): CellLook => ({
    state: cell in counts ? say(`scouting.cell.${kind}`, { count: counts[cell], games }) : say('sea.unknown'),
    className: marks.unknown,
    heat: (counts[cell] ?? 0) / most,
  });
  return (
    <Grid
      label={label}
      size={rules}
      lookOf={lookOf}
      shadeOf={(cell) => (counts[cell] ? 'solid' : null)}
      readOnly
    >
      {fleet?.map((placement, ship) => {
        const { column, row, width, height } = footprintOf(rules.ships[ship].size, placement);
        const place = { '--column': column, '--row': row, '--across': width, '--down': height };
        return <span key={ship} className={styles.outline} style={place as CSSProperties} />;
      })}
    </Grid>
  );
}

/** Where ships were expected, and where they were. */
export function ExpectedMap({ label, rules, fleet = [], odds }: MapProps & { odds?: Odds }): ReactNode {
  const say = useSay();
  const tint = tintOf(say, odds);
  const occupants = occupantsOf(rules, fleet);
  function lookOf(cell: Cell): CellLook {
    const ship = occupants.get(cell);
    if (ship === undefined) return tint(cell, { state: say('sea.water') });
    return tint(cell, {
      state: say('sea.named', { state: 'ship', ship: shipName(say, rules.ships[ship].name) }),
    });
  }
  return (
    <Grid
      label={label}
      size={rules}
      className={SHIPS_ON_TOP}
      lookOf={lookOf}
      shadeOf={(cell) => (occupants.has(cell) ? 'solid' : null)}
      readOnly
    >
      {fleet.map((placement, ship) => (
        <ShipOnGrid key={ship} ship={rules.ships[ship]} placement={placement} look="afloat" />
      ))}
    </Grid>
  );
}

export function MapKey(): ReactNode {
  const say = useSay();
  return (
    <p className={styles.key} aria-hidden>
      {say('scouting.key.least')} <i /> {say('scouting.key.most')}
    </p>
  );
}
