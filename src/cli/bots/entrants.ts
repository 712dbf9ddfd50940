// Levels and bots as the command line names them.
import { InvalidArgumentError, Option } from 'commander';
import { setImmediate as nextTick } from 'node:timers/promises';
import { say } from '@/cli/terminal';
import { LevelContestant } from '@/engine/battleship/levelContestant';
import type { Answer } from '@/engine/battleship/referee';
import type { CellName } from '@/lib/coordinates';
import { LEVELS, parseTeamName, type Level } from '@/rules/battleship/players';
import type { Position } from '@/rules/battleship/types';
import { Bot } from './Bot';

/** One of the two is given. */
export interface Entry {
  level?: Level;
  bot?: string;
}

function command(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError(say('bot.noCommand'));
  return text;
}

export const levelOption = (flag: string, help: string): Option =>
  new Option(`${flag} <level>`, help).choices(LEVELS);

export const botOption = (flag: string, help: string): Option =>
  new Option(`${flag} <command>`, help).argParser(command);

const SECONDS = { least: 0.01, usual: 5, most: 3600 };

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) >= SECONDS.least && Number(text) <= SECONDS.most)
    return Number(text);
  throw new InvalidArgumentError(say('command.seconds', SECONDS));
}

export const moveTimeOption = (): Option =>
  new Option('--move-time <seconds>', say('help.moveTime')).argParser(seconds).default(SECONDS.usual);

/** Lets other work in before each move, or no Ctrl+C would be heard while two levels play. */
class YieldingLevel extends LevelContestant {
  override async fire(position: Position, count: number, seed: number): Promise<Answer<CellName[]>> {
    await nextTick();
    return super.fire(position, count, seed);
  }
}

export const contestantFor = (
  { level, bot }: Entry,
  { moveTime, learns }: { moveTime: number; learns: boolean },
): Bot | LevelContestant => (level ? new YieldingLevel(level, learns) : new Bot(bot!, moveTime));

/** Ends the processes of those that are bots. */
export const closeAll = (contestants: readonly unknown[]): Promise<unknown> =>
  Promise.all(contestants.map((each) => each instanceof Bot && each.close()));

/** For whoever typed the command. */
export const fullName = ({ level, bot }: Entry): string => (level ? say(`level.${level}`) : bot!);

/** Leaves room for a number, and is within the length of a team's name. */
const SHORT_NAME_LENGTH = 26;

/** For other people, who need not see a bot's folders or arguments: `python3 bots/owl.py --key 12` is "owl.py". */
export function shortName(entry: Entry): string {
  if (entry.level) return fullName(entry);
  const words = entry.bot!.match(/"[^"]*"|'[^']*'|\S+/g)!.filter((word) => !word.includes('='));
  const files = words.map((word) => word.replace(/["']/g, '').replace(/.*[/\\]/s, ''));
  // The program, or the script that it is given.
  const file = files.slice(0, 3).find((each) => /^[^\s(]+\.[a-z]{1,5}$/i.test(each.replaceAll(' ', '')));
  const name = parseTeamName([...(file ?? files[0] ?? '')].slice(0, SHORT_NAME_LENGTH).join(''));
  return name.ok ? name.value : say('bot.name');
}
