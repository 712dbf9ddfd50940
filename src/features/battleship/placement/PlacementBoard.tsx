import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { Grid } from '../../../components/Grid/Grid';
import type { CellLook } from '../../../components/Grid/Row';
import { cellName, cellNamed, columnOf, pointName, rowOf, type Cell } from '../../../lib/coordinates';
import { isolated } from '../../../lib/words';
import { checkPlacement, shipCells } from '../../../rules/battleship/placement';
import type { Draft, Placement, Rules } from '../../../rules/battleship/types';
import { ShipOnGrid } from '../board/SeaChart';
import styles from './PlacementBoard.module.less';
import type { Placing } from './usePlacing';

interface Drag {
  ship: number;
  from: Cell;
  moved: boolean;
}

const occupantsOf = (rules: Rules, draft: Draft): Map<Cell, number> =>
  new Map(
    draft.flatMap((placement, ship) =>
      placement ? shipCells(rules, ship, placement).map((cell) => [cell, ship] as const) : [],
    ),
  );

/** Chromium takes a quick drag for a fling despite `touch-action`, and spends the next tap on stopping it. */
function preventFlings(): () => void {
  function hold(event: TouchEvent): void {
    if (event.cancelable && (event.target as Element).classList.contains(styles.grip)) event.preventDefault();
  }
  document.addEventListener('touchmove', hold, { passive: false });
  return () => document.removeEventListener('touchmove', hold);
}

export function PlacementBoard({ placing }: { placing: Placing }): ReactNode {
  const { rules, draft, selected, direction } = placing;
  const occupants = useMemo(() => occupantsOf(rules, draft), [rules, draft]);
  const [pointed, setPointed] = useState<Cell | null>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  /** The click that ends a drag is not a tap. */
  const justDragged = useRef(false);
  useEffect(() => preventFlings(), []);

  /** The dragged ship, moved as far as the pointer has. */
  function draggedTo({ ship, from }: Drag, cell: Cell): Placement {
    const placement = draft[ship]!;
    const first = cellNamed(rules, placement.at);
    const shifted = (lineOf: typeof rowOf): number =>
      Math.max(0, lineOf(rules, first) + lineOf(rules, cell) - lineOf(rules, from));
    return { ...placement, at: pointName(shifted(columnOf), shifted(rowOf)) };
  }

  function handlePointer(cell: Cell | null, event: PointerEvent): void {
    if (event.type === 'pointerdown') {
      justDragged.current = false;
      const ship = cell === null ? undefined : occupants.get(cell);
      if (cell === null || ship === undefined || event.button !== 0) return;
      event.preventDefault();
      setDrag({ ship, from: cell, moved: false });
    } else if (event.type === 'pointermove') {
      if (drag || event.pointerType === 'mouse') setPointed(cell);
      if (drag && !drag.moved && cell !== drag.from) setDrag({ ...drag, moved: true });
    } else {
      justDragged.current ||= Boolean(drag?.moved);
      if (event.type === 'pointerup' && drag?.moved && cell !== null)
        placing.place(drag.ship, draggedTo(drag, cell));
      setDrag(null);
      setPointed(null);
    }
  }

  function activate(cell: Cell, by: 'pointer' | 'keyboard'): void {
    if (by === 'pointer' && justDragged.current) return;
    const ship = occupants.get(cell);
    if (ship !== undefined && ship !== selected) placing.select(ship);
    else if (ship !== undefined && by === 'pointer') placing.rotate();
    else if (selected !== null) placing.place(selected, { at: cellName(rules, cell), direction });
    if (by === 'pointer') setPointed(null);
  }

  function handleKey(_: Cell, { key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key.toLowerCase() === 'r' && !ctrlKey && !metaKey) placing.rotate();
    if (key === 'Escape') placing.select(null);
  }

  function lookOf(cell: Cell): CellLook {
    const ship = occupants.get(cell);
    if (ship === undefined) return { state: 'water' };
    return {
      state: `ship ${isolated(rules.ships[ship].name)}${ship === selected ? ', selected' : ''}`,
      className: styles.grip,
    };
  }

  function previewOf(cell: Cell): [ship: number, placement: Placement] | null {
    if (drag?.moved) return [drag.ship, draggedTo(drag, cell)];
    return selected === null || occupants.has(cell)
      ? null
      : [selected, { at: cellName(rules, cell), direction }];
  }

  const preview = pointed === null ? null : previewOf(pointed);
  const held = drag?.moved ? drag.ship : selected;
  const heldAt = held === null ? undefined : draft[held]?.at;
  return (
    <Grid
      label="Your fleet"
      size={rules}
      lookOf={lookOf}
      shadeOf={(cell) => (occupants.has(cell) ? 'solid' : null)}
      follow={heldAt && !drag ? cellNamed(rules, heldAt) : null}
      onActivate={activate}
      onCellPointer={handlePointer}
      onCellKey={handleKey}
      onFocusCell={setPointed}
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
