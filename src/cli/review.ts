import type { Command } from 'commander';
import { readText, valueFrom } from './readInput';

async function review(path: string, { json = false }: { json?: boolean }): Promise<void> {
  const { MAX_RECORD_BYTES, parseRecord } = await import('../formats/record/checkRecord');
  const { battleshipReview } = await import('./battleshipReview');
  const { minesweeperReview } = await import('./minesweeperReview');
  const checked = valueFrom(path, parseRecord(await readText(path, MAX_RECORD_BYTES)));
  const text =
    checked.kind === 'battleship' ? battleshipReview(checked, json) : minesweeperReview(checked, json);
  console.log(valueFrom(path, text));
}

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description('grade every shot or opening of an exported game')
    .argument('<file>', 'an exported game')
    .option('--json', 'print JSON')
    .action(review);
}
