import { useEffect, useRef, type ReactNode } from 'react';
import { cellCount, type Cell, type Size } from '../../lib/coordinates';
import styles from './Overview.module.less';

/** Colours that read on the sea of either theme. */
const SHADES = { spent: [120, 160, 200, 150], solid: [140, 160, 180, 255], alarm: [245, 80, 50, 255] };

export type Shade = keyof typeof SHADES;

interface Props {
  size: Size;
  shadeOf: (cell: Cell) => Shade | null;
}

/** A whole board at a pixel a cell, stretched over its parent. */
export default function Overview({ size: { width, height }, shadeOf }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const context = canvas.current?.getContext('2d');
      if (!context) return;
      const image = context.createImageData(width, height);
      for (let cell = 0; cell < cellCount({ width, height }); cell++) {
        const shade = shadeOf(cell);
        if (shade) image.data.set(SHADES[shade], cell * 4);
      }
      context.putImageData(image, 0, 0);
    });
    return () => cancelAnimationFrame(frame);
  }, [width, height, shadeOf]);

  return <canvas ref={canvas} className={styles.overview} width={width} height={height} aria-hidden />;
}
