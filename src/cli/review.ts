import type { Command } from 'commander';
import { decodeText } from '../formats/decodeText';
import type { CheckedRecord } from '../formats/record/types';
import { fail, failAt, ok, type Result } from '../lib/result';
import { isolated } from '../lib/words';
import type { Extras } from './battleshipReview';
import { readInput, readText, valueFrom } from './input';
import { printWarning } from './output';

/** Each game in a file, one at a time, since a library may hold tens of thousands. */
async function* gamesIn(path: string): AsyncGenerator<Result<CheckedRecord>> {
  const { isLibrary, MAX_LIBRARY_BYTES, parseRecord, splitLibrary } = await import('../formats/record/files');
  const { isReplay, MAX_REPLAY_BYTES, readReplay } = await import('../formats/replay/readReplay');
  // Only a library may be larger than a replay, so any other huge file is refused after its start.
  const start = await readInput(path, MAX_REPLAY_BYTES);
  if (isReplay(path, start)) {
    const { checked, warning } = valueFrom(path, readReplay(path, start, Date.now()));
    if (warning) printWarning(`${isolated(path)}: ${warning}`);
    return yield ok(checked);
  }
  const opening = decodeText(start);
  const isPartial = start.length > MAX_REPLAY_BYTES;
  if (!isLibrary(opening)) {
    return yield isPartial
      ? fail('too-large', `The file is larger than ${MAX_REPLAY_BYTES / 1e6} MB.`)
      : parseRecord(opening);
  }

  const text = isPartial ? await readText(path, MAX_LIBRARY_BYTES) : opening;
  const games = valueFrom(path, splitLibrary(text));
  if (games.length === 0) yield fail('empty-file', 'This library holds no games.');
  for (const [index, game] of games.entries()) {
    const checked = parseRecord(game);
    yield checked.ok ? checked : failAt(`Game ${index + 1}`, checked);
  }
}

async function review(path: string, { json = false, ...extras }: { json?: boolean } & Extras): Promise<void> {
  const { battleshipReview } = await import('./battleshipReview');
  const { minesweeperReview } = await import('./minesweeperReview');
  let gap = '';
  for await (const game of gamesIn(path)) {
    const checked = valueFrom(path, game);
    const text =
      checked.kind === 'battleship'
        ? battleshipReview(checked, json, extras)
        : minesweeperReview(checked, json);
    console.log(gap + valueFrom(path, text));
    gap = json ? '' : '\n';
  }
}

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description('grade every shot or opening of a game')
    .argument('<file>', 'an exported game or library, or a Minesweeper replay: .avf, .rmv, .evf or .rawvf')
    .option('--json', 'print a line of JSON for each game')
    .option('--no-par', "leave out Battleship's par, which is slow to find")
    .option('--fleet', "also review each side's own fleet, by playing the Admiral against it")
    .action(review);
}
