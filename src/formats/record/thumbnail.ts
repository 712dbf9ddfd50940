import { cellCount, columnOf, rowOf, type Cell, type Size } from '../../lib/coordinates';
import type { Thumbnail } from './types';

const MAX_THUMBNAIL_SIDE = 16;

/** In order of importance: where cells are merged, the later mark shows. */
const MARKS = '.ox';

/** `markOf` gives 0 for an untouched cell, 1 for a miss or an open cell, and 2 for a hit or a flag. */
export function makeThumbnail(board: Size, markOf: (cell: Cell) => number): Thumbnail {
  const scale = Math.ceil(Math.max(board.width, board.height) / MAX_THUMBNAIL_SIDE);
  const width = Math.ceil(board.width / scale);
  const height = Math.ceil(board.height / scale);
  const marks = new Array<number>(width * height).fill(0);
  for (let cell = 0; cell < cellCount(board); cell++) {
    const merged = Math.floor(rowOf(board, cell) / scale) * width + Math.floor(columnOf(board, cell) / scale);
    marks[merged] = Math.max(marks[merged], markOf(cell));
  }
  return { width, height, marks: marks.map((mark) => MARKS[mark]).join('') };
}
