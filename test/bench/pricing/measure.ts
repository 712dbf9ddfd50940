// Turns a recorded game into the rows that the fit and its checks work on, one for each move.
import { LUCK_WEIGHTS, luckTermsOf } from '@/engine/battleship/arena';
import { Prices } from '@/engine/battleship/prices/prices';
import { range, sum } from '@/lib/lists';
import { emptyWaters, NO_SHIP } from '@/rules/battleship/gameIndex';
import { recordingOf, restore } from './recordings';

export const LUCK_TERMS = LUCK_WEIGHTS.length;

/** `read` takes what it needs from each move's prices and the comparisons of its shots. */
export function measure(preset, shooter, game, read) {
  const recording = recordingOf(preset, shooter, game);
  const { rules, layout, reports, moves } = recording;
  const { occupant } = emptyWaters(rules, layout);
  return moves.map((move) => {
    const { analysis, plan } = restore(recording, move);
    const prices = new Prices(analysis, plan);
    // A winning volley stops at the winning shot.
    const cells = move.cells.slice(0, reports.length - move.start);
    const lucks = move.cells.map((cell, shot) =>
      luckTermsOf(
        prices.terms,
        cell,
        occupant[cell] === NO_SHIP ? 0 : rules.ships[occupant[cell]].size,
        move.byGroup?.[shot],
      ),
    );
    const luck = range(LUCK_TERMS).map((term) => sum(lucks.map((own) => own[term])));
    return { shots: cells.length, luck, ...read(prices, prices.compare(cells)) };
  });
}
