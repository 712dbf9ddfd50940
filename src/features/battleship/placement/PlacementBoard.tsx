import { useMemo, useRef, useState, type ReactNode } from 'react';
import { Grid } from '@/components/Grid/Grid';
import type { CellLook } from '@/components/Grid/Row';
import { PASS_ON, useKeys } from '@/components/input/keys';
import { useSay } from '@/components/Words';
import { ShipOnGrid } from '@/features/battleship/board/SeaChart';
import { occupantsOf, SHIPS_ON_TOP, tintOf } from '@/features/battleship/scouting/maps';
import { cellName, cellNamed, columnOf, pointName, rowOf, type Cell } from '@/lib/coordinates';
import { checkPlacement } from '@/rules/battleship/placement';
import type { Placement } from '@/rules/battleship/types';
import { expectedQuestion } from '@/store/battleship/scouting';
import { useAppSelector } from '@/store/hooks';
import { shipName } from '@/words/names';
import styles from './PlacementBoard.module.less';
import type { Placing } from './usePlacing';

interface Drag {
  from: Cell;
  to: Cell | null;
}

export function PlacementBoard({ placing }: { placing: Placing }): ReactNode {
  const say = useSay();
  const { rules, draft, selected, direction } = placing;
  const occupants = useMemo(() => occupantsOf(rules, draft), [rules, draft]);
  const expected = useAppSelector(expectedQuestion.selectAnswer);
  const tint = expected?.ok && tintOf(say, expected.value);
  const [pointed, setPointed] = useState<Cell | null>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  /** A tap gives its cell the focus, which is no reason to draw an outline there. */
  const tapped = useRef<Cell | null>(null);
  const justSelected = useRef(false);
  useKeys({ turn: selected === null ? () => PASS_ON : placing.rotate, letGo: () => placing.select(null) });

  /** The ship at `from`, moved as far as the pointer has. */
  function dragged(from: Cell, to: Cell | null): [ship: number, placement: Placement] | null {
    const ship = occupants.get(from);
    if (ship === undefined || to === null) return null;
    const placement = draft[ship]!;
    const first = cellNamed(rules, placement.at);
    const shifted = (lineOf: typeof rowOf): number =>
      Math.max(0, lineOf(rules, first) + lineOf(rules, to) - lineOf(rules, from));
    return [ship, { ...placement, at: pointName(shifted(columnOf), shifted(rowOf)) }];
  }

  function drop(from: Cell, to: Cell | null): void {
    const moved = dragged(from, to);
    if (moved) placing.place(...moved);
    setDrag(null);
    setPointed(null);
  }

  function activate(cell: Cell, by: 'pointer' | 'keyboard', again: boolean): void {
    const ship = occupants.get(cell);
    // A double tap may select a ship and turn it, but not put one down and then act on it.
    if (again && !justSelected.current) return;
    justSelected.current = by === 'pointer' && ship !== undefined && ship !== selected;
    if (ship !== undefined && ship !== selected) placing.select(ship);
    else if (ship !== undefined && by === 'pointer') placing.rotate();
    else if (selected !== null) placing.place(selected, { at: cellName(rules, cell), direction });
    if (by === 'keyboard') return;
    tapped.current = cell;
    setPointed(null);
  }

  function focus(cell: Cell | null): void {
    setPointed(cell === tapped.current ? null : cell);
    if (cell !== null) tapped.current = null;
  }

  function lookOf(cell: Cell): CellLook {
    const ship = occupants.get(cell);
    if (ship === undefined) return { state: say('sea.water') };
    const values = { state: 'ship', ship: shipName(say, rules.ships[ship].name) };
    return {
      state: say(ship === selected ? 'placing.selectedCell' : 'sea.named', values),
      className: styles.grip,
    };
  }

  const isOverWater = selected !== null && pointed !== null && !occupants.has(pointed);
  const inHand: [number, Placement] | null = isOverWater
    ? [selected, { at: cellName(rules, pointed), direction }]
    : null;
  const preview = drag ? dragged(drag.from, drag.to) : inHand;
  const held = drag ? occupants.get(drag.from) : selected;
  const selectedAt = selected === null ? undefined : draft[selected]?.at;
  return (
    <Grid
      label={say('battle.yourFleet')}
      size={rules}
      className={tint ? SHIPS_ON_TOP : undefined}
      lookOf={(cell) => (tint ? tint(cell, lookOf(cell)) : lookOf(cell))}
      shadeOf={(cell) => (occupants.has(cell) ? 'solid' : null)}
      follow={selectedAt ? cellNamed(rules, selectedAt) : null}
      onActivate={activate}
      activation="place"
      canDrag={(cell) => occupants.has(cell)}
      onDrag={(from, to) => setDrag({ from, to })}
      onDrop={drop}
      onHover={setPointed}
      onFocusCell={focus}
    >
      {draft.map(
        (placement, ship) =>
          placement && (
            <ShipOnGrid
              key={ship}
              ship={rules.ships[ship]}
              placement={placement}
              look={ship === held ? 'selected' : 'afloat'}
            />
          ),
      )}
      {preview && (
        <ShipOnGrid
          ship={rules.ships[preview[0]]}
          placement={preview[1]}
          look={checkPlacement(rules, draft, ...preview).ok ? 'fits' : 'refused'}
        />
      )}
    </Grid>
  );
}
