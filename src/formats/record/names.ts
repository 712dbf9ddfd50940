import type { GameRecord } from './types';

/** What a player can change in a game and later change back, so that no copy is plainly the newer. */
export const NAME_FIELDS = ['title', 'team1', 'team2'] as const;

type NameField = (typeof NAME_FIELDS)[number];
export type Names = Record<NameField, string | null>;

export function namesOf(record: GameRecord): Names {
  const [team1, team2] = record.kind === 'battleship' ? record.seats.map(({ name }) => name) : [null, null];
  return { title: record.title, team1, team2 };
}

export function withNames<Game extends GameRecord>(record: Game, { title, team1, team2 }: Names): Game {
  if (record.kind !== 'battleship') return { ...record, title };
  const [first, second] = record.seats;
  const seats = [
    { ...first, name: team1 ?? first.name },
    { ...second, name: team2 ?? second.name },
  ];
  return { ...record, title, seats };
}
