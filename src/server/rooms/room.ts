import { createHash } from 'node:crypto';
import type { RoomChange, RoomPlayer, RoomSettings } from '@/formats/api/rooms';
import type { CellName } from '@/lib/coordinates';
import { sum } from '@/lib/lists';
import { enemyOf } from '@/rules/battleship/players';
import type { Layout, PerSeat } from '@/rules/battleship/types';
import type { MineLayout } from '@/rules/minesweeper/types';
import { roundsLeft } from '@/rules/rooms/pairings';
import { MAX_ROUNDS, ROOM_LIFE_DAYS, type History, type Outcome } from '@/rules/rooms/types';
import type { Referee } from '@/server/database/journal';
import type { SideProgress } from '@/server/games/progress';
import { endOfClock, type Outage } from '@/server/live/clock';
import { codeFrom, hashOf, hashOfCode } from '@/server/secrets';

// A room is a set-up and a list of entries, as a game is. Its games have journals of their own.

const ROOM_LIFE_MS = ROOM_LIFE_DAYS * 24 * 60 * 60 * 1000;

/*
 * Each code is a hash of the one above it: the host's secret, the watchers' code, the invitation, the short code.
 * So the host and the projector can be shown theirs again, while the database holds only hashes.
 */
const codeBelow = (code: string): string => hashOf(`below ${code}`).slice(0, 32);
export const watchCodeOf = (hostSecret: string): string => codeBelow(hostSecret);

export function invitationOf(watchCode: string): { code: string; shortCode: string } {
  const code = codeBelow(watchCode);
  return { code, shortCode: codeFrom(createHash('sha256').update(`short ${code}`).digest(), 2) };
}

export function hashesOf(hostSecret: string): Record<'host' | 'watch' | 'invitation' | 'short', string> {
  const watch = watchCodeOf(hostSecret);
  const { code, shortCode } = invitationOf(watch);
  return {
    host: hashOf(hostSecret),
    watch: hashOf(watch),
    invitation: hashOf(code),
    short: hashOfCode(shortCode),
  };
}

export interface RoomSetup {
  id: string;
  createdAt: number;
  name: string;
  settings: RoomSettings;
  /** The most rounds that it will play. */
  limit: number | null;
  hashes: ReturnType<typeof hashesOf>;
}

export interface Member {
  id: number;
  name: string;
  bot: boolean;
  secretHash: string;
  /** One who `left` stays in the standings, and one who is `removed` does not. */
  gone: 'left' | 'removed' | null;
}

export type Secret = { fleet: Layout } | { mines: MineLayout; opening: CellName };

/** Who plays what in a round. */
export interface Plan {
  /** Keeps its games apart from those of a start that lost a race with another. */
  id: string;
  /** Everyone's `toGo` and `moveCount` before they move. */
  start: Pick<SideProgress, 'toGo' | 'moveCount'>;
  secret: Secret | null;
  racers: number[];
  duels: { id: string; players: PerSeat<number> }[];
  byes: number[];
}

/** How one player stands in a round, or stood at its end. */
export type RoundResult = Outcome & Omit<SideProgress, 'status'>;

export interface Round extends Plan {
  startedAt: number;
  /** The host has ended it early. */
  isCut: boolean;
  /** `null` while it runs. */
  results: RoundResult[] | null;
}

export type RoomEntry = { time: number } & (
  | { action: 'join'; member: Omit<Member, 'id' | 'gone'> }
  | { action: 'change-member'; id: number; change: Partial<Pick<Member, 'name' | 'gone'>> }
  | { action: 'change'; change: RoomChange }
  | { action: 'start'; plan: Plan }
  | { action: 'cut' }
  | { action: 'end'; results: RoundResult[] }
);

/** Its lists are replaced and never changed, so a shallow copy is a snapshot. */
export interface Room extends RoomSetup {
  locked: boolean;
  /** By `id`, from 1. */
  members: readonly Member[];
  rounds: readonly Round[];
  activeAt: number;
  /** How many joins and changes it has stored. */
  changes: number;
}

const withLast = (rounds: readonly Round[], change: Partial<Round>): Round[] =>
  rounds.with(-1, { ...rounds.at(-1)!, ...change });

function changesOf(room: Room, entry: RoomEntry): Partial<Room> {
  const { members, rounds } = room;
  const changes = room.changes + 1;
  switch (entry.action) {
    case 'join':
      return { changes, members: [...members, { ...entry.member, id: members.length + 1, gone: null }] };
    case 'change-member':
      return { changes, members: members.with(entry.id - 1, { ...members[entry.id - 1], ...entry.change }) };
    case 'change': {
      const { name = room.name, locked = room.locked, rounds: limit = room.limit } = entry.change;
      return { changes, name, locked, limit };
    }
    case 'start':
      return { rounds: [...rounds, { ...entry.plan, startedAt: entry.time, isCut: false, results: null }] };
    case 'cut':
      return { rounds: withLast(rounds, { isCut: true }) };
    case 'end':
      return { rounds: withLast(rounds, { results: entry.results }) };
  }
}

export const roomReferee: Referee<RoomSetup, RoomEntry, Room> = {
  start: (setup) => ({
    ...setup,
    locked: false,
    members: [],
    rounds: [],
    activeAt: setup.createdAt,
    changes: 0,
  }),
  apply: (room, entry) =>
    void Object.assign(room, changesOf(room, entry), { activeAt: Math.max(room.activeAt, entry.time) }),
  cells: ({ members, rounds }) =>
    5 * (members.length + sum(rounds.map(({ results }) => results?.length ?? 0))),
  announced: true,
};

export const roomKey = (id: string): { key: string } => ({ key: `room:${id}` });

export const roomIdIn = (key: string): string | undefined => /^(?:room|race):([^:]+)/.exec(key)?.[1];

export const runningRound = ({ rounds }: Room): Round | undefined =>
  rounds.at(-1)?.results === null ? rounds.at(-1) : undefined;

export function duelOf(round: Round | undefined, player: number): RoomPlayer['duel'] {
  const duel = round?.duels.find(({ players }) => players.includes(player));
  if (!duel) return null;
  const seat = duel.players[0] === player ? 0 : 1;
  return { id: duel.id, seat, enemy: duel.players[enemyOf(seat)] };
}

export const listedIn = ({ members }: Room): Member[] => members.filter(({ gone }) => gone !== 'removed');

export const playersIn = ({ members }: Room): number[] =>
  members.flatMap(({ id, gone }) => (gone ? [] : [id]));

/** A removed racer, who may have cheated, counts as never having raced. A duel against one still happened. */
export const countedIn = ({ settings, members }: Room, results: readonly RoundResult[]): RoundResult[] =>
  results.filter(({ id }) => settings.kind === 'tournament' || members[id - 1].gone !== 'removed');

export const historyOf = (room: Room): History =>
  room.rounds.flatMap(({ results }) => (results ? [countedIn(room, results)] : []));

/** How many rounds there will be, as things stand. */
export function expectedRounds(room: Room): number | null {
  const { settings, limit, rounds } = room;
  if (settings.kind === 'race') return limit ?? (rounds.length < MAX_ROUNDS ? null : MAX_ROUNDS);
  const history = historyOf(room);
  const needed = history.length + roundsLeft(settings.format, playersIn(room), history);
  return Math.min(Math.max(needed, rounds.length), limit ?? MAX_ROUNDS) || limit;
}

export const isRoomOver = (room: Room): boolean =>
  room.rounds.length > 0 && !runningRound(room) && room.rounds.length === expectedRounds(room);

/** When the running round of a race ends. A tournament's duels have their own clocks. */
export function raceDeadline(room: Room, outages: readonly Outage[]): number | null {
  const round = runningRound(room);
  if (!round || room.settings.kind !== 'race') return null;
  return endOfClock(round.startedAt, room.settings.seconds, outages);
}

export const expiryOf = ({ activeAt }: Room): number => activeAt + ROOM_LIFE_MS;

export const hasExpired = (room: Room, now: number): boolean => !runningRound(room) && now >= expiryOf(room);
