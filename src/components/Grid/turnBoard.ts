import { cellAt, columnOf, rowOf, type Cell, type Size } from '@/lib/coordinates';
import type { GridProps } from './Grid';

/** What can be turned. Drawings under the cells, and the dragging of them, cannot. */
export type TurnableProps = Omit<
  GridProps,
  'children' | 'turned' | 'canDrag' | 'onDrag' | 'onDrop' | 'onHover' | 'onFocusCell'
>;

const flip = (from: Size, cell: Cell): Cell =>
  cellAt({ width: from.height, height: from.width }, rowOf(from, cell), columnOf(from, cell));

/**
 * The props that draw a board with its rows as columns, and A1 still at the top left. The grid then works as it
 * looks, arrow keys and overview included, while every cell keeps its name and its index for the caller.
 */
export function turnBoard(props: TurnableProps): GridProps {
  const { size, hint, onPress, keys = {} } = props;
  const shownSize = { width: size.height, height: size.width };
  const shown = (cell?: Cell | null): Cell | null => (typeof cell === 'number' ? flip(size, cell) : null);
  const byOwnCell =
    <Rest extends unknown[], T>(call: (cell: Cell, ...rest: Rest) => T) =>
    (cell: Cell, ...rest: Rest): T =>
      call(flip(shownSize, cell), ...rest);
  return {
    ...props,
    turned: true,
    size: shownSize,
    lookOf: byOwnCell(props.lookOf),
    shadeOf: byOwnCell(props.shadeOf),
    follow: shown(props.follow),
    opensAt: shown(props.opensAt),
    hint: hint && { ...hint, cell: flip(size, hint.cell) },
    onActivate: props.onActivate && byOwnCell(props.onActivate),
    onMark: props.onMark && byOwnCell(props.onMark),
    onChord: props.onChord && byOwnCell(props.onChord),
    onPress: onPress && ((press) => onPress(press && { ...press, cell: flip(shownSize, press.cell) })),
    keys: Object.fromEntries(Object.entries(keys).map(([command, act]) => [command, byOwnCell(act)])),
  };
}
