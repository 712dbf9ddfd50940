import { firstOfEach } from '@/lib/lists';
import { OPPONENT_IDS, type Player } from '@/rules/battleship/players';
import type { PastGame, Rules } from '@/rules/battleship/types';
import {
  asPastGames,
  CHANCE,
  remembered,
  STRANGER,
  watersKey,
  YOU,
  type PlayerId,
  type Showing,
} from './hiders';

/** What the saved games show of one player, on one board with one set of ships. */
export interface KnownPlayer {
  id: PlayerId;
  /** As they were last called. `null` for you. */
  player: Player | null;
  rules: Rules;
  /** Every game that they had a part in, latest first. */
  gameIds: string[];
  /** Their latest fleets, oldest first, each with the shots fired at it. */
  hid: PastGame[];
  /** The latest fleets that they fired at, with their shots. */
  hunted: PastGame[];
}

/** Only the Admiral forgets: your own fleets and hunts against it still show your habits. */
const BEFORE_ANY_FORGETTING = -1;

function knownPlayer(id: PlayerId, latestFirst: Showing[]): KnownPlayer | [] {
  const [hid, hunted] = (['hider', 'hunter'] as const).map((part) =>
    latestFirst.filter((showing) => showing[part] === id),
  );
  if (id !== YOU && hid.length === 0) return [];
  const level = OPPONENT_IDS.find((each) => each === id);
  const pastIn = (showings: Showing[]): PastGame[] =>
    asPastGames(remembered(showings, id === YOU ? BEFORE_ANY_FORGETTING : Infinity));
  return {
    id,
    player: id === YOU ? null : { name: hid[0].name, ...(level && { level }) },
    rules: latestFirst[0].rules,
    gameIds: firstOfEach(latestFirst, ({ gameId }) => gameId).map(({ gameId }) => gameId),
    hid: pastIn(hid),
    hunted: pastIn(hunted),
  };
}

/** You, and each opponent who can be told from the others, with whoever played last first. */
export function knownPlayersIn(showings: readonly Showing[]): KnownPlayer[] {
  const groups = new Map<string, { id: PlayerId; own: Showing[] }>();
  for (const showing of [...showings].sort((a, b) => b.endedAt - a.endedAt)) {
    for (const id of new Set([showing.hider, showing.hunter])) {
      if (id === CHANCE || id === STRANGER) continue;
      const key = watersKey(showing.rules) + id;
      if (!groups.has(key)) groups.set(key, { id, own: [] });
      groups.get(key)!.own.push(showing);
    }
  }
  return [...groups.values()].flatMap(({ id, own }) => knownPlayer(id, own));
}
