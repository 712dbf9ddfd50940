import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Size } from '@/lib/coordinates';

/** An element's size in pixels, known before the first paint. Zero where there is no layout. */
export function useElementSize(ref: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  // It runs again for each new size, since a render for one size may lead to another.
  useLayoutEffect(() => {
    const element = ref.current!;
    function measure(): void {
      const { clientWidth: width, clientHeight: height } = element;
      if (width !== size.width || height !== size.height) setSize({ width, height });
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref, size]);
  return size;
}
