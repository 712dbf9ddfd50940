import { bestGuess } from '@/engine/minesweeper/guess';
import { FIELD_LEVELS } from '@/rules/minesweeper/layout';
import { winsByOdds } from '../support/sweeping';

// The guessing was tuned on seeds below 100,000.
const games = Number(process.env.GAMES ?? 40_000);
const firstSeed = Number(process.env.FIRST_SEED ?? 2_000_000);
const REPORT_EVERY = 5000;

const cpuMs = () => process.cpuUsage().user / 1e3;
const times = [];

function timedGuess(knowledge, odds) {
  const start = cpuMs();
  const cell = bestGuess(knowledge, odds);
  times.push(cpuMs() - start);
  return cell;
}

console.log('Expert from a safe corner (best published 41%; target for a hint, under 100 ms at the median)');
for (let played = 1, wins = 0; played <= games; played++) {
  wins += Number(winsByOdds(FIELD_LEVELS.expert, firstSeed + played - 1, timedGuess));
  if (played % REPORT_EVERY > 0 && played < games) continue;
  const rate = wins / played;
  const error = Math.sqrt((rate * (1 - rate)) / played);
  console.log(`  ${(100 * rate).toFixed(2)}% ± ${(100 * error).toFixed(2)} of ${played} games won`);
}

times.sort((a, b) => a - b);
const timeAt = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
console.log(
  `Choosing a guess, in ms of CPU: median ${timeAt(0.5)}, 99th percentile ${timeAt(0.99)}, worst ${timeAt(1)}, of ${times.length}`,
);
