import { decodeText } from '@/formats/decodeText';
import { fail, ok, type Result } from '@/lib/result';
import { LIBRARY_CLOSING, LIBRARY_OPENING, MAX_RECORD_BYTES, splitLibrary } from './files';

// An exported library has a line for each game, so it is read a piece at a time and may be of any size.

const PIECE_BYTES = 16_000_000;

/** For a library that is laid out in any other way, and so has to be read whole. */
const MAX_WHOLE_BYTES = 256_000_000;

/** Gives up to `length` bytes of a file, from `start`. */
export type ReadBytes = (start: number, length: number) => Promise<Result<Uint8Array>>;

async function* linesOf(read: ReadBytes, pieceBytes: number): AsyncGenerator<Result<string>> {
  const decoder = new TextDecoder();
  let unfinished = '';
  for (let start = LIBRARY_OPENING.length, isLast = false; !isLast; start += pieceBytes) {
    const piece = await read(start, pieceBytes);
    if (!piece.ok) return yield piece;
    isLast = piece.value.length < pieceBytes;
    const lines = (unfinished + decoder.decode(piece.value, { stream: !isLast })).split('\n');
    // A line that is too long for any game need only stay too long.
    if (!isLast) unfinished = lines.pop()!.slice(0, 2 * MAX_RECORD_BYTES);
    for (const line of lines) if (line.trim() !== '') yield ok(line.trim());
  }
}

async function* gamesByLine(read: ReadBytes, pieceBytes: number): AsyncGenerator<Result<string>> {
  let isClosed = false;
  for await (const line of linesOf(read, pieceBytes)) {
    if (!line.ok) return yield line;
    isClosed = line.value === LIBRARY_CLOSING;
    if (!isClosed) yield ok(line.value.replace(/,$/, ''));
  }
  if (!isClosed) yield fail({ code: 'cut-off', why: 'library' });
}

/** The text of each game in a library or in a single game's file. A failure is the last thing that it gives. */
export async function* readGames(read: ReadBytes, pieceBytes = PIECE_BYTES): AsyncGenerator<Result<string>> {
  const start = await read(0, pieceBytes);
  if (!start.ok) return yield start;
  const isLarge = start.value.length === pieceBytes;
  const firstLine = new TextDecoder().decode(start.value.subarray(0, LIBRARY_OPENING.length + 1));
  if (isLarge && firstLine === `${LIBRARY_OPENING}\n`) return yield* gamesByLine(read, pieceBytes);

  const beyond = isLarge && (await read(MAX_WHOLE_BYTES, 1));
  if (beyond && beyond.ok && beyond.value.length > 0) {
    return yield fail({ code: 'too-large', why: 'wholeLibrary', megabytes: MAX_WHOLE_BYTES / 1e6 });
  }
  const whole = isLarge ? await read(0, MAX_WHOLE_BYTES) : start;
  const text = whole.ok ? decodeText(whole.value) : whole;
  const games = text.ok ? splitLibrary(text.value) : text;
  if (!games.ok) return yield games;
  for (const game of games.value) yield ok(game);
}
