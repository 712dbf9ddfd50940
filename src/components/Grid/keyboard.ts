import { cellAt, columnOf, rowOf, type Cell, type Size } from '../../lib/coordinates';
import { clamp } from '../../lib/lists';

const PAGE = 10;

type Offset = [columns: number, rows: number];

function offsetFor({
  key,
  ctrlKey,
  shiftKey,
}: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'shiftKey'>): Offset | undefined {
  const stride = shiftKey ? PAGE : 1;
  const offsets: Record<string, Offset> = {
    ArrowLeft: [-stride, 0],
    ArrowRight: [stride, 0],
    ArrowUp: [0, -stride],
    ArrowDown: [0, stride],
    PageUp: [0, -PAGE],
    PageDown: [0, PAGE],
    Home: [-Infinity, ctrlKey ? -Infinity : 0],
    End: [Infinity, ctrlKey ? Infinity : 0],
  };
  return offsets[key];
}

/** Where a key takes the focus, or `null` if it is not a key that moves it. */
export function cellAfterKey(size: Size, from: Cell, event: Parameters<typeof offsetFor>[0]): Cell | null {
  const offset = offsetFor(event);
  if (!offset) return null;
  const column = clamp(columnOf(size, from) + offset[0], 0, size.width - 1);
  return cellAt(size, column, clamp(rowOf(size, from) + offset[1], 0, size.height - 1));
}
