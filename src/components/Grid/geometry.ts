import type { Size } from '@/lib/coordinates';
import { clamp, range } from '@/lib/lists';

/** A board whose cells would be smaller than this pans instead. */
const LEAST_FITTED_CELL = 24;
/** Up to this many cells a side, a board is shown whole however small that makes it. */
export const ALWAYS_WHOLE = 10;
/** A board with more columns is far from fitting a phone, and needs its labels more than the room. */
const MOST_SNUG_COLUMNS = 16;
const LARGEST_CELL = 72;
const OPENING_ZOOM = 28;
export const LEAST_ZOOM = 16;
export const MOST_ZOOM = 60;

/** The window moves in blocks of this many cells, so that most scroll events render nothing. */
const BLOCK = 4;

/** Stands in until the frame is measured. */
const NOMINAL_FRAME = { width: 480, height: 480 };

/** How a board is to use its frame. */
export interface GridFit {
  hideLabels?: boolean;
  /** Shrinks to any size, and takes no focus. */
  miniature?: boolean;
  /** In pixels. The board then pans rather than shrinks, and never grows. */
  cellSize?: number;
  /** For a phone: it opens at the least size, and labels that would cost it a column lie over its edge. */
  snug?: boolean;
  /** The zoom buttons and the overview go above the frame's right corner, which must be kept free. */
  toolsAbove?: boolean;
}

export const openingZoom = ({ cellSize, snug }: GridFit): number =>
  cellSize ?? (snug ? LEAST_FITTED_CELL : OPENING_ZOOM);

export interface Geometry {
  /** The room that the board was given, or `null` until that is measured. */
  frame: Size | null;
  cell: number;
  /** Room for the row labels on the left, and the column labels on top. */
  gutter: Size;
  pans: boolean;
  /** The room for the zoom buttons and the overview, under a board that pans. */
  toolbar: number;
  /** The part of the frame that the board and its labels fill. */
  viewport: Size;
  /** The same without the labels. */
  room: Size;
  /** The height that the board would like, given the frame's width. */
  idealHeight: number;
}

export function geometryOf(
  board: Size,
  measured: Size,
  zoom: number,
  { hideLabels, miniature, cellSize, snug, toolsAbove }: GridFit,
): Geometry {
  const frame = measured.width > 0 ? measured : NOMINAL_FRAME;
  const spacious = frame.width > 480;
  const labels = spacious ? { width: 26, height: 24 } : { width: board.height < 100 ? 17 : 22, height: 16 };
  const least = cellSize ?? LEAST_FITTED_CELL;
  const mayPan = !miniature && (cellSize !== undefined || Math.max(board.width, board.height) > ALWAYS_WHOLE);
  const isCramped =
    snug && mayPan && board.width <= MOST_SNUG_COLUMNS && labels.width + board.width * least > frame.width;
  const gutter = hideLabels || miniature || isCramped ? { width: 0, height: 0 } : labels;

  const byWidth = Math.min(cellSize ?? LARGEST_CELL, Math.floor((frame.width - gutter.width) / board.width));
  const fitted = Math.min(byWidth, Math.floor((frame.height - gutter.height) / board.height));
  const pans = mayPan && fitted < least;
  const cell = pans ? zoom : fitted;
  const toolbarIfPanning = toolsAbove ? 0 : spacious ? 68 : 44;
  const toolbar = pans ? toolbarIfPanning : 0;

  const tooWide = mayPan && byWidth < least;
  const viewport = {
    width: Math.min(frame.width, gutter.width + board.width * cell),
    height: Math.min(frame.height - toolbar, gutter.height + board.height * cell),
  };
  return {
    frame: measured.width > 0 ? measured : null,
    cell,
    gutter,
    pans,
    toolbar,
    viewport,
    room: { width: viewport.width - gutter.width, height: viewport.height - gutter.height },
    idealHeight: gutter.height + (tooWide ? board.height * zoom + toolbarIfPanning : board.height * byWidth),
  };
}

/** The scroll that shows a row or column: the least that will do if it is at the edge, or else one that centres it. */
export function scrollToShow(line: number, scroll: number, cell: number, room: number): number {
  const nearest = clamp(scroll, (line + 1) * cell - room, line * cell);
  return Math.abs(nearest - scroll) <= cell ? nearest : (line + 0.5) * cell - room / 2;
}

export const blockAt = (scroll: number, cell: number): number => Math.floor(scroll / cell / BLOCK);

/** The rows or columns in view, and the focused one wherever it is: it must stay in the DOM. */
export function linesInView(
  count: number,
  block: number,
  pixels: number,
  cell: number,
  focused: number,
): number[] {
  const first = clamp(block * BLOCK - 1, 0, count);
  const end = clamp((block + 1) * BLOCK + Math.ceil(pixels / cell) + 1, 0, count);
  const lines = range(end - first).map((offset) => first + offset);
  if (focused < first) return [focused, ...lines];
  return focused >= end ? [...lines, focused] : lines;
}
