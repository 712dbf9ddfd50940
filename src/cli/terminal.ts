// What every command shares: its words, the files that it reads, and what it draws.
import { InvalidArgumentError } from 'commander';
import { createReadStream } from 'node:fs';
import { decodeLoosely } from '@/formats/decodeText';
import { MAX_FLEET_LIST_BYTES } from '@/formats/placementLine';
import { cellAt, columnName, type Cell, type Size } from '@/lib/coordinates';
import { range, type Mean } from '@/lib/lists';
import type { Problem, Result } from '@/lib/result';
import { english } from '@/words/en';
import { command } from '@/words/en/command';
import { ENGLISH } from '@/words/languages';
import { describeProblem } from '@/words/problems';
import { createSay } from '@/words/words';

const messages = { ...english, ...command };

export const say = createSay<typeof messages>(ENGLISH.say.locale, messages);

export const aboutFile = (name: string, problem: string): string => say('place.file', { name, problem });

export function printWarning(problem: Problem, path?: string): void {
  const sentence = describeProblem(say, problem);
  console.error(say('command.warning', { warning: path ? aboutFile(path, sentence) : sentence }));
}

/** To standard error, and over any progress bar, which its next step draws again. */
export const printNote = (text: string): void =>
  console.error(process.stderr.isTTY ? `\r\x1b[K${text}` : text);

export function printError(error: unknown): void {
  console.error(`hindsight: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

/** A commander parser for a whole number within bounds. */
export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(say('command.wholeNumber', { least, most }));
  };

/** Reads at most one byte past the limit, so that a reader can refuse a huge file without loading it. */
export async function readInput(path: string, maxBytes: number, start = 0): Promise<Uint8Array> {
  try {
    // A pipe refuses any `start`, even 0.
    const part = { start: start || undefined, end: start + maxBytes };
    return Buffer.concat(await createReadStream(path, part).toArray());
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(say('command.cannotRead', { path, code, cause: message }));
  }
}

export const tooLarge = (path: string, maxBytes: number): Error =>
  new Error(aboutFile(path, say('command.tooLarge', { megabytes: maxBytes / 1e6 })));

export async function readWhole(path: string, maxBytes: number): Promise<Uint8Array> {
  const bytes = await readInput(path, maxBytes);
  if (bytes.length > maxBytes) throw tooLarge(path, maxBytes);
  return bytes;
}

/** The value, or an error that names the file at fault. */
export function valueFrom<T>(path: string, result: Result<T>): T {
  if (!result.ok) throw new Error(aboutFile(path, describeProblem(say, result.error)));
  return result.value;
}

/** Rounded first: `Intl` would round a mean such as 43.905 up, even where the exact number is just under it. */
export const hundredths = (value: number): string =>
  say('command.hundredths', { value: Number(value.toFixed(2)) });

/** "43.91 ± 0.05" */
export const describeMean = ({ mean, standardError }: Mean): string =>
  standardError === null
    ? hundredths(mean)
    : say('command.mean', { mean: hundredths(mean), error: hundredths(standardError) });

/** The first column is aligned at its start, and the others, being figures, at their ends. */
export function table(rows: readonly string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const aligned = (text: string, column: number): string =>
    column === 0 ? text.padEnd(widths[0]) : text.padStart(widths[column]);
  return rows.map((row) => row.map(aligned).join('  ')).join('\n');
}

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
  unit: 'game' | 'shot',
  stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
): (done: number) => void {
  let linesLogged = 0;
  return (done) => {
    const filled = Math.floor((WIDTH * done) / total);
    const bar = `[${'#'.repeat(filled).padEnd(WIDTH, '.')}] ${say(`command.progress.${unit}`, { done, total })}`;
    if (stream.isTTY) {
      stream.write(done < total ? `\r${bar}` : `\r${' '.repeat(bar.length)}\r`);
      return;
    }
    const linesDue = Math.floor((LINES_IN_A_LOG * done) / total);
    if (linesDue > linesLogged) stream.write(`${bar}\n`);
    linesLogged = linesDue;
  };
}

/** The text of a file with a fleet a line. */
export const readFleetText = async (path: string): Promise<string> =>
  valueFrom(path, decodeLoosely(await readWhole(path, MAX_FLEET_LIST_BYTES)));
