// Makes a saved game of another program's replay. No reader keeps anything about the player.
import { checkRecord } from '@/formats/record/checkRecord';
import { derivedId, newRecord } from '@/formats/record/record';
import type { CheckedRecord, MinesweeperRecord } from '@/formats/record/types';
import { fail, ok, type Problem, type Result } from '@/lib/result';
import { clockStart, statusOf } from '@/rules/minesweeper/standing';
import { looksLikeAvf, readAvf } from './avf';
import { looksLikeEvf, readEvf } from './evf';
import { playInputs, type PlayedInputs } from './playInputs';
import { looksLikeRawvf, readRawvf } from './rawvf';
import { cutOff, giveUp, Unreadable, type Recording } from './recording';
import { looksLikeRmv, readRmv } from './rmv';

/** A game of twenty minutes takes under half a megabyte, or a few megabytes as text. */
export const MAX_REPLAY_BYTES = 16_000_000;

/** So much of a file's start is enough to know it by. */
export const REPLAY_HEAD_BYTES = 65_536;

interface Format {
  extension: string;
  looksLike?(head: Uint8Array): boolean;
  read(bytes: Uint8Array): Recording;
}

const unread = (
  extension: Extract<Problem, { code: 'other-format'; extension: string }>['extension'],
): Format => ({
  extension: `.${extension}`,
  read: () => giveUp({ code: 'other-format', extension }),
});

const FORMATS: Format[] = [
  { extension: '.rmv', looksLike: looksLikeRmv, read: readRmv },
  { extension: '.avf', looksLike: looksLikeAvf, read: readAvf },
  { extension: '.evf', looksLike: looksLikeEvf, read: readEvf },
  { extension: '.rawvf', looksLike: looksLikeRawvf, read: readRawvf },
  {
    ...unread('mvf'),
    // The signature of its later versions. A board of 17×77 begins the same way, but with a small count of mines.
    looksLike: (head) =>
      head[0] === 0x11 && head[1] === 0x4d && head.length !== 4 + 2 * (256 * head[2] + head[3]),
  },
  unread('mvr'),
  unread('umf'),
  unread('fsvf'),
  unread('evfs'),
];

/** By its content, so that a renamed file works. Failing that by its name, so that a damaged one gets its cause. */
function formatOf(fileName: string, bytes: Uint8Array): Format | undefined {
  const head = bytes.subarray(0, REPLAY_HEAD_BYTES);
  return (
    FORMATS.find(({ looksLike }) => looksLike?.(head)) ??
    FORMATS.find(({ extension }) => fileName.toLowerCase().endsWith(extension))
  );
}

export const isReplay = (fileName: string, head: Uint8Array): boolean =>
  formatOf(fileName, head) !== undefined;

/** Plays it under each of its possible options, and takes the one that best agrees with the file's result and openings. */
function playRecording(recording: Recording): PlayedInputs {
  const tries = recording.options
    .map((options) => playInputs(recording, options))
    .sort((a, b) => a.missedOpenings - b.missedOpenings);
  const agreeing = recording.endings?.flatMap((ending) =>
    tries.filter(({ game }) => statusOf(game) === ending),
  );
  return agreeing?.at(0) ?? tries[0];
}

/** Minesweeper is no older, and a date after these is a clock gone wrong. */
const BELIEVABLE_DATES = [Date.UTC(1989, 0), Date.UTC(2200, 0)];

/** Only a win is ever marked as fair, so a loss without the mark is an ordinary one. */
const isDoubtfulWin = ({ lacksFairMark }: Recording, game: PlayedInputs['game']): boolean =>
  lacksFairMark === true && statusOf(game) === 'won';

function recordOf(
  recording: Recording,
  { game, wastedClicks }: PlayedInputs,
  savedAt: number,
): MinesweeperRecord {
  const { rules, layout, mode, startedAt } = recording;
  const zero = clockStart(game) ?? giveUp({ code: 'empty-file', why: 'noOpening' });
  // A file is saved when its game ends.
  const length = game.moves.at(-1)!.time - zero;
  const start =
    startedAt > BELIEVABLE_DATES[0] && startedAt < BELIEVABLE_DATES[1]
      ? startedAt
      : Math.max(0, savedAt - length);
  const moves = game.moves.map((move) => ({
    ...move,
    time: Math.max(0, Math.round(start) + move.time - zero),
  }));

  // Only a board that was laid beforehand can have a mine under the first click.
  const dealer = game.opened.length === 0 ? 'fixed' : mode.noGuess ? 'no-guess' : 'random';
  const setup = { rules, dealer, layout, startedAt: null, imported: true } as const;
  // The play alone makes the id, so a copy under another name, or in another format, is the same game.
  const play = game.moves.map(({ action, cell, time }) => [action, cell, Math.max(0, time - zero)]);
  return newRecord({
    kind: 'minesweeper',
    id: derivedId([rules.width, rules.height, layout, play].join()),
    ...(mode.name && { importedMode: mode.name }),
    createdAt: moves[0].time,
    practice: mode.practice ?? isDoubtfulWin(recording, game),
    ...setup,
    ...(wastedClicks > 0 && { wastedClicks }),
    moves,
  });
}

interface Replay {
  checked: CheckedRecord;
  /** If the game as it plays here is not the game that the file claims, or does not count. */
  warning?: Problem;
}

function replayOf(recording: Recording, savedAt: number): Result<Replay> {
  const played = playRecording(recording);
  const status = statusOf(played.game);
  if (status === 'playing' && recording.stopsEarly) cutOff('events');
  const checked = checkRecord(recordOf(recording, played, savedAt));
  if (!checked.ok) return checked;

  const { endings = [status] } = recording;
  if (endings.includes(status)) {
    if (!isDoubtfulWin(recording, played.game)) return ok({ checked: checked.value });
    return ok({ checked: checked.value, warning: { code: 'unfair-win' } });
  }
  const claimed = endings.length === 1 ? endings[0] : 'notWon';
  return ok({ checked: checked.value, warning: { code: 'other-ending', claimed, found: status } });
}

/** `savedAt` dates a game whose file does not say when it was played. */
export function readReplay(fileName: string, bytes: Uint8Array, savedAt: number): Result<Replay> {
  const format = formatOf(fileName, bytes);
  if (!format) return fail({ code: 'not-a-replay' });
  if (bytes.length === 0) return fail({ code: 'empty-file', why: 'noBytes' });
  if (bytes.length > MAX_REPLAY_BYTES) {
    return fail({ code: 'too-large', why: 'replayBytes', megabytes: MAX_REPLAY_BYTES / 1e6 });
  }
  try {
    return replayOf(format.read(bytes), savedAt);
  } catch (error) {
    if (error instanceof Unreadable) return error.failure;
    throw error;
  }
}
