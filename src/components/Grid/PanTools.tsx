import { useEffect, useEffectEvent, useRef, type PointerEvent, type ReactNode, type RefObject } from 'react';
import { IconButton } from '@/components/Button';
import { useElementSize } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { cellCount, columnOf, rowOf, type Cell, type Size } from '@/lib/coordinates';
import { clamp } from '@/lib/lists';
import { LEAST_ZOOM, MOST_ZOOM, type Geometry } from './geometry';
import styles from './PanTools.module.less';
import type { View } from './useView';

/** Colours that read on the sea of either theme. The more telling a shade, the redder it is. */
const SHADES = { spent: [120, 160, 200, 150], solid: [140, 160, 180, 255], alarm: [245, 80, 50, 255] };

export type Shade = keyof typeof SHADES;

interface OverviewProps {
  size: Size;
  shadeOf: (cell: Cell) => Shade | null;
}

/** A whole board, stretched over its parent. Where cells must share a pixel, the most telling shade wins. */
export function Overview({ size, shadeOf }: OverviewProps): ReactNode {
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

interface Props {
  label: string;
  size: Size;
  geometry: Geometry;
  viewport: RefObject<HTMLDivElement | null>;
  shadeOf: (cell: Cell) => Shade | null;
  view: View;
}

const HEIGHT_ABOVE = 36;
const ZOOM_STEP = 1.3;
const WHEEL_ZOOM_RATE = 0.004;

/** Zoom buttons, and an overview that shows and moves the part in view. */
export function PanTools({ label, size, geometry, viewport, shadeOf, view }: Props): ReactNode {
  const say = useSay();
  const lens = useRef<HTMLDivElement>(null);

  function zoomAtCentre(scale: number): void {
    const { left, top } = viewport.current!.getBoundingClientRect();
    const { gutter, room } = geometry;
    const centre = { x: left + gutter.width + room.width / 2, y: top + gutter.height + room.height / 2 };
    view.grab(centre)(centre, scale);
  }

  // A pinch on a touchpad arrives as Ctrl+wheel. React's own wheel listener could not keep it from the page.
  const zoomByWheel = useEffectEvent((event: WheelEvent) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const pointer = { x: event.clientX, y: event.clientY };
    view.grab(pointer)(pointer, Math.exp(-event.deltaY * WHEEL_ZOOM_RATE));
  });
  useEffect(() => {
    const element = viewport.current!;
    const listener = (event: WheelEvent): void => zoomByWheel(event);
    element.addEventListener('wheel', listener, { passive: false });
    return () => element.removeEventListener('wheel', listener);
  }, [viewport]);

  // The lens follows every scroll event, which is too often to render for.
  useEffect(() => {
    const element = viewport.current!;
    function moveLens(): void {
      const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
      Object.assign(lens.current?.style ?? {}, {
        left: `${(100 * scrollLeft) / scrollWidth}%`,
        top: `${(100 * scrollTop) / scrollHeight}%`,
        width: `${(100 * clientWidth) / scrollWidth}%`,
        height: `${(100 * clientHeight) / scrollHeight}%`,
      });
    }
    moveLens();
    element.addEventListener('scroll', moveLens, { passive: true });
    return () => element.removeEventListener('scroll', moveLens);
  }, [viewport, geometry]);

  function panTo({ type, pointerId, clientX, clientY, currentTarget }: PointerEvent): void {
    const element = viewport.current!;
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    else if (!currentTarget.hasPointerCapture(pointerId)) return;
    view.halt();
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    element.scrollTo(
      ((clientX - left) / width) * element.scrollWidth - element.clientWidth / 2,
      ((clientY - top) / height) * element.scrollHeight - element.clientHeight / 2,
    );
  }

  const isAbove = geometry.toolbar === 0;
  const height = isAbove ? HEIGHT_ABOVE : geometry.toolbar - 4;
  return (
    <div className={isAbove ? styles.above : styles.tools} style={{ height: height + 4 }}>
      <div
        className={styles.map}
        style={{ height, width: clamp((height * size.width) / size.height, 24, isAbove ? height : 160) }}
        data-control
        onPointerDown={panTo}
        onPointerMove={panTo}
        // A phone hands a touch to the nearest thing that takes clicks, which would be a button.
        onClick={(event) => event.preventDefault()}
        aria-hidden
      >
        <Overview size={size} shadeOf={shadeOf} />
        <div ref={lens} className={styles.lens} />
      </div>
      <IconButton
        repeats
        icon="minus"
        label={say('grid.zoomOut', { board: label })}
        aria-disabled={geometry.cell <= LEAST_ZOOM}
        onClick={() => zoomAtCentre(1 / ZOOM_STEP)}
      />
      <IconButton
        repeats
        icon="plus"
        label={say('grid.zoomIn', { board: label })}
        aria-disabled={geometry.cell >= MOST_ZOOM}
        onClick={() => zoomAtCentre(ZOOM_STEP)}
      />
    </div>
  );
}
