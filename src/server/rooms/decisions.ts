import { rulesChosen } from '@/formats/api/games';
import type { RoomChange, RoomInvitation, RoomRequest, RoomSettings } from '@/formats/api/rooms';
import { isSameName, MAX_NAME_LENGTH, parseTeamName } from '@/rules/battleship/players';
import { FIELD_LEVELS } from '@/rules/minesweeper/layout';
import { isKnockout, MAX_PLAYERS, MAX_ROOM_SIDE, SMALL_BOARD } from '@/rules/rooms/types';
import { orRefuse, Refusal } from '@/server/refusal';
import { duelOf, isRoomOver, listedIn, runningRound, type Member, type Room, type RoomEntry } from './room';

// Who may do what in a room, and the entry that each request makes.

/** Each join and change is stored for as long as the room is. */
export const MAX_CHANGES = 2_000;

export interface Visitor {
  role: 'host' | 'player' | 'watcher';
  /** A host may play too. */
  member: Member | null;
}

const memberWith = ({ members }: Room, secretHash: string): Member | undefined =>
  members.findLast((member) => member.secretHash === secretHash);

export function findVisitor(room: Room, secretHash: string): Visitor | null {
  if (secretHash === room.hashes.watch) return { role: 'watcher', member: null };
  const found = memberWith(room, secretHash);
  const member = found && !found.gone ? found : null;
  return secretHash === room.hashes.host ? { role: 'host', member } : member && { role: 'player', member };
}

export function visitorOf(room: Room, secretHash: string): Visitor {
  const visitor = findVisitor(room, secretHash);
  if (visitor) return visitor;
  throw new Refusal({ code: 'no-seat', why: memberWith(room, secretHash) ? 'removed' : 'room' });
}

export function requireHost(room: Room, secretHash: string): void {
  if (visitorOf(room, secretHash).role !== 'host') throw new Refusal({ code: 'host-only' });
}

export function playerOf(room: Room, secretHash: string): Member {
  const { member } = visitorOf(room, secretHash);
  if (member) return member;
  throw new Refusal({ code: 'no-seat', why: 'player' });
}

export function roomNameFrom(text: string): string {
  const name = parseTeamName(text);
  if (name.ok) return name.value;
  throw new Refusal({ code: 'room-limit', why: 'name', max: MAX_NAME_LENGTH });
}

function checkRounds(settings: RoomSettings, limit: number | null, played: number): void {
  if (limit === null) return;
  if (isKnockout(settings)) {
    throw new Refusal({ code: 'bad-request', why: 'knockoutRounds' });
  }
  if (limit < played) throw new Refusal({ code: 'room-limit', why: 'rounds', played });
}

export function settingsFrom(wanted: RoomRequest): RoomSettings {
  if (wanted.kind === 'race' && wanted.minefield) {
    if (wanted.rules) throw new Refusal({ code: 'bad-request', why: 'twoGames' });
    return {
      kind: 'race',
      game: 'minesweeper',
      rules: FIELD_LEVELS[wanted.minefield],
      seconds: wanted.seconds,
    };
  }
  const rules = wanted.rules === 'small' ? SMALL_BOARD : rulesChosen(wanted.rules ?? 'classic');
  if (Math.max(rules.width, rules.height) > MAX_ROOM_SIDE) {
    throw new Refusal({ code: 'room-limit', why: 'side', max: MAX_ROOM_SIDE });
  }
  if (wanted.kind === 'race') return { kind: 'race', game: 'battleship', rules, seconds: wanted.seconds };
  const { kind, format, timeLimit } = wanted;
  const settings = { kind, game: 'battleship', rules, format, timeLimit } as const;
  checkRounds(settings, wanted.rounds, 0);
  return settings;
}

export function whyClosed(room: Room): RoomInvitation['closed'] {
  if (isRoomOver(room)) return 'over';
  if (room.locked) return 'locked';
  return listedIn(room).length >= MAX_PLAYERS ? 'full' : null;
}

function checkChangesLeft({ changes }: Room): void {
  if (changes >= MAX_CHANGES) throw new Refusal({ code: 'room-limit', why: 'changes', max: MAX_CHANGES });
}

function freeName(room: Room, wanted: string, own?: number): string {
  const name = orRefuse(parseTeamName(wanted));
  if (!listedIn(room).some((other) => other.id !== own && isSameName(other.name, name))) return name;
  throw new Refusal({ code: 'name-taken' });
}

/** A join that is sent again with its secret makes no second player. The host may pass their own lock. */
export function join(room: Room, wanted: Omit<Member, 'id' | 'gone'>, time: number): RoomEntry | null {
  const { secretHash } = wanted;
  const { host, watch, invitation } = room.hashes;
  if (secretHash === watch || secretHash === invitation)
    throw new Refusal({ code: 'bad-request', why: 'secret' });
  const earlier = memberWith(room, secretHash);
  if (earlier && !earlier.gone) return null;
  const why = whyClosed(secretHash === host ? { ...room, locked: false } : room);
  if (why)
    throw new Refusal(
      why === 'full' ? { code: 'room-closed', why, max: MAX_PLAYERS } : { code: 'room-closed', why },
    );
  checkChangesLeft(room);
  return { action: 'join', member: { ...wanted, name: freeName(room, wanted.name) }, time };
}

export function change(room: Room, { name, ...rest }: RoomChange, time: number): RoomEntry {
  checkRounds(room.settings, rest.rounds ?? null, room.rounds.length);
  checkChangesLeft(room);
  return {
    action: 'change',
    change: { ...rest, ...(name !== undefined && { name: roomNameFrom(name) }) },
    time,
  };
}

function listed(room: Room, id: number): Member {
  const member = listedIn(room).find((each) => each.id === id);
  if (member) return member;
  throw new Refusal({ code: 'not-found', why: 'player' });
}

export function rename(room: Room, id: number, wanted: string, time: number): RoomEntry {
  listed(room, id);
  checkChangesLeft(room);
  return { action: 'change-member', id, change: { name: freeName(room, wanted, id) }, time };
}

/** The host removes anyone. A player who leaves keeps the results that they have. */
export function remove(room: Room, secretHash: string, id: number, time: number): RoomEntry {
  const isOwn = visitorOf(room, secretHash).member?.id === id;
  if (!isOwn) requireHost(room, secretHash);
  listed(room, id);
  const hasPlayed = room.rounds.some((round) => round.racers.includes(id) || duelOf(round, id));
  return { action: 'change-member', id, change: { gone: isOwn && hasPlayed ? 'left' : 'removed' }, time };
}

export function checkStart(room: Room): void {
  if (runningRound(room)) throw new Refusal({ code: 'round-running' });
  if (isRoomOver(room)) throw new Refusal({ code: 'room-closed', why: 'over' });
}

/** The round is named, so that a second tap cannot end the next one. */
export function cut(room: Room, number: number, time: number): RoomEntry | null {
  if (room.settings.kind !== 'race') throw new Refusal({ code: 'not-a-race' });
  const round = room.rounds.at(number - 1);
  if (!round) throw new Refusal({ code: 'not-found', why: 'round' });
  return round.results || round.isCut ? null : { action: 'cut', time };
}
