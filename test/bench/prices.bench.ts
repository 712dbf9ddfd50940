// Checks the prices, the winning chances and the reasons, all on seeds that the fit never saw.
// PART=shooters, duels or reasons runs one part. The games are kept, as for the fit.
import { describeMean } from '@/cli/terminal';
import { luckFrom } from '@/engine/battleship/arena';
import { moverWinChance, summariseShots } from '@/engine/battleship/review/reportCard';
import { reviewMove } from '@/engine/battleship/review/reviewMove';
import { meanOf, range, sum } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { CLASSIC, SALVO } from '@/rules/battleship/presets';
import { randomGame } from '../support/games';
import { cardOf, playedBy } from '../support/positions';
import { measure } from './pricing/measure';
import { FIRST_UNSEEN_GAME, recordingOf, trueMeanOf } from './pricing/recordings';
import { UNSEEN_HABITS } from './pricing/shooters';

const GAMES_FOR_A_TRUE_MEAN = 2500;
const DUELS = { classic: 2000, salvo: 300 };

const unseen = (games) => range(games).map((game) => FIRST_UNSEEN_GAME + game);

function priced(preset, shooter, games) {
  return unseen(games).map((game) => {
    const moves = measure(preset, shooter, game, (prices, comparisons) => ({
      ...prices.forecast(),
      cost: sum(comparisons.map((comparison) => prices.costOf(comparison))),
    }));
    const luck = sum(moves.map((move) => luckFrom(move.luck)));
    return {
      price: moves[0].remaining + sum(moves.map(({ cost }) => cost)),
      shotsWithoutLuck: sum(moves.map(({ shots }) => shots)) + luck,
    };
  });
}

function checkShooters(preset, share, admiralGames, shooters) {
  console.log(
    `${preset}: true mean, expected + cost, error (target: within 1 shot, or ${100 * share}% of the gap)`,
  );
  const admirals = priced(preset, 'admiral', admiralGames);
  const admiral = meanOf(admirals.map(({ shotsWithoutLuck }) => shotsWithoutLuck));
  function report(shooter, truth, games) {
    const price = meanOf(games.map((game) => game.price));
    const error = price.mean - truth.mean;
    const allowed = Math.max(1, share * (truth.mean - admiral.mean));
    const verdict = `${error.toFixed(2)} of ${allowed.toFixed(2)}${Math.abs(error) > allowed ? ' MISSED' : ''}`;
    console.log(
      `  ${shooter}, ${games.length} games: ${describeMean(truth)}, ${describeMean(price)}, ${verdict}`,
    );
  }
  report('admiral', admiral, admirals);
  for (const [shooter, games] of shooters) {
    report(
      shooter,
      trueMeanOf(preset, shooter, FIRST_UNSEEN_GAME, GAMES_FOR_A_TRUE_MEAN),
      priced(preset, shooter, games),
    );
  }
}

/** Under Classic rules neither side affects the other, so a duel is two solo games taken in turn. */
function classicDuel(duel) {
  const sides = [0, 1].map((seat) =>
    measure('classic', 'admiral', FIRST_UNSEEN_GAME + 2 * duel + seat, (prices) => ({
      ...prices.forecast(),
      hitsLeft: prices.terms.hitsLeft,
    })),
  );
  const winner = sides[0].length <= sides[1].length ? 0 : 1;
  // After each shot but the last, the chance of the side that fired it.
  return range(2 * sides[winner].length + winner - 2).map((shot) => {
    const [seat, round] = [shot % 2, shot >> 1];
    const chance = 1 - moverWinChance(CLASSIC, sides[1 - seat][round + seat], sides[seat][round + 1]);
    return { chance, won: seat === winner };
  });
}

function salvoDuel(duel) {
  const seed = FIRST_UNSEEN_GAME + duel;
  const { graph, won } = cardOf(playedBy('admiral', randomGame(SALVO, seed), seed), duel % 2);
  return graph.afterShot.filter((chance) => chance < 1).map((chance) => ({ chance, won }));
}

function checkDuels(preset, play) {
  console.log(
    `${DUELS[preset]} ${preset} duels of Admirals: chance given, and won (target: within 5 points)`,
  );
  const shots = range(DUELS[preset]).flatMap(play);
  for (const tenth of range(10)) {
    const within = shots.filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth);
    const [given, won] = ['chance', 'won'].map(
      (key) => 100 * meanOf(within.map((shot) => Number(shot[key]))).mean,
    );
    console.log(`  ${given.toFixed(1)}%, ${won.toFixed(1)}%, of ${within.length} shots`);
  }
}

function checkReasons(shooter, games) {
  const reviews = unseen(games).map((game) => {
    const { rules, reports } = recordingOf('classic', shooter, game);
    return reports.flatMap((report, shot) =>
      unwrap(reviewMove({ rules, reports: reports.slice(0, shot) }, [report])),
    );
  });
  const codes = reviews.flat().flatMap(({ reason }) => reason?.code ?? []);
  const accuracy = describeMean(meanOf(reviews.map((shots) => 100 * summariseShots(shots).accuracy)));
  const shareOf = (...wanted) => (100 * codes.filter((code) => wanted.includes(code)).length) / codes.length;
  const specific = 100 - shareOf('less-likely', 'slower');
  console.log(
    `  ${shooter}, ${games} games: ${(codes.length / games).toFixed(1)} a game, ${specific.toFixed(1)}% specific; accuracy ${accuracy}%`,
  );
  console.log(
    `    ${[...new Set(codes)]
      .sort()
      .map((code) => `${code} ${shareOf(code).toFixed(0)}%`)
      .join(', ')}`,
  );
}

const levels = (games) => [
  ['cadet', games],
  ['captain', games],
];

const PARTS = {
  shooters() {
    checkShooters('classic', 0.15, 400, [
      ...levels(100),
      ...Object.keys(UNSEEN_HABITS).map((name) => [name, 80]),
    ]);
    checkShooters('salvo', 0.25, 400, levels(150));
    checkShooters('russian', 0.25, 20, levels(10));
  },
  duels() {
    checkDuels('classic', classicDuel);
    checkDuels('salvo', salvoDuel);
  },
  reasons() {
    console.log('Mistakes (target: nine in ten have a specific reason)');
    for (const shooter of ['cadet', 'captain', 'The same on a chequerboard']) checkReasons(shooter, 50);
  },
};

for (const part of process.env.PART ? [process.env.PART] : Object.keys(PARTS)) PARTS[part]();
