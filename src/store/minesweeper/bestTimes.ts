import { minefieldVariant, setsScore, variantKey } from '../../formats/record/summarise';
import type { FieldSetup } from '../../rules/minesweeper/types';
import type { ListedGame } from '../../services/library/types';

/** The unassisted wins on such a field, fastest first. */
export const bestTimes = (
  games: ListedGame[],
  field: Pick<FieldSetup, 'rules' | 'dealer' | 'imported'>,
): ListedGame[] =>
  games
    .filter((game) => variantKey(game.rules) === variantKey(minefieldVariant(field)))
    .filter(setsScore)
    .sort((a, b) => a.score - b.score);
