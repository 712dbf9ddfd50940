import type { Command } from 'commander';
import { decodeText } from '../formats/decodeText';
import { printable } from './printable';
import { readInput } from './readInput';

async function odds(path: string, { json = false }: { json?: boolean }): Promise<void> {
  const { MAX_POSITION_BYTES } = await import('../formats/position');
  const { battleshipOdds } = await import('./battleshipOdds');
  const bytes = await readInput(path, MAX_POSITION_BYTES);
  if (bytes.length > MAX_POSITION_BYTES) {
    throw new Error(printable(`${path}: The file is larger than ${MAX_POSITION_BYTES / 1e6} MB.`));
  }
  for (const answer of battleshipOdds(decodeText(bytes), json)) {
    if (!answer.ok) throw new Error(printable(`${path}: ${answer.error.message}`));
    process.stdout.write(`${answer.value}\n`);
  }
}

export function addOddsCommand(program: Command): void {
  program
    .command('odds')
    .description("print each cell's chance of holding a ship")
    .argument('<file>', 'a Battleship position (JSON, or one a line)')
    .option('--json', 'print a line of JSON for each position')
    .action(odds);
}
