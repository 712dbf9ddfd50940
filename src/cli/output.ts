import { cellAt, columnName, type Cell, type Size } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { counted, printable } from '@/lib/words';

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

const WIDTH = 30;
const LINES_IN_A_LOG = 10;

/** Returns a function to call with the work done so far. A terminal gets one line, and a log a few. */
export function progressBar(
  total: number,
  unit: string,
  stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
): (done: number) => void {
  let linesLogged = 0;
  return (done) => {
    const filled = Math.floor((WIDTH * done) / total);
    const bar = `[${'#'.repeat(filled).padEnd(WIDTH, '.')}] ${done} of ${counted(total, unit)}`;
    if (stream.isTTY) {
      stream.write(done < total ? `\r${bar}` : `\r${' '.repeat(bar.length)}\r`);
      return;
    }
    const linesDue = Math.floor((LINES_IN_A_LOG * done) / total);
    if (linesDue > linesLogged) stream.write(`${bar}\n`);
    linesLogged = linesDue;
  };
}

export const printWarning = (warning: string): void => console.error(printable(`warning: ${warning}`));
