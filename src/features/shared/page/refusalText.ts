import { describeIllegal } from '../../../formats/illegalMoves';
import { counted } from '../../../lib/words';
import type { InputRefusal } from '../../../store/game/refusal';
import type { GameKind } from '../../../store/game/selectors';
import type { RootState } from '../../../store/types';

const REWOUND: Record<GameKind, string> = {
  battleship: 'Go back to live to fire.',
  minesweeper: 'Go back to live to play.',
};

function describeRefusal(refusal: InputRefusal): string {
  if ('message' in refusal) return refusal.message;
  switch (refusal.code) {
    case 'rewound':
      return REWOUND[refusal.kind];
    case 'too-many-targets':
      return `You have ${counted(refusal.size, 'shot')}. Fire, or unmark a target.`;
    case 'first-cell-safe':
      return 'Open any cell: the first is always safe.';
    case 'clock-set-back':
      return 'The clock was set back, so this game is now practice.';
    case 'computer-unreachable':
      return 'The computer could not be reached. Trying again…';
    case 'no-ship-chosen':
      return 'Choose a ship to turn.';
    default:
      return describeIllegal(refusal);
  }
}

export const selectRefusalText = ({ refusal }: RootState): string | null =>
  refusal && describeRefusal(refusal);
