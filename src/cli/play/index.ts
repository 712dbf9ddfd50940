import type { Command } from 'commander';
import { randomInt } from 'node:crypto';
import {
  botOption,
  closeAll,
  contestantFor,
  fullName,
  levelOption,
  moveTimeOption,
  shortName,
  type Entry,
} from '@/cli/bots/entrants';
import { beforeInterrupt } from '@/cli/interrupt';
import { printNote, say } from '@/cli/terminal';
import type { Invitation } from '@/formats/api/matches';
import type { Joined, RoomInvitation } from '@/formats/api/rooms';
import { freshId } from '@/lib/random';
import type { Result } from '@/lib/result';
import { parseTeamName } from '@/rules/battleship/players';
import { accepted, Connection } from './Connection';
import { Guest } from './Guest';
import { endingIn, playMatch } from './match';
import { playRoom } from './room';

interface Options extends Entry {
  name?: string;
  moveTime: number;
}

const INVITATION = /^#\/(?:join\/(?<match>[\w-]+)|room\/(?<room>[\w-]+)\/join)\/(?<code>[\w-]+)\/?$/;

function readLink(link: string): { server: string; match?: string; room?: string; code: string } {
  const url = URL.canParse(link) ? new URL(link) : null;
  const parts = url && /^https?:$/.test(url.protocol) && INVITATION.exec(url.hash)?.groups;
  if (!parts) throw new Error(say('play.notInvitation'));
  return { server: new URL('.', url).href, match: parts.match, room: parts.room, code: parts.code };
}

/** What it takes to join. The secret is our own, so that a join whose reply is lost can be sent again. */
interface Entrance {
  invited: Connection;
  guest: Guest;
  seat: { name: string; bot: true; secret: string };
}

async function enterMatch({ invited, guest, seat }: Entrance, id: string): Promise<void> {
  const { host, rules } = await invited.greet<Invitation>(`matches/${id}/invitation`);
  await guest.getReady(rules, false);
  accepted(await invited.call('POST', `matches/${id}/join`, seat));
  // Nobody could take the seat up again, so the other player is not left waiting for it.
  beforeInterrupt(() => guest.connection.call('POST', `matches/${id}/resign`));
  printNote(say('play.joinedMatch', { name: seat.name, host }));
  guest.finish(endingIn(await playMatch(guest, id)));
}

const TRIES_AT_A_NAME = 5;

async function enterRoom({ invited, guest, seat }: Entrance, id: string, isNamed: boolean): Promise<void> {
  const room = await invited.greet<RoomInvitation>(`rooms/${id}/invitation`);
  if (room.settings.game !== 'battleship') throw new Error(say('play.minesweeper', { room: room.name }));
  await guest.getReady(room.settings.rules, room.settings.kind === 'race');
  let { name } = seat;
  const join = (): Promise<Result<Joined>> => invited.call('POST', `rooms/${id}/players`, { ...seat, name });
  let joined = await join();
  // Half of a class will have called theirs bot.py.
  for (let tries = 1; !joined.ok && joined.error.code === 'name-taken' && !isNamed; tries++) {
    if (tries > TRIES_AT_A_NAME) break;
    name = `${seat.name} ${randomInt(100, 1000)}`;
    joined = await join();
  }
  const player = accepted(joined).id;
  beforeInterrupt(() => guest.connection.call('DELETE', `rooms/${id}/players/${player}`));
  printNote(say('play.joinedRoom', { name, room: room.name }));
  await playRoom(guest, id);
}

async function play(link: string, options: Options): Promise<void> {
  if (!options.level && !options.bot) throw new Error(say('bot.noEntry'));
  const { server, match, room, code } = readLink(link.trim());
  const seat = {
    name: accepted(parseTeamName(options.name ?? shortName(options))),
    bot: true,
    secret: freshId(),
  } as const;
  const contestant = contestantFor(options, { ...options, learns: true });
  const guest = new Guest(contestant, fullName(options), new Connection(server, seat.secret));
  const entrance = { invited: new Connection(server, code), guest, seat };
  try {
    await (match ? enterMatch(entrance, match) : enterRoom(entrance, room!, options.name !== undefined));
  } finally {
    beforeInterrupt(undefined);
    await closeAll([contestant]);
  }
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description(say('help.play'))
    .argument('<link>', say('help.play.link'))
    .addOption(levelOption('--level', say('help.play.level')))
    .addOption(botOption('--bot', say('help.play.bot')).conflicts('level'))
    .option('--name <name>', say('help.play.name'))
    .addOption(moveTimeOption())
    .action(play);
}
