import type { Size } from '@/lib/coordinates';
import type { Say } from '@/words/words';
import { at, cellToFit, fill, loadImage, newCanvas, roundedBox, themed, write, type Pen } from './canvas';

export interface Figure {
  value: string;
  caption: string;
  /** Here and below, the name of one of the theme's colours. */
  colour?: string;
}

/** A game's result, as one picture. */
export interface Poster {
  /** What kind of game it was. */
  title: string;
  headline: string;
  detail: string;
  figures: Figure[];
  /** A row of coloured squares. */
  strip?: string[];
  size: Size;
  /** Under the board: whose it is, where there were two. */
  caption?: string;
  /** Draws the board at the origin, given a cell's size in pixels. */
  drawBoard(pen: Pen, cell: number): void;
}

/** The shape that chat apps show whole. */
const [WIDTH, HEIGHT] = [1200, 630];
/** Pixels to a unit, so that it is sharp on a phone. */
const SCALE = 2;
const MARGIN = 40;
const BOARD = HEIGHT - 2 * MARGIN;
const LEFT = BOARD + 2 * MARGIN;
const ROOM = WIDTH - LEFT - MARGIN;

async function drawBrand(pen: Pen, name: string): Promise<void> {
  const [icon, indent] = [56, 70];
  const [iconX, nameX] = pen.direction === 'rtl' ? [ROOM - icon, 0] : [0, indent];
  pen.drawImage(await loadImage('icons/192.png'), iconX, MARGIN, icon, icon);
  write(pen, name, nameX, MARGIN + 29, {
    size: 34,
    weight: 750,
    colour: themed('text'),
    room: ROOM - indent,
  });
}

function drawFigures(pen: Pen, figures: Figure[]): void {
  fill(pen, themed('raised'), roundedBox(0, 0, ROOM, 130, 18));
  const width = (ROOM - 16) / figures.length;
  figures.forEach(({ value, caption, colour = 'text' }, index) => {
    const [x, place] = [8 + width * (index + 0.5), { align: 'center', room: width - 10 } as const];
    write(pen, value, x, 52, {
      ...place,
      size: figures.length > 4 ? 28 : 34,
      weight: 750,
      colour: themed(colour),
    });
    write(pen, caption, x, 96, { ...place, size: 18, colour: themed('muted') });
  });
}

function drawStrip(pen: Pen, strip: string[]): void {
  const gap = 8;
  const side = (ROOM + gap) / strip.length - gap;
  strip.forEach((colour, index) =>
    fill(pen, themed(colour), roundedBox(index * (side + gap), 0, side, side, 9)),
  );
}

export async function drawPoster(say: Say, poster: Poster): Promise<Blob> {
  const { title, headline, detail, figures, strip, size, caption } = poster;
  const pen = newCanvas({ width: WIDTH * SCALE, height: HEIGHT * SCALE });
  pen.fillStyle = themed('page');
  pen.fillRect(0, 0, WIDTH * SCALE, HEIGHT * SCALE);

  const cell = cellToFit(size, { width: BOARD * SCALE, height: BOARD * SCALE });
  const start = (cells: number): number => Math.round((HEIGHT * SCALE - cell * cells) / 2);
  pen.save();
  pen.translate(start(size.width), start(size.height));
  poster.drawBoard(pen, cell);
  pen.restore();

  pen.scale(SCALE, SCALE);
  if (caption) {
    const foot = (HEIGHT + (cell * size.height) / SCALE) / 2;
    const lettering = {
      size: 21,
      weight: 650,
      colour: themed('text'),
      align: 'center',
      room: BOARD,
    } as const;
    write(pen, caption, HEIGHT / 2, foot + MARGIN / 2, lettering);
  }
  pen.translate(LEFT, 0);
  await drawBrand(pen, say('page.appName'));
  const top = strip || figures.length === 0 ? 190 : 230;
  write(pen, title, 0, top, { size: 26, colour: themed('muted'), room: ROOM });
  write(pen, headline, 0, top + 62, { size: 56, weight: 800, colour: themed('text'), room: ROOM });
  write(pen, detail, 0, top + 124, { size: 28, weight: 650, colour: themed('caution'), room: ROOM });
  if (strip) at(pen, 0, 376, () => drawStrip(pen, strip));
  if (figures.length > 0) at(pen, 0, HEIGHT - MARGIN - 130, () => drawFigures(pen, figures));

  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The canvas gave no picture.')))),
  );
}
