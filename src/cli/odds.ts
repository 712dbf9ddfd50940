import type { Command } from 'commander';
import { decodeText } from '@/formats/decodeText';
import { hasMinefieldName } from '@/formats/minefield';
import { readWhole, valueFrom } from './input';

/** By its name or, for text from a pipe, by its first line. */
const isMinefield = (path: string, text: string): boolean =>
  hasMinefieldName(path) || /^\s*\d+x\d+x/i.test(text);

async function odds(
  path: string,
  { json = false, costs = false }: { json?: boolean; costs?: boolean },
): Promise<void> {
  const { MAX_POSITION_BYTES } = await import('@/formats/position');
  const { battleshipOdds } = await import('./battleshipOdds');
  const { minesweeperOdds } = await import('./minesweeperOdds');
  const bytes = await readWhole(path, MAX_POSITION_BYTES);
  const text = decodeText(bytes);
  const answers = isMinefield(path, text)
    ? [minesweeperOdds(path, bytes, json)]
    : battleshipOdds(text, json, costs);
  for (const answer of answers) process.stdout.write(`${valueFrom(path, answer)}\n`);
}

export function addOddsCommand(program: Command): void {
  program
    .command('odds')
    .description("print each cell's chance of holding a ship or a mine")
    .argument('<file>', 'a Battleship position (JSON, or one a line), or a .mine file')
    .option('--json', 'print a line of JSON for each position')
    .option('--costs', 'for Battleship, add what a shot at each cell costs, in shots')
    .action(odds);
}
