// How often simulated players beat each opponent of the campaign. docs/developers/campaign.md has the method.
import { hidingWeights } from '@/engine/battleship/admiral/hideFleet';
import { drawFleet } from '@/engine/battleship/belief/drawFleet';
import { byCells, emptyFleetOf } from '@/engine/battleship/belief/habits';
import { cellsOf } from '@/engine/battleship/evidence/box';
import { weighed } from '@/engine/battleship/evidence/constraints';
import { evidenceOf } from '@/engine/battleship/evidence/deduce';
import { isWreck, openHits, sizesAfloat } from '@/engine/battleship/evidence/evidence';
import { leanOf, weightsOf } from '@/engine/battleship/firmHabits';
import { chooseTargets, placeFleet, randomFor } from '@/engine/battleship/opponents';
import { playSolo } from '@/engine/battleship/referee';
import { summariseShots } from '@/engine/battleship/review/reportCard';
import { reviewMove } from '@/engine/battleship/review/reviewMove';
import { cadetTargets, captainTargets } from '@/engine/battleship/simpleLevels';
import { cellCount, cellName, neighbours } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { createRandom, mixSeed } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { CAMPAIGN, habitOf, STAGE_IDS, WELL_CHOSEN } from '@/rules/battleship/campaign';
import { resolveFire } from '@/rules/battleship/fire';
import { appendShots, startGame } from '@/rules/battleship/history';
import { OPPONENTS } from '@/rules/battleship/players';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { isOver, seatToMove, volleySize, winnerOf } from '@/rules/battleship/standing';
import { positionOf } from '@/rules/battleship/view';

// The table was tuned on other seeds.
const SEED = Number(process.env.SEED ?? 2028);
const GAMES = Number(process.env.GAMES ?? 400);
/** For opponents that count the odds, which takes far longer. */
const SLOW_GAMES = Number(process.env.SLOW_GAMES ?? 100);
/** For the star for well-chosen shots, where every shot is reviewed. */
const RATED_GAMES = Number(process.env.RATED_GAMES ?? 10);
const ONLY = process.env.ONLY?.split(',') ?? STAGE_IDS;
const SERIES = 5;

const PLAYERS = { careless: cadetTargets, steady: captainTargets };
const KNOWLEDGE = ['nothing', 'hiding', 'both'];

/** By cell: the mean weight, under the habit, of the places over it that are still open. It counts no odds. */
function leanByHabit(id, past) {
  const { rules, hides } = CAMPAIGN[id];
  const weigh = hides === 'withCare' ? hidingWeights(rules, past).weigh : weightsOf(rules, hides, past);
  const places = emptyFleetOf(rules).flatMap(({ boxes }) =>
    boxes.map((box) => ({ cells: cellsOf(rules, box), weight: weigh(box) })),
  );
  const touchFactor = { apart: 0, together: 15 }[hides] ?? 1;
  return (evidence) => {
    const [sizes, hits] = [sizesAfloat(evidence), openHits(evidence)];
    const wrecks = evidence.hits.filter((cell) => isWreck(evidence, cell));
    const [closed, besideWreck] = [evidence.isWater.slice(), new Uint8Array(cellCount(rules))];
    for (const cell of wrecks) {
      closed[cell] = 1;
      for (const near of neighbours(rules, cell)) besideWreck[near] = 1;
    }
    const [weights, counts] = [new Float64Array(closed.length), new Float64Array(closed.length)];
    for (const { cells, weight } of places) {
      if (!sizes.includes(cells.length) || cells.some((cell) => closed[cell])) continue;
      if (hits.length > 0 && !cells.some((cell) => hits.includes(cell))) continue;
      const factor = touchFactor !== 1 && cells.some((cell) => besideWreck[cell]) ? touchFactor : 1;
      for (const cell of cells)
        [weights[cell], counts[cell]] = [weights[cell] + weight * factor, counts[cell] + 1];
    }
    // A cell with no open place over it is left to chance, as it is by a player who knows no habit.
    const means = weights.map((weight, cell) =>
      counts[cell] && !evidence.isHit[cell] ? weight / counts[cell] : NaN,
    );
    const known = means.filter((mean) => mean >= 0);
    const [most, usual] = [Math.max(...known) || 1, sum([...known]) / known.length || 0];
    return means.map((mean) => (mean >= 0 ? mean : usual) / most);
  };
}

function playerOf(id, player, knowsHiding, past, seed) {
  const lean = knowsHiding ? leanByHabit(id, past) : () => undefined;
  return (position, count) => {
    const evidence = evidenceOf(position);
    const cells = PLAYERS[player](evidence, count, randomFor(position, seed), lean(evidence));
    return cells.map((cell) => cellName(position.rules, cell));
  };
}

const opponentOf = (id, past, seed) => (position, count) =>
  chooseTargets(id, { ...position, hider: { kind: 'person', past } }, count, seed);

/** A random fleet, or one that keeps away from where the opponent looks first. */
function ownFleet(id, knowsHunting, past, seed) {
  const { rules, looksFirst } = CAMPAIGN[id];
  if (!knowsHunting) return unwrap(randomLayout(rules, createRandom(seed)));
  const weigh = byCells(
    rules,
    Array.from(leanOf(rules, looksFirst, past), (pull) => 0.1 ** pull),
  );
  const ships = emptyFleetOf(rules).map((group) => weighed(rules, group, weigh));
  return unwrap(drawFleet(rules, ships, createRandom(seed)));
}

/** The turns that a hunter needs in each game. Both sides remember the earlier games of a series. */
function turnsNeeded(rules, games, side, fleetOf, hunterOf) {
  let past = [];
  return range(games).map((game) => {
    if (game % SERIES === 0) past = [];
    const fleet = fleetOf(past, mixSeed(SEED, side, game, 0));
    const reports = playSolo(rules, fleet, hunterOf(past, mixSeed(SEED, side, game, 1)));
    past = [...past, { fleet, hunt: reports.map(({ cell }) => cell) }];
    return rules.shootAgain ? reports.filter(({ outcome }) => outcome === 'miss').length + 1 : reports.length;
  });
}

const meanOf = (values) => sum(values) / values.length;
const errorOf = (values, mean = meanOf(values)) =>
  Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1));

/** Each of the player's hunts races each of the opponent's. The player fires first, and so wins a tie. */
function race(own, theirs) {
  const byOwn = own.map((turns) => meanOf(theirs.map((other) => Number(turns <= other))));
  const byTheirs = theirs.map((other) => meanOf(own.map((turns) => Number(turns <= other))));
  return { rate: meanOf(byOwn), error: Math.hypot(errorOf(byOwn), errorOf(byTheirs)) };
}

/** In salvo each side's losses slow its own hunt, so the duels are played out. */
function duels(id, player, knows) {
  const { rules } = CAMPAIGN[id];
  const wins = range(GAMES).map((number) => {
    const seeds = range(4).map((part) => mixSeed(SEED, 2, number, part));
    const layouts = [ownFleet(id, knows === 'both', [], seeds[0]), unwrap(placeFleet(id, rules, seeds[1]))];
    const hunters = [playerOf(id, player, knows !== 'nothing', [], seeds[2]), opponentOf(id, [], seeds[3])];
    const game = startGame({ rules, solo: false, firstSeat: 0, layouts, deployed: true });
    while (!isOver(game)) {
      const seat = seatToMove(game);
      const cells = hunters[seat](positionOf(game, seat), volleySize(game, seat));
      appendShots(game, unwrap(resolveFire(game, { seat, cells, time: 0 })));
    }
    return Number(winnerOf(game) === 0);
  });
  return { rate: meanOf(wins), error: errorOf(wins) };
}

function remembering(work) {
  const known = new Map();
  return (...args) => known.get(args.join()) ?? known.set(args.join(), work(...args)).get(args.join());
}

const textOf = ({ rate, error }) => `${(100 * rate).toFixed(0)} ± ${(100 * error).toFixed(1)}`;

console.log(
  `Games won, in % with the standard error, by a player who knows ${KNOWLEDGE.join(' / ')}. Seed ${SEED}.`,
);
for (const id of GAMES > 0 ? ONLY : []) {
  const { rules } = CAMPAIGN[id];
  const { hunts, looksFirst } = OPPONENTS[id];
  const own = remembering((player, knowsHiding) =>
    turnsNeeded(
      rules,
      GAMES,
      0,
      (past, seed) => unwrap(placeFleet(id, rules, seed, past)),
      (past, seed) => playerOf(id, player, knowsHiding, past, seed),
    ),
  );
  const theirs = remembering((knowsHunting) =>
    turnsNeeded(
      rules,
      hunts === 'byOdds' ? SLOW_GAMES : GAMES,
      1,
      (past, seed) => ownFleet(id, knowsHunting, past, seed),
      (past, seed) => opponentOf(id, past, seed),
    ),
  );
  const columns = Object.keys(PLAYERS).map((player) => {
    const rates = KNOWLEDGE.filter((knows) => knows !== 'both' || looksFirst).map((knows) =>
      rules.salvo
        ? duels(id, player, knows)
        : race(own(player, knows !== 'nothing'), theirs(knows === 'both')),
    );
    return `${player} ${rates.map(textOf).join(' / ')}`.padEnd(42);
  });
  console.log(`  ${id.padEnd(9)} ${habitOf(id).padEnd(10)} ${columns.join('')}`);
}

/** As the review rates a second game against the opponent. */
function accuracyOf(id, player, knowsHiding, game) {
  const { rules } = CAMPAIGN[id];
  const seeds = range(3).map((part) => mixSeed(SEED, 3, game, part));
  const past = [{ fleet: unwrap(placeFleet(id, rules, seeds[0])), hunt: [] }];
  const fleet = unwrap(placeFleet(id, rules, seeds[1], past));
  const reports = playSolo(rules, fleet, playerOf(id, player, knowsHiding, past, seeds[2]));
  const hider = { kind: 'person', past };
  const reviews = reports.flatMap((report, shot) =>
    unwrap(reviewMove({ rules, reports: reports.slice(0, shot), hider }, [report])),
  );
  return summariseShots(reviews).accuracy;
}

console.log(
  `Mean accuracy, and the hunts out of ${RATED_GAMES} that reach ${WELL_CHOSEN}, knowing nothing / hiding`,
);
for (const id of RATED_GAMES > 0 ? ['deckhand', 'diver', 'pilot'] : []) {
  const columns = Object.keys(PLAYERS).map((player) => {
    const texts = [false, true].map((knowsHiding) => {
      const accuracies = range(RATED_GAMES).map((game) => accuracyOf(id, player, knowsHiding, game));
      return `${meanOf(accuracies).toFixed(2)} (${accuracies.filter((each) => each >= WELL_CHOSEN).length})`;
    });
    return `${player} ${texts.join(' / ')}`.padEnd(34);
  });
  console.log(`  ${id.padEnd(9)} ${columns.join('')}`);
}
console.log(`${(process.cpuUsage().user / 1e6).toFixed(0)} s of CPU`);
