import type { Command } from 'commander';
import { fail } from '../lib/result';
import type { Extras } from './battleshipReview';
import { readText, valueFrom } from './input';

const LIBRARY_REFUSAL = fail(
  'library',
  'This is a library of games. Export one game from the Games screen, and review that.',
);

async function review(path: string, { json = false, ...extras }: { json?: boolean } & Extras): Promise<void> {
  const { isLibrary, MAX_RECORD_BYTES, parseRecord } = await import('../formats/record/files');
  const { battleshipReview } = await import('./battleshipReview');
  const { minesweeperReview } = await import('./minesweeperReview');
  const source = await readText(path, MAX_RECORD_BYTES);
  const parsed = parseRecord(source);
  const checked = valueFrom(path, !parsed.ok && isLibrary(source) ? LIBRARY_REFUSAL : parsed);
  const text =
    checked.kind === 'battleship'
      ? battleshipReview(checked, json, extras)
      : minesweeperReview(checked, json);
  console.log(valueFrom(path, text));
}

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description('grade every shot or opening of an exported game')
    .argument('<file>', 'an exported game')
    .option('--json', 'print JSON')
    .option('--no-par', "leave out Battleship's par, which is slow to find")
    .option('--fleet', "also review each side's own fleet, by playing the Admiral against it")
    .action(review);
}
