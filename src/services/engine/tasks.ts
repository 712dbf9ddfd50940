import { oddsOf } from '@/engine/battleship/odds';
import { adviseShot, chooseTargets, placeFleet } from '@/engine/battleship/opponents';
import { forecastOf, pricedOddsOf } from '@/engine/battleship/prices/prices';
import { parOf, reviewFleet } from '@/engine/battleship/review/reviewFleet';
import { judgeMove, reviewMove } from '@/engine/battleship/review/reviewMove';
import { hidingHabitsOf, scout } from '@/engine/battleship/scouting/findings';
import { hideWell } from '@/engine/battleship/scouting/hideWell';
import { adviseOnMinefield } from '@/engine/minesweeper/advice';
import { examinePosition } from '@/engine/minesweeper/conflict';
import { noGuessLayout } from '@/engine/minesweeper/noGuess';
import { explainCell } from '@/engine/minesweeper/proof';
import { reviewMinefieldPart } from '@/engine/minesweeper/review';
import { ok, type Result } from '@/lib/result';

/** All that the page can ask of the worker. Arguments and answers must survive structured cloning. */
export const tasks = {
  ping: (): boolean => true,
  chooseTargets,
  placeFleet,
  oddsOf,
  adviseShot,
  pricedOddsOf,
  forecastOf,
  judgeMove,
  reviewMove,
  parOf: (...args: Parameters<typeof parOf>): Result<number | null> => ok(parOf(...args)),
  reviewFleet,
  scout,
  hidingHabitsOf,
  hideWell,
  adviseOnMinefield,
  examinePosition,
  explainCell,
  noGuessLayout,
  reviewMinefieldPart,
};

export type Tasks = typeof tasks;
