import type { Size } from '@/lib/coordinates';

export type Pen = CanvasRenderingContext2D;

/** A custom property, such as `sea`, so that pictures follow the page's theme. */
export const themed = (name: string, element: Element = document.documentElement): string =>
  getComputedStyle(element).getPropertyValue(`--${name}`).trim();

export function newCanvas({ width, height }: Size): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser has no room for a canvas.');
  pen.direction = document.dir === 'rtl' ? 'rtl' : 'ltr';
  return pen;
}

/** Lends an element that is in the page, and so has styles, but is not shown. */
export function offStage<T>(className: string, work: (element: HTMLElement) => T): T {
  const element = Object.assign(document.createElement('div'), { className, hidden: true });
  try {
    return work(document.body.appendChild(element));
  } finally {
    element.remove();
  }
}

/** Safari 15 has no `roundRect`. */
export function roundedBox(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.moveTo(x + radius, y);
  path.arcTo(x + width, y, x + width, y + height, radius);
  path.arcTo(x + width, y + height, x, y + height, radius);
  path.arcTo(x, y + height, x, y, radius);
  path.arcTo(x, y, x + width, y, radius);
  return path;
}

export function fill(pen: Pen, colour: string, path: Path2D): void {
  pen.fillStyle = colour;
  pen.fill(path);
}

/** Draws with the origin moved, and leaves the pen as it was. */
export function at(pen: Pen, x: number, y: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

interface Lettering {
  size: number;
  colour: string;
  weight?: number;
  /** With none, the text starts at one end of its room, as the language is read. */
  align?: 'center' | 'right';
  /** Longer text is set smaller, and then narrower. */
  room?: number;
}

const LEAST_SHRINK = 0.55;

/** One line, with its middle at `y`. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const { size, colour, weight = 500, align = 'start', room } = lettering;
  const fontAt = (pixels: number): string => `${weight} ${pixels}px system-ui, sans-serif`;
  Object.assign(pen, { font: fontAt(size), fillStyle: colour, textAlign: align, textBaseline: 'middle' });
  const share = room ? room / pen.measureText(text).width : 1;
  if (share < 1) pen.font = fontAt(size * Math.max(share, LEAST_SHRINK));
  const startsAtRight = align === 'start' && pen.direction === 'rtl';
  pen.fillText(text, startsAtRight ? x + (room ?? 0) : x, y, room);
}

export async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** The largest whole cell at which a board fits. */
export const cellToFit = (board: Size, room: Size, most = Infinity): number =>
  Math.max(1, Math.floor(Math.min(most, room.width / board.width, room.height / board.height)));
