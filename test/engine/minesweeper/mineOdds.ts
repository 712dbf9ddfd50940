import { knowledgeOf } from '@/engine/minesweeper/knowledge';
import { solve } from '@/engine/minesweeper/odds';

/** A position's odds, within the usual budget or this many steps. */
export const mineOddsOf = (position, steps?) =>
  solve(knowledgeOf(position), steps === undefined ? undefined : { steps });
