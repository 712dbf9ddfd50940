// Which games' scores count, and which can be compared.
import { variantKey } from './summarise';
import type { GameSummary } from './types';

export const isAssisted = ({ practice, hinted }: GameSummary): boolean => practice || hinted;

/** Whether a game can be a personal best. */
export const setsScore = (game: GameSummary): boolean => game.cleared && !isAssisted(game);

/** Scores compare only within one of these, since each level hides its fleet in its own way. */
export const leagueOf = ({ mode, level, rules }: GameSummary): string =>
  [mode, level, variantKey(rules)].join();
