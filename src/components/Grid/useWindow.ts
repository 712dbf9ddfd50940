import { useEffectEvent, useLayoutEffect, useState, type RefObject } from 'react';
import { columnOf, rowOf, type Cell, type Size } from '../../lib/coordinates';
import { clamp } from '../../lib/lists';
import { blockAt, linesInView, type Geometry } from './geometry';

interface GridWindow {
  /** The columns and rows to render. */
  columns: number[];
  rows: number[];
  onScroll: () => void;
}

const ORIGIN = { column: 0, row: 0 };

/** Tracks the part of a board that is in view, and centres the followed cell whenever it is not. */
export function useWindow(
  viewport: RefObject<HTMLDivElement | null>,
  size: Size,
  { cell: pixels, gutter, pans, viewport: extent, frame }: Geometry,
  focused: Cell,
  follow: Cell | null,
): GridWindow {
  const [block, setBlock] = useState(ORIGIN);
  const [followed, setFollowed] = useState<Cell | null>(null);
  const room = { width: extent.width - gutter.width, height: extent.height - gutter.height };
  const columns = linesInView(size.width, block.column, room.width, pixels, columnOf(size, focused));
  const rows = linesInView(size.height, block.row, room.height, pixels, rowOf(size, focused));

  const centred = (line: number, side: keyof Size): number =>
    clamp((line + 0.5) * pixels - room[side] / 2, 0, size[side] * pixels - room[side]);

  if (!pans && block !== ORIGIN) setBlock(ORIGIN);

  // Moving the window before the scroll saves drawing a screenful of cells that would be thrown away.
  if (pans && follow !== null && follow !== followed) {
    const [column, row] = [columnOf(size, follow), rowOf(size, follow)];
    setFollowed(follow);
    setBlock({
      column: columns.includes(column) ? block.column : blockAt(centred(column, 'width'), pixels),
      row: rows.includes(row) ? block.row : blockAt(centred(row, 'height'), pixels),
    });
  }

  function onScroll(): void {
    const { scrollLeft, scrollTop } = viewport.current!;
    const [column, row] = [blockAt(scrollLeft, pixels), blockAt(scrollTop, pixels)];
    if (column !== block.column || row !== block.row) setBlock({ column, row });
  }

  const reveal = useEffectEvent((cell: Cell | null) => {
    if (!pans || cell === null) return;
    const element = viewport.current!;
    const scrollFor = (line: number, scroll: number, side: keyof Size): number =>
      line * pixels >= scroll && (line + 1) * pixels <= scroll + room[side] ? scroll : centred(line, side);
    element.scrollTo(
      scrollFor(columnOf(size, cell), element.scrollLeft, 'width'),
      scrollFor(rowOf(size, cell), element.scrollTop, 'height'),
    );
  });
  useLayoutEffect(() => reveal(follow), [follow, frame]);

  return { columns, rows, onScroll };
}
