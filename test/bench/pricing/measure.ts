// Turns a recorded game into the rows that the fit and its checks work on, one for each move.
import { Prices } from '../../../src/engine/battleship/prices/prices';
import { range, sum } from '../../../src/lib/lists';
import { emptyWaters, NO_SHIP } from '../../../src/rules/battleship/gameIndex';
import { recordingOf, restore } from './recordings';

/** In shots, near what the fit finds. Any fixed weights would leave a mean as it is. */
export const LUCK_WEIGHTS = [-0.65, -0.2, 1.25, 0.45, 0.4];
export const LUCK_TERMS = LUCK_WEIGHTS.length;

/**
 * Each is "what happened, less its chance", times something known beforehand, so its mean is zero whatever the
 * shooter does. Taking them out of a game's length leaves a third of the noise.
 */
function luckOf({ analysis, terms }, cell, sizeHit, byGroup) {
  const chance = analysis.chances[cell];
  if (chance === 0 || chance === 1) return range(LUCK_TERMS).fill(0);
  const surprise = Number(sizeHit > 0) - chance;
  const { groups } = analysis.constraints;
  const { worth, hidden } = terms.outlook;
  const worthOf = (size) =>
    Math.max(
      0,
      ...groups.map(({ id, length }) => (length === size && hidden[id] ? worth[id] / hidden[id] : 0)),
    );
  const saved = byGroup
    ? worthOf(sizeHit) - sum(groups.map(({ id, length }) => byGroup[id] * worthOf(length)))
    : 0;
  const isBeside = terms.besideHit.has(cell);
  return [
    isBeside ? 0 : surprise,
    isBeside ? surprise : 0,
    surprise * Math.log((1 - chance) / chance),
    isBeside ? 0 : saved / Math.max(0.5, 1 - chance),
    isBeside ? saved : 0,
  ];
}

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
      luckOf(
        prices,
        cell,
        occupant[cell] === NO_SHIP ? 0 : rules.ships[occupant[cell]].size,
        move.byGroup?.[shot],
      ),
    );
    const luck = range(LUCK_TERMS).map((term) => sum(lucks.map((own) => own[term])));
    return { shots: cells.length, luck, ...read(prices, prices.compare(cells)) };
  });
}
