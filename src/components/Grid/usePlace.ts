import { useState } from 'react';
import type { Point } from '@/components/input/recogniser';
import type { Cell } from '@/lib/coordinates';

/** Where a player has got to on a board. It changes with every scroll, which is too often for the store. */
interface Place {
  zoom: number;
  /** The cell that holds the tab stop. */
  cursor: Cell;
  scroll?: Point;
  followed?: Cell | null;
}

export interface KeptPlace {
  recall(): Place;
  keep(changes: Partial<Place>): void;
}

const places = new Map<unknown, Place>();

/** A board with a name finds its place again when it comes back on screen. */
export function usePlace(
  name: string | undefined,
  openingZoom: number,
): KeptPlace & Pick<Place, 'zoom' | 'cursor'> {
  const [shelf] = useState(() => (name === undefined ? new Map<unknown, Place>() : places));
  const recall = (): Place => shelf.get(name) ?? { zoom: openingZoom, cursor: 0 };
  const [zoom, setZoom] = useState(recall().zoom);
  const [cursor, setCursor] = useState(recall().cursor);

  function keep(changes: Partial<Place>): void {
    shelf.set(name, { ...recall(), ...changes });
    if (changes.zoom !== undefined) setZoom(changes.zoom);
    if (changes.cursor !== undefined) setCursor(changes.cursor);
  }

  return { zoom, cursor, recall, keep };
}
