import { useEffect, useRef, type ReactNode } from 'react';
import { useElementSize } from '@/components/useElementSize';
import { cellCount, columnOf, rowOf, type Cell, type Size } from '@/lib/coordinates';
import styles from './Overview.module.less';

/** Colours that read on the sea of either theme. The more telling a shade, the redder it is. */
const SHADES = { spent: [120, 160, 200, 150], solid: [140, 160, 180, 255], alarm: [245, 80, 50, 255] };

export type Shade = keyof typeof SHADES;

interface Props {
  size: Size;
  shadeOf: (cell: Cell) => Shade | null;
}

/** A whole board, stretched over its parent. Where cells must share a pixel, the most telling shade wins. */
export function Overview({ size, shadeOf }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useElementSize(canvas);
  const [width, height] = [
    Math.min(size.width, room.width || Infinity),
    Math.min(size.height, room.height || Infinity),
  ];

  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const context = canvas.current?.getContext('2d');
      if (!context) return;
      const image = context.createImageData(width, height);
      for (let cell = 0; cell < cellCount(size); cell++) {
        const shade = shadeOf(cell);
        if (!shade) continue;
        const x = Math.floor((columnOf(size, cell) * width) / size.width);
        const offset = 4 * (Math.floor((rowOf(size, cell) * height) / size.height) * width + x);
        if (SHADES[shade][0] > image.data[offset]) image.data.set(SHADES[shade], offset);
      }
      context.putImageData(image, 0, 0);
    });
    return () => cancelAnimationFrame(frame);
  }, [size, width, height, shadeOf]);

  return <canvas ref={canvas} className={styles.overview} width={width} height={height} aria-hidden />;
}
