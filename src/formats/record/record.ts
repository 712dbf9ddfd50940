import { range } from '@/lib/lists';
import { mixSeed } from '@/lib/random';
import { fail, ok, type Result } from '@/lib/result';
import { DEFAULT_TEAM_NAMES } from '@/rules/battleship/players';
import type { Layout, Rules } from '@/rules/battleship/types';
import { RECORD_FORMAT, RECORD_VERSION } from './schema';
import type { BattleshipRecord, CheckedRecord, Envelope, GameRecord, MinesweeperRecord } from './types';

// What the page and the server both do to a record: make it, bring it up to date, and join two copies of it.

type Marks = Pick<Envelope, 'title' | 'practice' | 'hinted'>;
type Stamp = Pick<Envelope, 'format' | 'version'>;

/** The given facts, and the usual value of whatever they leave out. The store's actions carry this much. */
export const withDefaults = <const Facts extends object>(facts: Facts): Marks & Facts => ({
  title: null,
  practice: false,
  hinted: false,
  ...facts,
});

export const newRecord = <const Facts extends object>(facts: Facts): Stamp & Marks & Facts => ({
  format: RECORD_FORMAT,
  version: RECORD_VERSION,
  ...withDefaults(facts),
});

/** A hidden fleet, such as a daily puzzle's, before anyone takes it up and so gives it an id and a time. */
export const newSoloRecord = (
  rules: Rules,
  layout: Layout,
  details: Pick<BattleshipRecord, 'daily' | 'challenge'> = {},
): BattleshipRecord =>
  newRecord({
    kind: 'battleship',
    id: '',
    createdAt: 0,
    mode: 'solo',
    rules,
    seats: [
      { name: DEFAULT_TEAM_NAMES[0], layout: null },
      { name: DEFAULT_TEAM_NAMES[1], layout },
    ],
    firstSeat: 0,
    seed: 0,
    moves: [],
    resigned: null,
    ...details,
  });

type Unchecked = Record<string, unknown>;
type Upgrade = (record: Unchecked) => Unchecked;

/** The step to each version from the one before, starting with version 2. A step must expect damage. */
const UPGRADES: readonly Upgrade[] = [];

/** Takes a record of any version through each later step. A version that never was is left for the schema. */
export function upgradeRecord(record: Unchecked, upgrades = UPGRADES): Result<Unchecked> {
  const { version } = record;
  if (typeof version !== 'number') return ok(record);
  if (version > upgrades.length + 1) {
    return fail({ code: 'newer-version', why: 'game', version });
  }
  const upgrade = upgrades[version - 1];
  return upgrade ? upgradeRecord({ ...upgrade(record), version: version + 1 }, upgrades) : ok(record);
}

/** The same game under another id, title or marks. */
export const withChanges = <Checked extends CheckedRecord>(
  checked: Checked,
  changes: Partial<Marks & Pick<Envelope, 'id' | 'shared'>>,
): Checked => ({ ...checked, record: { ...checked.record, ...changes } });

export const isAbandoned = ({ abandonToggles = 0 }: MinesweeperRecord): boolean => abandonToggles % 2 === 1;

export const withAbandoned = (
  record: MinesweeperRecord,
  abandoned: boolean,
  time?: number,
): MinesweeperRecord =>
  isAbandoned(record) === abandoned
    ? record
    : { ...record, abandonToggles: (record.abandonToggles ?? 0) + 1, ...(time && { abandonedAt: time }) };

const wastedIn = (record: GameRecord): number => (record.kind === 'minesweeper' && record.wastedClicks) || 0;

export const forgottenAtOf = (record: GameRecord): number =>
  (record.kind === 'battleship' ? record.forgottenAt : undefined) ?? Infinity;

export const guessIn = (record: GameRecord): BattleshipRecord['guess'] =>
  record.kind === 'battleship' ? record.guess : undefined;

/**
 * A kept game, carried on by one that equals or extends it, as `compareRecords` finds. The kept id, title and
 * moves stand, and no mark that counts it apart can be taken back.
 */
export const continueRecord = <Checked extends CheckedRecord>(kept: GameRecord, next: Checked): Checked => ({
  ...next,
  record: {
    ...next.record,
    id: kept.id,
    title: kept.title ?? next.record.title,
    hinted: kept.hinted || next.record.hinted,
    practice: kept.practice || next.record.practice,
    ...(kept.shared && { shared: true }),
    ...(forgottenAtOf(kept) < forgottenAtOf(next.record) && { forgottenAt: forgottenAtOf(kept) }),
    ...(guessIn(kept) && { guess: guessIn(kept) }),
    moves: [...kept.moves, ...next.record.moves.slice(kept.moves.length)],
  },
});

/**
 * The same for a copy from elsewhere, which may be the older, so the higher count of wasted clicks stands.
 * Only the game in play lowers that count, when a click turns out to begin a chord.
 */
export function mergeRecords<Checked extends CheckedRecord>(kept: GameRecord, copy: Checked): Checked {
  const merged = continueRecord(kept, copy);
  const wastedClicks = wastedIn(kept);
  return wastedClicks > wastedIn(copy.record)
    ? { ...merged, record: { ...merged.record, wastedClicks } }
    : merged;
}

/** An id that the same text always gives, so that a game that arrives twice is known again. */
export function derivedId(text: string): string {
  const lanes = range(4);
  for (let index = 0; index < text.length; index++) {
    for (let lane = 0; lane < lanes.length; lane++)
      lanes[lane] = mixSeed(lanes[lane], text.charCodeAt(index));
  }
  const hex = lanes.map((lane) => lane.toString(16).padStart(8, '0')).join('');
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
}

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
