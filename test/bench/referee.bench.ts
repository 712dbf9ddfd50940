import { Bot } from '@/cli/bots/Bot';
import { Arena } from '@/engine/battleship/arena';
import { CLASSIC } from '@/rules/battleship/presets';

// A real bot in a process of its own, which does next to nothing: it fires at each cell in turn.
const BOT = 'node test/cli/scriptedBot.js';
const [WARM_UP, GAMES] = [20, 500];

async function measure(): Promise<void> {
  const bot = new Bot(BOT, 5);
  const arena = new Arena({ shooter: bot, rules: CLASSIC, seed: 1 });
  for (let game = 0; game < WARM_UP; game++) await arena.play(game);

  const [cpuBefore, start] = [process.cpuUsage(), performance.now()];
  let shots = 0;
  for (let game = WARM_UP; game < WARM_UP + GAMES; game++) shots += (await arena.play(game)).cells.length;
  const [{ user, system }, elapsed] = [process.cpuUsage(cpuBefore), performance.now() - start];
  await bot.close();

  console.log(`${GAMES} standard games, ${shots} shots, in ms a shot`);
  console.log(
    `  The referee's CPU, with the pipes (target 0.2): ${((user + system) / 1e3 / shots).toFixed(3)}`,
  );
  console.log(`  By the clock, with the bot's own time too: ${(elapsed / shots).toFixed(3)}`);
}

void measure();
