import type { Command } from 'commander';
import { decodeText } from '@/formats/decodeText';
import type { ReadBytes } from '@/formats/record/readGames';
import type { CheckedRecord } from '@/formats/record/types';
import { fail, failAt, ok, type Result } from '@/lib/result';
import { isolated, printable } from '@/lib/words';
import { inEnglish } from '@/words/inEnglish';
import type { Extras } from './battleshipReview';
import { readInput, valueFrom } from './input';
import { printWarning } from './output';

/** Each game in a file, one at a time, since a library may hold tens of thousands. */
async function* gamesIn(path: string): AsyncGenerator<Result<CheckedRecord>> {
  const { isLibrary, parseRecord } = await import('@/formats/record/files');
  const { readGames } = await import('@/formats/record/readGames');
  const { isReplay, MAX_REPLAY_BYTES, readReplay } = await import('@/formats/replay/readReplay');
  // Only a library may be larger than a replay, so any other huge file is refused after its start.
  const start = await readInput(path, MAX_REPLAY_BYTES);
  if (isReplay(path, start)) {
    const { checked, warning } = valueFrom(path, readReplay(path, start, Date.now()));
    if (warning) printWarning(`${isolated(path)}: ${inEnglish(warning)}`);
    return yield ok(checked);
  }
  const opening = decodeText(start);
  const isPartial = start.length > MAX_REPLAY_BYTES;
  if (!isLibrary(opening)) {
    return yield isPartial
      ? fail('too-large', `The file is larger than ${MAX_REPLAY_BYTES / 1e6} MB.`)
      : parseRecord(opening);
  }

  // A small library is not read again, so it may come down a pipe.
  const read: ReadBytes = async (from, length) =>
    ok(isPartial ? await readInput(path, length - 1, from) : start.subarray(from, from + length));
  let count = 0;
  for await (const text of readGames(read)) {
    const checked = parseRecord(valueFrom(path, text));
    count++;
    yield checked.ok ? checked : failAt(`Game ${count}`, checked);
  }
  if (count === 0) yield fail('empty-file', 'This library holds no games.');
}

/** A game that is refused is named, and the rest of its library is still reviewed. */
async function review(path: string, { json = false, ...extras }: { json?: boolean } & Extras): Promise<void> {
  const { battleshipReview } = await import('./battleshipReview');
  const { minesweeperReview } = await import('./minesweeperReview');
  const reviewOf = (checked: CheckedRecord): Result<string> =>
    checked.kind === 'battleship'
      ? battleshipReview(checked, json, extras)
      : minesweeperReview(checked, json);
  let gap = '';
  for await (const game of gamesIn(path)) {
    const text = game.ok ? reviewOf(game.value) : game;
    if (!text.ok) {
      console.error(printable(`hindsight: ${isolated(path)}: ${inEnglish(text.error)}`));
      process.exitCode = 1;
      continue;
    }
    console.log(gap + text.value);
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
