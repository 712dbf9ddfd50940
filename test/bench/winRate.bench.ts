import { range } from '../../src/lib/lists';
import { FIELD_LEVELS } from '../../src/rules/minesweeper/levels';
import { winsByOdds } from '../support/sweeping';

const games = Number(process.env.GAMES ?? 10_000);
const firstSeed = Number(process.env.FIRST_SEED ?? 1_000_000);

const rate = range(games).filter((game) => winsByOdds(FIELD_LEVELS.expert, firstSeed + game)).length / games;
const error = Math.sqrt((rate * (1 - rate)) / games);
console.log(
  `Expert from a safe corner: ${(100 * rate).toFixed(2)}% ± ${(100 * error).toFixed(2)} of ${games} games won`,
  `(best published 41%), in ${Math.round(process.cpuUsage().user / 1e3 / games)} ms of CPU a game`,
);
