// Viennasweeper's replay, versions 1 and 2, as github.com/ralokt/rmv_spec describes it.
import { checkFieldRules } from '@/rules/minesweeper/layout';
import type { Standing } from '@/rules/minesweeper/types';
import {
  asLetters,
  ByteReader,
  BUTTON_SIGNALS,
  cutOff,
  giveUp,
  Inputs,
  layoutAt,
  modeNumbered,
  orGiveUp,
  type Recording,
} from './recording';

const SIGNATURE = '*rmv';

/** Version 1 has cells of one size, and measures from the corner of the window. */
const WINDOW = { cellPixels: 16, left: 12, top: 56 };

const NEW_TIMESTAMP = 0;
const MOVEMENT = 1;
const LAST_MOUSE_EVENT = 7;
const SHORT_MOVEMENT = 28;
const ENDINGS: Partial<Record<number, Standing>> = { 15: 'lost', 16: 'won', 17: 'playing' };

/** A cell was pressed, let go or marked. */
const isRedrawing = (code: number): boolean => code >= 9 && code <= 13;

/** A cell showed a number or a mine. */
const isOpening = (code: number): boolean => code === 14 || (code >= 18 && code <= 27);

export const looksLikeRmv = (head: Uint8Array): boolean =>
  asLetters(head.subarray(0, SIGNATURE.length)) === SIGNATURE;

function readEvents(input: ByteReader, inputs: Inputs, version: number): Standing {
  let time = 0;
  for (;;) {
    const code = input.unsigned();
    const ending = ENDINGS[code];
    if (ending) return ending;

    if (code >= MOVEMENT && code <= LAST_MOUSE_EVENT) {
      time = input.unsigned(3);
      input.skip(1);
      const [x, y] =
        version === 1
          ? [input.unsigned(2) - WINDOW.left, input.unsigned(2) - WINDOW.top]
          : [input.signed16(), input.signed16()];
      if (code !== MOVEMENT) inputs.atPixel(BUTTON_SIGNALS[code - 2], time, x, y);
    } else if (isOpening(code)) inputs.atCell('opened', time, input.unsigned(), input.unsigned());
    else if (isRedrawing(code)) input.skip(2);
    else if (code === NEW_TIMESTAMP && version === 1) input.skip(4);
    else if (code === SHORT_MOVEMENT && version === 2) time += input.bytes(2)[0];
    else giveUp({ code: 'damaged-replay', why: 'unknownEvent', number: code });
  }
}

/** Passes over a list whose items are each so many strings, with a byte of length before each. */
function skipList(input: ByteReader, stringsEach: number): void {
  for (let left = stringsEach * input.unsigned(2); left > 0; left--) input.skip(input.unsigned());
}

export function readRmv(bytes: Uint8Array): Recording {
  const input = new ByteReader(bytes);
  if (!looksLikeRmv(input.bytes(SIGNATURE.length)))
    giveUp({ code: 'damaged-replay', why: 'noSignature', signature: SIGNATURE });
  const version = input.unsigned(2);
  if (version !== 1 && version !== 2) {
    giveUp({ code: 'newer-version', why: 'rmv', version });
  }
  if (version === 2) input.skip(2); // Which program wrote it
  const fileSize = input.unsigned(4);
  const textSize = (version === 1 ? input.unsigned(2) : 0) + input.unsigned(2);
  input.skip(4); // The sizes of the player and the board, which have counts of their own
  const hasFlags = input.unsigned(2) > 0;
  const propertyCount = input.unsigned(2);
  input.skip(version === 1 ? 4 : 6); // The sizes of the extensions and the events
  const checksumSize = input.unsigned(2);
  input.skip(textSize);
  skipList(input, 1); // The player's names

  const startedAt = 1000 * input.unsigned(4);
  const rules = orGiveUp(
    checkFieldRules({ width: input.unsigned(), height: input.unsigned(), mines: input.unsigned(2) }),
  );
  input.part = 'mines';
  const layout = layoutAt(rules, input.pairs(rules.mines));
  input.part = 'settings';
  const flags = hasFlags ? input.pairs(input.unsigned(2)) : [];
  const [questionMarks, , modeNumber = 0, , , , cellPixels] = input.bytes(propertyCount);
  const mode = modeNumbered(modeNumber);
  if (version === 2) skipList(input, 2); // Extensions

  input.part = 'events';
  const inputs = new Inputs(rules, version === 1 ? WINDOW.cellPixels : cellPixels);
  for (const point of flags) inputs.atCell('flag', 0, ...point);
  const ending = readEvents(input, inputs, version);
  input.part = 'checksum';
  input.skip(3 + checksumSize);
  if (bytes.length < fileSize) cutOff(input.part);

  // The file does not say whether the left button alone chords.
  const options = [false, true].map((leftChords) => ({ questionMarks: questionMarks > 0, leftChords }));
  return { rules, layout, mode, options, inputs: inputs.list, startedAt, endings: [ending] };
}
