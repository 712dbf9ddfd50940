import { range } from '../../../lib/lists';
import { pick, type Random } from '../../../lib/random';
import { NO_SHIP } from '../../../rules/battleship/gameIndex';
import type { Budget } from '../budget';
import { clash, type Box } from '../evidence/box';
import { gapOf } from '../evidence/chart';
import type { Posting, Postings } from '../evidence/postings';
import type { Puzzle } from '../evidence/puzzle';
import { Mooring } from './mooring';

const OPTIONS_TRIED = 60;
const STEPS_AN_OPTION = 100;
const STEPS_A_SHIP = 10;
const STEPS_AN_ENTRY = 100;

interface Option {
  ship: number;
  box: Box;
  posting: Posting | null;
}

/**
 * Looks for any one layout that solves the puzzle. It covers a bare hit or moors a waiting ship where
 * that displaces the fewest others, and those wait in turn. `null` does not prove that there is none.
 */
export function findLayout(
  puzzle: Puzzle,
  { startingAt, clear }: Postings,
  random: Random,
  budget: Budget,
): Mooring | null {
  const mooring = new Mooring(puzzle);
  const gap = gapOf(puzzle.chart.rules);
  const ships = range(mooring.squadrons.length);
  const shipsOf = puzzle.squadrons.map((squadron) =>
    ships.filter((ship) => mooring.squadrons[ship] === squadron),
  );
  const postingsOver = new Map(puzzle.hits.map((hit): [number, Posting[]] => [hit, []]));
  const postingsOfSquadron = puzzle.squadrons.map((): Posting[] => []);
  for (const posting of [...startingAt.values()].flat()) {
    if (!budget.spend(posting.hits.length * STEPS_AN_ENTRY)) return null;
    postingsOfSquadron[posting.ship.id].push(posting);
    for (const hit of posting.hits) postingsOver.get(hit)?.push(posting);
  }
  /** A ship that is often displaced grows dearer to displace, which breaks cycles. */
  const prices = ships.map(() => 1);

  const priceOf = (ship: number): number => (mooring.isMoored[ship] ? prices[ship] : 0);
  const displacedBy = ({ ship, box }: Option): number[] =>
    mooring.fits(ship, box)
      ? []
      : ships.filter(
          (other) => other !== ship && mooring.isMoored[other] && clash(box, mooring.boxes[other], gap),
        );

  function postedOption(posting: Posting): Option {
    const twins = shipsOf[posting.ship.id];
    const ship = twins.find((twin) => !mooring.isMoored[twin]) ?? pick(random, twins);
    return { ship, box: pick(random, posting.ship.boxes), posting };
  }

  function optionFor(ship: number): Option {
    const { id, boxes } = mooring.squadrons[ship];
    return random() * boxes.length < clear[id].length
      ? { ship, box: pick(random, clear[id]), posting: null }
      : postedOption(pick(random, postingsOfSquadron[id]));
  }

  function costOf(option: Option): number {
    const gain = option.posting?.hits.filter((hit) => mooring.covererOf(hit) === NO_SHIP).length ?? 0;
    return displacedBy(option).reduce((cost, ship) => cost + priceOf(ship), priceOf(option.ship)) - gain / 2;
  }

  function takeBest(draw: () => Option): void {
    const options = range(OPTIONS_TRIED).map(draw);
    const costs = options.map(costOf);
    const best = options[costs.indexOf(Math.min(...costs))];
    for (const ship of [...displacedBy(best), best.ship]) {
      prices[ship] += mooring.isMoored[ship];
      mooring.castOff(ship);
    }
    mooring.moor(best.ship, best.box, best.posting);
  }

  while (
    budget.spend(
      OPTIONS_TRIED * (STEPS_AN_OPTION + ships.length * STEPS_A_SHIP) + puzzle.hits.length * STEPS_A_SHIP,
    )
  ) {
    const bare = puzzle.hits.filter((hit) => mooring.covererOf(hit) === NO_SHIP);
    const waiting = ships.filter((ship) => !mooring.isMoored[ship]);
    if (bare.length > 0) {
      const postings = postingsOver.get(pick(random, bare)) ?? [];
      takeBest(() => postedOption(pick(random, postings)));
    } else if (waiting.length > 0) {
      const longest = waiting.reduce((a, b) =>
        mooring.squadrons[b].length > mooring.squadrons[a].length ? b : a,
      );
      takeBest(() => optionFor(longest));
    } else return mooring;
  }
  return null;
}
