import { useState } from 'react';
import { describeIllegal } from '@/formats/illegalMoves';
import { counted } from '@/lib/words';
import { selectRefusal, type InputRefusal } from '@/store/game/refusal';
import type { GameKind } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';

const REWOUND: Record<GameKind, string> = {
  battleship: 'Go back to live to fire.',
  minesweeper: 'Go back to live to play.',
};

export function describeRefusal(refusal: InputRefusal): string {
  if ('message' in refusal) return refusal.message;
  switch (refusal.code) {
    case 'rewound':
      return REWOUND[refusal.kind];
    case 'too-many-targets':
      return `You have ${counted(refusal.size, 'shot')}, so that is too many targets.`;
    case 'first-cell-safe':
      return 'Open any cell: the first is always safe.';
    case 'clock-set-back':
      return 'The clock was set back, so this game is now practice.';
    case 'computer-unreachable':
      return 'The computer could not be reached. Trying again…';
    case 'own-board':
      return 'This is your fleet. Fire on the other board.';
    case 'no-ship-chosen':
      return 'Choose a ship to turn.';
    case 'no-cell-chosen':
      return 'Choose a cell first.';
    case 'fleet-sunk':
      return 'Every ship is sunk, so there is nothing more to mark.';
    case 'impossible-mark':
      return `No ship can be ${refusal.outcome} at ${refusal.cell}. Mark its earlier hits first.`;
    case 'mark-needed':
      return `${refusal.later.cell} is marked ${refusal.later.outcome}, which needs ${refusal.cell} as it is. Change ${refusal.later.cell} first.`;
    default:
      return describeIllegal(refusal);
  }
}

/** The refusal in words, with a number that is new each time, so that the same refusal twice is shown twice. */
export function useRefusal(): { text: string; count: number } | null {
  const refusal = useAppSelector(selectRefusal);
  const [seen, setSeen] = useState({ refusal, count: 0 });
  if (seen.refusal !== refusal) setSeen({ refusal, count: seen.count + 1 });
  return refusal && { text: describeRefusal(refusal), count: seen.count };
}
