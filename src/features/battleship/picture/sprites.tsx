import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Hull } from '../../../components/Hull';
import type { Ship } from '../../../rules/battleship/types';
import { loadImage, newCanvas, offStage, themed } from '../../shared/picture/canvas';

// The page's own drawings, turned into pixels, so that a picture cannot drift from the board.

export type Sprite = HTMLCanvasElement;

async function rasterise(svg: string, width: number, height: number): Promise<Sprite> {
  // Firefox draws no SVG that lacks a size.
  const sized = svg.replace('<svg', `<svg width="${width}" height="${height}"`);
  const image = await loadImage(`data:image/svg+xml,${encodeURIComponent(sized)}`);
  const pen = newCanvas({ width, height });
  pen.drawImage(image, 0, 0, width, height);
  return pen.canvas;
}

/** An SVG in an image sees none of the page's styles. */
const PAINTS = ['fill', 'stroke', 'stroke-width', 'stroke-linejoin'];

export function shipSprite({ name, size }: Ship, look: 'afloat' | 'sunk', cell: number): Promise<Sprite> {
  const svg = offStage('', (element) => {
    const root = createRoot(element);
    flushSync(() => root.render(<Hull name={name} length={size} look={look} />));
    const drawing = element.querySelector('svg')!;
    for (const shape of drawing.querySelectorAll('*')) {
      const style = getComputedStyle(shape);
      for (const paint of PAINTS) shape.setAttribute(paint, style.getPropertyValue(paint));
    }
    const text = new XMLSerializer().serializeToString(drawing);
    root.unmount();
    return text;
  });
  return rasterise(svg, size * cell, cell);
}

/** One of the pictures in styles/pictures.less. */
export function markSprite(mark: 'miss' | 'hit' | 'sunk', cell: number): Promise<Sprite> {
  const [, encoded] = /svg\+xml,(.*?)['"]?\)$/.exec(themed(`${mark}-picture`))!;
  return rasterise(decodeURIComponent(encoded), cell, cell);
}
