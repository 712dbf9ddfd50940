import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Size } from '@/lib/coordinates';
import { clamp, range } from '@/lib/lists';
import type { Say } from '@/words/words';
import { at, cellToFit, fill, newCanvas, roundedBox, themed, write, type Pen } from './canvas';

interface Frame {
  step: number;
  /** Whether it shows the step's blast, before the board settles. */
  flash: boolean;
  milliseconds: number;
}

type BoardPainter = (pen: Pen, frame: Frame) => void;

/** A game's replay, as a GIF. */
export interface Film {
  size: Size;
  steps: number;
  largestCell: number;
  /** The boards, side by side, given a cell's size in pixels. */
  boardsAt(cell: number): { labelAt(step: number): string; paint: BoardPainter }[];
  boardCount: number;
  captionAt(step: number): string;
  /** A hit has a flash, and a sinking a pause too. */
  weightOf(step: number): 'plain' | 'notable' | 'major';
}

/** Past this, a frame takes several steps, which bounds the file's size and the wait. */
const MOST_STEPS = 200;
/** The same for flashes, in a game with a great many hits. */
const MOST_FLASHES = 40;
const AIMED_LENGTH_MS = 16_000;

export function framesOf({ steps, weightOf }: Pick<Film, 'steps' | 'weightOf'>): Frame[] {
  const count = Math.min(steps, MOST_STEPS);
  const shown = range(count).map((index) => Math.ceil(((index + 1) * steps) / count));
  const flashes = shown.filter((step) => weightOf(step) !== 'plain').length <= MOST_FLASHES;
  const pace = clamp(AIMED_LENGTH_MS / count, 100, 320);
  const moves = shown.flatMap((step): Frame[] => {
    const weight = flashes ? weightOf(step) : 'plain';
    const settled = { step, flash: false, milliseconds: weight === 'major' ? 700 : pace };
    return weight === 'plain' ? [settled] : [{ step, flash: true, milliseconds: 90 }, settled];
  });
  const result = (milliseconds: number): Frame => ({ step: steps, flash: false, milliseconds });
  // The result comes first too, since some apps show only a first frame.
  return [result(900), { step: 0, flash: false, milliseconds: 500 }, ...moves.slice(0, -1), result(2200)];
}

const PADDING = 16;
const HEADER = 52;
const FOOTER = 62;
const LEAST_WIDTH = 360;
const BOARDS_ROOM = { width: 760, height: 600 };

/** Gives the picture's size, and a function that draws a frame and returns its pixels. */
function stage(say: Say, film: Film): [Size, (frame: Frame) => Uint8ClampedArray] {
  const { size, steps, boardCount } = film;
  const cell = cellToFit(size, { ...BOARDS_ROOM, width: BOARDS_ROOM.width / boardCount }, film.largestCell);
  const boards = film.boardsAt(cell);
  const pitch = size.width * cell + PADDING;
  const width = Math.max(LEAST_WIDTH, pitch * boardCount + PADDING);
  const height = HEADER + size.height * cell + FOOTER;
  const left = Math.round((width - pitch * boardCount + PADDING) / 2);
  const room = width - 2 * PADDING;
  const pen = newCanvas({ width, height });
  const [page, text, muted, raised, accent] = ['page', 'text', 'muted', 'raised', 'accent'].map((name) =>
    themed(name),
  );

  function draw(frame: Frame): Uint8ClampedArray {
    pen.fillStyle = page;
    pen.fillRect(0, 0, width, height);
    write(pen, film.captionAt(frame.step), PADDING, HEADER / 2 + 2, {
      size: 21,
      weight: 750,
      colour: text,
      room,
    });
    boards.forEach(({ labelAt, paint }, index) =>
      at(pen, left + index * pitch, HEADER, () => {
        write(pen, labelAt(frame.step), 0, size.height * cell + 18, {
          size: 14,
          colour: muted,
          room: pitch - PADDING,
        });
        paint(pen, frame);
      }),
    );
    const [track, y] = [room - 90, height - 22];
    fill(pen, raised, roundedBox(PADDING, y - 3, track, 6, 3));
    fill(
      pen,
      accent,
      roundedBox(PADDING, y - 3, 6 + Math.round(((track - 6) * frame.step) / (steps || 1)), 6, 3),
    );
    write(pen, say('page.appName'), width - PADDING, y, {
      size: 15,
      weight: 750,
      colour: text,
      align: 'right',
      room: 80,
    });
    return pen.getImageData(0, 0, width, height).data;
  }
  return [{ width, height }, draw];
}

/** The palette's last entry stands for "as in the frame before". */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
const PALETTE_SAMPLES = 6;

function paletteFor(frames: Frame[], draw: (frame: Frame) => Uint8ClampedArray): number[][] {
  const spread = range(PALETTE_SAMPLES).map(
    (index) => frames[Math.floor((index * frames.length) / PALETTE_SAMPLES)],
  );
  const samples = [...spread, ...frames.filter(({ flash }) => flash).slice(-1)].map(draw);
  const pixels = new Uint8ClampedArray(samples.length * samples[0].length);
  samples.forEach((sample, index) => pixels.set(sample, index * sample.length));
  return quantize(pixels, UNCHANGED);
}

/** Lets the page answer a press. A timer would wait a second in a tab that is hidden. */
const breathe = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Each frame holds only the pixels that changed, which is what keeps the file small. */
export async function drawFilm(
  say: Say,
  film: Film,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const frames = framesOf(film);
  const [{ width, height }, draw] = stage(say, film);
  const colours = paletteFor(frames, draw);
  const palette = range(UNCHANGED + 1).map((index) => colours[index] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;

  for (const [index, frame] of frames.entries()) {
    await breathe();
    signal.throwIfAborted();
    onProgress(index / frames.length);
    const rgba = draw(frame);
    const [pixels, indexes] = [new Uint32Array(rgba.buffer), applyPalette(rgba, colours)];
    for (let pixel = 0; before && pixel < pixels.length; pixel++) {
      if (pixels[pixel] === before[pixel]) indexes[pixel] = UNCHANGED;
    }
    gif.writeFrame(indexes, width, height, {
      ...(!before && { palette }),
      delay: frame.milliseconds,
      dispose: KEEP_FRAME,
      transparent: true,
      transparentIndex: UNCHANGED,
    });
    before = pixels;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
