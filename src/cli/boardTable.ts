import { cellAt, columnName, type Cell, type Size } from '../lib/coordinates';
import { range } from '../lib/lists';

/** A board as aligned text, with its column letters and row numbers. */
export function boardTable(size: Size, textOf: (cell: Cell) => string): string {
  const columns = range(size.width);
  const rows = [
    ['', ...columns.map(columnName)],
    ...range(size.height).map((row) => [
      `${row + 1}`,
      ...columns.map((column) => textOf(cellAt(size, column, row))),
    ]),
  ];
  const width = Math.max(...rows.flat().map((text) => text.length));
  return rows.map((texts) => texts.map((text) => text.padStart(width)).join(' ')).join('\n');
}
