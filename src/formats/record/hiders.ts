// Who hid each fleet of a game, and which of their earlier fleets its hunter had seen.
// For a whole library: `hiderOf(record, seat, games.flatMap(showingsOf))`.
import { firstOfEach } from '@/lib/lists';
import { rulesKey } from '@/rules/battleship/fleetRules';
import { DEFAULT_TEAM_NAMES, enemyOf, isLevel, OPPONENTS, SEATS } from '@/rules/battleship/players';
import { CLASSIC } from '@/rules/battleship/presets';
import { isOver } from '@/rules/battleship/standing';
import {
  MAX_PAST_GAMES,
  type Hider,
  type HiderKind,
  type PastGame,
  type PerSeat,
  type Rules,
  type Seat,
} from '@/rules/battleship/types';
import { layoutKey } from './compareRecords';
import type { BattleshipRecord, CheckedRecord } from './types';

/** Who someone is from game to game: one of the three below, one of the computer's, or `team:` and a name. Records hold these. */
export type PlayerId = string;

/** Whoever keeps the record, under any name and in either seat. */
export const YOU = 'you';
/** The hider of a solo game or a daily puzzle. */
export const CHANCE = 'chance';
/** A person who cannot be told from any other. */
export const STRANGER = 'stranger';

export const teamId = (name: string): PlayerId => `team:${name.normalize().toLowerCase()}`;

/** Away from this device, everyone who has typed no name has the same two. */
const farTeamId = (name: string): PlayerId =>
  DEFAULT_TEAM_NAMES.some((usual) => teamId(usual) === teamId(name)) ? STRANGER : teamId(name);

export function playersOf({ mode, seats, challenge, ownSeat, copyOf }: BattleshipRecord): PerSeat<PlayerId> {
  if (copyOf) return copyOf.players;
  switch (mode) {
    case 'solo':
      if (!challenge) return [YOU, CHANCE];
      // A friend who sends a score hunted that fleet, so someone else hid it.
      return [YOU, challenge.shots === null && !challenge.passedOn ? farTeamId(challenge.name) : STRANGER];
    case 'versus':
      return [YOU, seats[1].level!];
    case 'hotseat':
      return [teamId(seats[0].name), teamId(seats[1].name)];
    case 'online':
      return ownSeat === 1 ? [farTeamId(seats[0].name), YOU] : [YOU, farTeamId(seats[1].name)];
  }
}

/** The campaign's opponents have habits that must be learned, as a person's are. */
export function hiderKindOf(player: PlayerId): HiderKind {
  if (isLevel(player)) return OPPONENTS[player].hides === 'atRandom' ? 'random' : 'admiral';
  return player === CHANCE ? 'random' : 'person';
}

export const enemyKindOf = (record: BattleshipRecord, seat: Seat): HiderKind =>
  hiderKindOf(playersOf(record)[enemyOf(seat)]);

/** The same for two games exactly when a fleet of one could be hidden in the other. */
export const watersKey = ({ width, height, ships, touching }: Rules): string =>
  rulesKey({ ...CLASSIC, width, height, ships, touching });

/** Names the fleets that tell of one another. Each opponent knows only those of yours that it was shown. */
export const seriesKey = (hider: PlayerId, hunter: PlayerId, rules: Rules): string =>
  JSON.stringify([hider, hider === YOU ? hunter : null, watersKey(rules)]);

/** A fleet that was shown at the end of a game, with the shots fired at it. */
export interface Showing extends PastGame, Pick<BattleshipRecord, 'rules' | 'forgottenAt'> {
  gameId: string;
  seat: Seat;
  hider: PlayerId;
  hunter: PlayerId;
  /** The hider's name in that game. */
  name: string;
  series: string;
  /** The same in each fork of a game, and at each try of one challenge. */
  hiding: string;
  endedAt: number;
}

/** Practice repeats a fleet that was shown already, and someone else's replay says nothing of whom you play. */
export function showingsOf({ kind, record, game }: CheckedRecord): Showing[] {
  if (kind !== 'battleship' || record.practice || record.shared || !isOver(game)) return [];
  const { id: gameId, rules, seats, moves, createdAt, resignedAt = createdAt, forgottenAt } = record;
  const players = playersOf(record);
  return SEATS.flatMap((seat): Showing | [] => {
    const [hider, hunter, fleet] = [players[seat], players[enemyOf(seat)], seats[seat].layout];
    if (!fleet) return [];
    return {
      ...{ gameId, seat, hider, hunter, rules, fleet, ...(forgottenAt !== undefined && { forgottenAt }) },
      hunt: moves.flatMap((move) => (move.seat === seat ? [] : move.cells)),
      name: (record.challenge ?? seats[seat]).name,
      series: seriesKey(hider, hunter, rules),
      hiding: `${record.challenge ? 'challenge' : createdAt} ${layoutKey(fleet)}`,
      endedAt: Math.max(createdAt, resignedAt, moves.at(-1)?.time ?? 0),
    };
  });
}

/** Which showings a hunter may draw on. */
export interface Recall {
  series: string;
  /** Games that ended from then on had not been seen. */
  before: number;
  /** Forgetting counts up to then, or at any time if this is left out. */
  forgottenBy?: number;
  /** A fleet that is left out, since it is the very one being hunted. */
  except?: string | null;
  /** The hider took no notice of how its fleets were hunted. */
  withoutHunts?: boolean;
}

/** A game looks back from its start, and a copy from its original's. Where that is not known, it sees nothing. */
export function lookBackTime({ createdAt, copyOf, shared, practice, challenge }: BattleshipRecord): number {
  if (shared) return 0;
  return copyOf?.createdAt ?? (practice && !challenge ? 0 : createdAt);
}

/** For the fleet that this seat hunts. `null` where no earlier game can tell of it. */
export function recallOf(record: BattleshipRecord, seat: Seat): Recall | null {
  const players = playersOf(record);
  const [hider, hunter, before] = [players[enemyOf(seat)], players[seat], lookBackTime(record)];
  const isHunted = record.mode !== 'solo' || seat === 0;
  if (!isHunted || before === 0 || hiderKindOf(hider) === 'random' || players.includes(STRANGER)) return null;
  return {
    series: seriesKey(hider, hunter, record.rules),
    before,
    // The Admiral hides as a game is made, but can still be made to forget until the first shot.
    forgottenBy: hiderKindOf(hunter) === 'admiral' ? record.moves.at(0)?.time : before,
    ...(hiderKindOf(hider) === 'admiral' && !record.hidByHunts && { withoutHunts: true }),
    ...(record.mode === 'solo' && { except: layoutKey(record.seats[1].layout) }),
  };
}

/** Latest first, back to the last that was forgotten, and with each hiding once. */
export function remembered(showings: readonly Showing[], forgottenBy = Infinity): Showing[] {
  const latestFirst = [...showings].sort((a, b) => b.endedAt - a.endedAt || (a.gameId < b.gameId ? 1 : -1));
  const end = latestFirst.findIndex(
    ({ forgottenAt }) => forgottenAt !== undefined && forgottenAt <= forgottenBy,
  );
  return firstOfEach(end < 0 ? latestFirst : latestFirst.slice(0, end), ({ hiding }) => hiding);
}

/** As the engine takes them, from showings that come latest first. */
export const asPastGames = (showings: readonly Showing[]): PastGame[] =>
  showings
    .slice(0, MAX_PAST_GAMES)
    .reverse()
    .map(({ fleet, hunt }) => ({ fleet, hunt }));

export function pastOf(
  { series, before, forgottenBy, except, withoutHunts }: Recall,
  showings: readonly Showing[],
): PastGame[] {
  const seen = showings.filter((showing) => showing.series === series && showing.endedAt < before);
  const past = asPastGames(remembered(seen, forgottenBy).filter(({ fleet }) => layoutKey(fleet) !== except));
  return withoutHunts ? past.map(({ fleet }) => ({ fleet, hunt: [] })) : past;
}

/** Who hid the fleet that this seat hunts, as it could know at the time. The showings may come in any order. */
export function hiderOf(record: BattleshipRecord, seat: Seat, showings: readonly Showing[]): Hider {
  const recall = recallOf(record, seat);
  return {
    kind: enemyKindOf(record, seat),
    past: recall ? pastOf(recall, showings) : [],
  };
}
