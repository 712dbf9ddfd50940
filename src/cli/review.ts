import type { Command } from 'commander';
import { decodeText } from '@/formats/decodeText';
import { isLibrary, parseRecord } from '@/formats/record/files';
import { readGames, type ReadBytes } from '@/formats/record/readGames';
import type { CheckedRecord } from '@/formats/record/types';
import { isReplay, MAX_REPLAY_BYTES, readReplay } from '@/formats/replay/readReplay';
import { failAt, ok, type Result } from '@/lib/result';
import { describeProblem } from '@/words/problems';
import { battleshipReview, type Extras } from './battleshipReview';
import { minesweeperReview } from './minesweeperReview';
import { aboutFile, printError, printWarning, readInput, say, tooLarge, valueFrom } from './terminal';

/** Each game in a file, one at a time, since a library may hold tens of thousands. */
async function* gamesIn(path: string): AsyncGenerator<Result<CheckedRecord>> {
  // Only a library may be larger than a replay, so any other huge file is refused after its start.
  const start = await readInput(path, MAX_REPLAY_BYTES);
  if (isReplay(path, start)) {
    const { checked, warning } = valueFrom(path, readReplay(path, start, Date.now()));
    if (warning) printWarning(warning, path);
    return yield ok(checked);
  }
  const isPartial = start.length > MAX_REPLAY_BYTES;
  if (!isLibrary(new TextDecoder().decode(start))) {
    if (isPartial) throw tooLarge(path, MAX_REPLAY_BYTES);
    return yield parseRecord(valueFrom(path, decodeText(start)));
  }

  // A small library is not read again, so it may come down a pipe.
  const read: ReadBytes = async (from, length) =>
    ok(isPartial ? await readInput(path, length - 1, from) : start.subarray(from, from + length));
  let count = 0;
  for await (const text of readGames(read)) {
    const checked = parseRecord(valueFrom(path, text));
    count++;
    yield checked.ok ? checked : failAt({ kind: 'game', number: count }, checked);
  }
  if (count === 0) throw new Error(aboutFile(path, say('command.emptyLibrary')));
}

/** A game that is refused is named, and the rest of its library is still reviewed. */
async function review(path: string, { json = false, ...extras }: { json?: boolean } & Extras): Promise<void> {
  const reviewOf = (checked: CheckedRecord): Result<string> =>
    checked.kind === 'battleship'
      ? battleshipReview(checked, json, extras)
      : minesweeperReview(checked, json);
  let gap = '';
  for await (const game of gamesIn(path)) {
    const text = game.ok ? reviewOf(game.value) : game;
    if (!text.ok) {
      printError(aboutFile(path, describeProblem(say, text.error)));
      continue;
    }
    console.log(gap + text.value);
    gap = json ? '' : '\n';
  }
}

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description(say('help.review'))
    .argument('<file>', say('help.review.file'))
    .option('--json', say('help.review.json'))
    .option('--no-par', say('help.review.noPar'))
    .option('--fleet', say('help.review.fleet'))
    .action(review);
}
