// Ships and marks as pixels. Only their colours come from the page, so that a picture follows its theme.
import hull from '@/components/Hull.module.less';
import { circle, drawingOf, UNIT, type Shape } from '@/components/shipDrawings';
import { classNames } from '@/components/styling';
import { at, fill, newCanvas, offStage, themed, type Pen } from '@/features/shared/picture/canvas';
import type { Ship } from '@/rules/battleship/types';

export type Sprite = HTMLCanvasElement;

function drawShape(pen: Pen, shape: Shape, colours?: Element): void {
  const { x = 0, y = 0, degrees = 0, scale = 1 } = shape.place ?? {};
  const path = new Path2D(shape.path);
  at(pen, x, y, () => {
    pen.rotate((degrees * Math.PI) / 180);
    pen.scale(scale, scale);
    if (shape.fill) fill(pen, themed(shape.fill, colours), path);
    if (!shape.stroke) return;
    pen.strokeStyle = themed(shape.stroke, colours);
    pen.lineWidth = shape.width ?? 1;
    pen.lineCap = shape.roundEnds ? 'round' : 'butt';
    pen.lineJoin = 'round';
    pen.setLineDash(shape.dashes ?? []);
    pen.stroke(path);
  });
}

export function shipSprite({ name, size }: Ship, look: 'afloat' | 'sunk', cell: number): Sprite {
  const drawing = drawingOf(name, size);
  const pen = newCanvas({ width: size * cell, height: cell });
  pen.scale((size * cell) / (drawing.length * UNIT), cell / UNIT);
  offStage(classNames(hull.hull, look === 'sunk' && hull.wreck), (element) => {
    element.dataset.hull = drawing.name;
    for (const shape of drawing.shapes) drawShape(pen, shape, element);
  });
  return pen.canvas;
}

const BURST =
  'M0-16.5l3.6 7.7L10-10 8.8-3.6 16.5 0 8.8 3.6 10 10 3.6 8.8 0 16.5-3.6 8.8-10 10l1.2-6.4L-16.5 0l7.7-3.6L-10-10l6.4 1.2z';
const CROSS = 'M-4.5-4.5l9 9m0-9l-9 9';

/** The board's marks in styles/pictures.less, around the middle of a cell. */
export const MARKS: Record<'miss' | 'hit' | 'sunk', (Shape & { opacity?: number })[]> = {
  miss: [
    { path: circle(0, 0, 4.2), fill: 'splash' },
    { path: circle(0, 0, 9.5), stroke: 'splash', width: 1.3, opacity: 0.55 },
  ],
  hit: [
    { path: circle(0, 0, 18), fill: 'fire', opacity: 0.2 },
    { path: BURST, fill: 'fire', stroke: 'fire-rim', width: 1.3 },
    { path: 'M-4-4l8 8m0-8l-8 8', stroke: 'on-fire', width: 2.8 },
  ],
  sunk: [
    { path: CROSS, stroke: 'cross-edge', width: 6 },
    { path: CROSS, stroke: 'cross', width: 2.6 },
  ],
};

export function markSprite(mark: keyof typeof MARKS, cell: number): Sprite {
  const pen = newCanvas({ width: cell, height: cell });
  pen.translate(cell / 2, cell / 2);
  pen.scale(cell / UNIT, cell / UNIT);
  for (const shape of MARKS[mark]) {
    pen.globalAlpha = shape.opacity ?? 1;
    drawShape(pen, { ...shape, roundEnds: true });
  }
  return pen.canvas;
}
