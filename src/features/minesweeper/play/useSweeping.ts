import { useRef } from 'react';
import type { GridInput } from '@/components/Grid/useGridPointers';
import type { Cell } from '@/lib/coordinates';
import { useAppDispatch } from '@/store/hooks';
import { clickJoinedChord } from '@/store/minesweeper/events';
import { sweep, wasteClick, type Intent } from '@/store/minesweeper/input';

/** What each gesture and key on the board means. Every one is a move or a wasted click, and a chord is only one. */
export function useSweeping(): Pick<GridInput, 'onActivate' | 'onMark' | 'onChord' | 'keys'> {
  const dispatch = useAppDispatch();
  const wasMarkWasted = useRef(false);
  const byKey = (intent: Intent) => (cell: Cell) => dispatch(sweep(cell, intent, 'keyboard'));
  return {
    onActivate(cell, by, again, isMouse) {
      const device = by === 'keyboard' ? by : isMouse ? 'mouse' : 'finger';
      dispatch(again ? wasteClick() : sweep(cell, 'open', device));
    },
    onMark(cell) {
      wasMarkWasted.current = dispatch(sweep(cell, 'mark', 'mouse'));
    },
    onChord(cell, afterMark) {
      if (afterMark && wasMarkWasted.current) dispatch(clickJoinedChord());
      dispatch(sweep(cell, 'chord', 'mouse'));
    },
    keys: { flag: byKey('mark'), question: byKey('question'), chord: byKey('chord') },
  };
}
