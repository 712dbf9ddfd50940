import type { Command } from 'commander';
import { decodeText } from '@/formats/decodeText';
import { isLibrary, parseRecord } from '@/formats/record/files';
import { recallOf, showingsOf, type Showing } from '@/formats/record/hiders';
import { readGames, type ReadBytes } from '@/formats/record/readGames';
import type { CheckedRecord } from '@/formats/record/types';
import { isReplay, MAX_REPLAY_BYTES, readReplay } from '@/formats/replay/readReplay';
import { failAt, ok, type Result } from '@/lib/result';
import { SEATS } from '@/rules/battleship/players';
import { describeProblem } from '@/words/problems';
import { battleshipReview, type Extras } from './battleshipReview';
import { minesweeperReview } from './minesweeperReview';
import { aboutFile, printError, printWarning, readInput, say, tooLarge, valueFrom } from './terminal';

/** A file's games, one at a time, since a library may hold tens of thousands. */
interface Games {
  read(): Iterable<Result<CheckedRecord>> | AsyncIterable<Result<CheckedRecord>>;
  /** The fleets that they showed, which takes a reading of its own. */
  showings(): Promise<Showing[]>;
}

const oneGame = (game: Result<CheckedRecord>): Games => ({ read: () => [game], showings: async () => [] });

function libraryOf(path: string, readBytes: ReadBytes): Games {
  async function findShowings(): Promise<Showing[]> {
    const found: Showing[] = [];
    for await (const text of readGames(readBytes)) {
      // What is damaged is named when its turn for a review comes.
      const checked = text.ok ? parseRecord(text.value) : text;
      if (checked.ok) found.push(...showingsOf(checked.value));
    }
    return found;
  }
  let showings: Promise<Showing[]> | undefined;
  return {
    showings: () => (showings ??= findShowings()),
    async *read() {
      let count = 0;
      for await (const text of readGames(readBytes)) {
        const checked = parseRecord(valueFrom(path, text));
        count++;
        yield checked.ok ? checked : failAt({ kind: 'game', number: count }, checked);
      }
      if (count === 0) throw new Error(aboutFile(path, say('command.emptyLibrary')));
    },
  };
}

async function gamesIn(path: string): Promise<Games> {
  // Only a library may be larger than a replay, so any other huge file is refused after its start.
  const start = await readInput(path, MAX_REPLAY_BYTES);
  if (isReplay(path, start)) {
    const { checked, warning } = valueFrom(path, readReplay(path, start, Date.now()));
    if (warning) printWarning(warning, path);
    return oneGame(ok(checked));
  }
  const isPartial = start.length > MAX_REPLAY_BYTES;
  const text = isPartial ? new TextDecoder().decode(start) : valueFrom(path, decodeText(start));
  if (!isLibrary(text)) {
    if (isPartial) throw tooLarge(path, MAX_REPLAY_BYTES);
    return oneGame(parseRecord(text));
  }
  // A small library is not read again, so it may come down a pipe.
  return libraryOf(path, async (from, length) =>
    ok(isPartial ? await readInput(path, length - 1, from) : start.subarray(from, from + length)),
  );
}

/** A game that is refused is named, and the rest of its library is still reviewed. */
async function review(path: string, { json = false, ...extras }: { json?: boolean } & Extras): Promise<void> {
  const games = await gamesIn(path);
  async function reviewOf(checked: CheckedRecord): Promise<Result<string>> {
    if (checked.kind !== 'battleship') return minesweeperReview(checked, json);
    const looksBack = SEATS.some((seat) => recallOf(checked.record, seat));
    return battleshipReview(checked, json, extras, looksBack ? await games.showings() : []);
  }
  let gap = '';
  for await (const game of games.read()) {
    const text = game.ok ? await reviewOf(game.value) : game;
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
