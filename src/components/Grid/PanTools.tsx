import { useEffect, useRef, type PointerEvent, type ReactNode, type RefObject } from 'react';
import type { Cell, Size } from '../../lib/coordinates';
import { clamp } from '../../lib/lists';
import { IconButton } from '../Button';
import { LEAST_ZOOM, MOST_ZOOM, type Geometry } from './geometry';
import { Overview, type Shade } from './Overview';
import styles from './PanTools.module.less';
import { usePanAndZoom } from './usePanAndZoom';

interface Props {
  label: string;
  size: Size;
  geometry: Geometry;
  viewport: RefObject<HTMLDivElement | null>;
  shadeOf: (cell: Cell) => Shade | null;
  onZoom: (factor: number) => void;
}

const ZOOM_STEP = 1.3;

/** Zoom buttons, and an overview that shows and moves the part in view. */
export function PanTools({ label, size, geometry, viewport, shadeOf, onZoom }: Props): ReactNode {
  const lens = useRef<HTMLDivElement>(null);
  usePanAndZoom(viewport, geometry.cell, onZoom);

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

  function panTo({ buttons, clientX, clientY, currentTarget }: PointerEvent): void {
    const element = viewport.current;
    if (buttons === 0 || !element) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    element.scrollTo(
      ((clientX - left) / width) * element.scrollWidth - element.clientWidth / 2,
      ((clientY - top) / height) * element.scrollHeight - element.clientHeight / 2,
    );
  }

  const height = geometry.toolbar - 4;
  return (
    <div className={styles.tools} style={{ height: geometry.toolbar }}>
      <div
        className={styles.map}
        style={{ height, width: clamp((height * size.width) / size.height, 24, 160) }}
        onPointerDown={panTo}
        onPointerMove={panTo}
      >
        <Overview size={size} shadeOf={shadeOf} />
        <div ref={lens} className={styles.lens} />
      </div>
      <IconButton
        icon="minus"
        label={`Zoom out of ${label}`}
        aria-disabled={geometry.cell <= LEAST_ZOOM}
        onClick={() => onZoom(1 / ZOOM_STEP)}
      />
      <IconButton
        icon="plus"
        label={`Zoom in on ${label}`}
        aria-disabled={geometry.cell >= MOST_ZOOM}
        onClick={() => onZoom(ZOOM_STEP)}
      />
    </div>
  );
}
