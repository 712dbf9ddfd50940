import type { Advice } from '../../engine/battleship/types';
import { cellNamed } from '../../lib/coordinates';
import { percent } from '../../lib/percent';
import type { RootState } from '../types';
import { selectOccasion } from './gameSelectors';
import type { HintState } from './hints';
import { selectCanFire } from './viewSelectors';

const MOST_CELLS_NAMED = 10;

export const selectAllowsHints = ({ board }: RootState): boolean =>
  board.mode === 'solo' || board.mode === 'versus';

export function selectHintWanted(state: RootState): HintState['wanted'] {
  const { wanted, turn } = state.hint;
  return wanted === 'map' || turn === selectOccasion(state).turn ? wanted : null;
}

/** The advice for this very turn. A late answer names another, and is never shown. */
export function selectAdvice(state: RootState): Advice | null {
  const { answer } = state.hint;
  const { gameId, turn } = selectOccasion(state);
  const current = answer?.gameId === gameId && answer?.turn === turn;
  return current && selectHintWanted(state) && selectCanFire(state) ? answer.advice : null;
}

/** Spoken once, on the turn that the hint was asked for. A heat map left on then leaves the status alone. */
export function selectHintSentence(state: RootState): string | null {
  const advice = selectAdvice(state);
  if (!advice || state.hint.turn !== selectOccasion(state).turn) return null;
  const { cell, cells, odds } = advice;
  const chance = `${percent(odds.chances[cellNamed(state.board.size, cell)])} to hit`;
  const note = [cells.length === 1 && chance, !odds.exact && 'estimate'].filter(Boolean).join(', ');
  return `Try ${cells.slice(0, MOST_CELLS_NAMED).join(', ')}${cells.length > MOST_CELLS_NAMED ? '…' : ''}${note && ` (${note})`}`;
}
