import type { Cell } from '../../lib/coordinates';
import type { Layout, Rules } from '../../rules/minesweeper/types';

/** Above the largest legal file of either format, which is about 20 kB. */
export const MAX_MINEFIELD_BYTES = 65_536;

const MINEFIELD_EXTENSIONS = ['.mbf', '.abf', '.mine'];

export const hasMinefieldName = (fileName: string): boolean =>
  MINEFIELD_EXTENSIONS.some((extension) => fileName.toLowerCase().endsWith(extension));

/** What a `.mbf` or `.mine` file holds. It is a `Position`, and with a layout it can also be played. */
export interface MinefieldFile {
  rules: Rules;
  /** Each cell's number, or `COVERED`. */
  cells: number[];
  flags: Cell[];
  /** The mines that a loss has put on show. */
  shownMines: Cell[];
  layout: Layout | null;
}
