import { rulesKey } from '@/rules/battleship/fleetRules';
import { SEATS } from '@/rules/battleship/players';
import type { Layout } from '@/rules/battleship/types';
import type { BattleshipRecord, GameRecord, MinesweeperRecord } from './types';

/** How one telling of a game stands to another. */
type Relation = 'equals' | 'extends' | 'precedes' | 'diverges';

/** Things that only ever grow in a game, compared by how far each has got. */
const relateCounts = (own: number, other: number): Relation =>
  own === other ? 'equals' : own > other ? 'extends' : 'precedes';

function relateLists<T>(own: readonly T[], other: readonly T[], same: (a: T, b: T) => boolean): Relation {
  const agree = own.every((item, index) => index >= other.length || same(item, other[index]));
  return agree ? relateCounts(own.length, other.length) : 'diverges';
}

/** For something that is settled once: `null` until then. */
function relateSettled<T>(own: T | null, other: T | null): Relation {
  if (own !== null && other !== null) return own === other ? 'equals' : 'diverges';
  return relateCounts(Number(own !== null), Number(other !== null));
}

/** Being ahead in one respect and behind in another is diverging. */
function relateAll(...relations: Relation[]): Relation {
  const [first = 'equals', second] = new Set(relations.filter((relation) => relation !== 'equals'));
  return second ? 'diverges' : first;
}

export const layoutKey = (layout: Layout | null): string | null =>
  layout && layout.map(({ at, direction }) => at + direction).join();

/** The two seats of a match keep two games: one of them won, and the other lost. */
const setupKey = ({ mode, firstSeat, ownSeat = 0, rules, seats }: BattleshipRecord): string =>
  [mode, firstSeat, ownSeat, seats[1].level, rulesKey(rules)].join();

function relateBattleships(own: BattleshipRecord, other: BattleshipRecord): Relation {
  // Nothing can follow a resignation, so it counts as a last move.
  const events = ({
    moves,
    resigned,
  }: BattleshipRecord): readonly { seat: number; cells?: readonly string[] }[] =>
    resigned === null ? moves : [...moves, { seat: resigned }];
  return relateAll(
    relateSettled(setupKey(own), setupKey(other)),
    ...SEATS.map((seat) =>
      relateSettled(layoutKey(own.seats[seat].layout), layoutKey(other.seats[seat].layout)),
    ),
    relateLists(
      events(own),
      events(other),
      (a, b) => a.seat === b.seat && a.cells?.join() === b.cells?.join(),
    ),
  );
}

function relateMinefields(own: MinesweeperRecord, other: MinesweeperRecord): Relation {
  const field = ({ rules, dealer, imported }: MinesweeperRecord): string =>
    [rules.width, rules.height, rules.mines, dealer, imported].join();
  const mines = ({ layout }: MinesweeperRecord): string | null => layout && [...layout].sort().join();
  const moves = relateLists(own.moves, other.moves, (a, b) => a.action === b.action && a.cell === b.cell);
  return relateAll(
    relateSettled(field(own), field(other)),
    relateSettled(mines(own), mines(other)),
    // Playing on outranks abandoning, so that a restart on one device never forks the game on another.
    moves === 'equals' ? relateCounts(own.abandonToggles ?? 0, other.abandonToggles ?? 0) : moves,
  );
}

/**
 * Whether `own` is the same game as `other`, a continuation of it, an earlier part of it, or none of these.
 * Only play counts: ids, titles, names, times and fleets still being placed do not.
 */
export function compareRecords(own: GameRecord, other: GameRecord): Relation {
  if (own.kind === 'battleship' && other.kind === 'battleship') return relateBattleships(own, other);
  if (own.kind === 'minesweeper' && other.kind === 'minesweeper') return relateMinefields(own, other);
  return 'diverges';
}

export const hasPlayOf = (own: GameRecord, other: GameRecord): boolean =>
  ['equals', 'extends'].includes(compareRecords(own, other));

/** What may change without a move being made, apart from the title. */
const detailsKey = (record: GameRecord): string =>
  JSON.stringify([
    record.hinted,
    record.practice,
    record.kind === 'minesweeper' ? (record.wastedClicks ?? 0) : record.guess,
    record.kind === 'battleship' &&
      record.seats.map(({ name, draft }) => [name, draft?.map((ship) => ship && ship.at + ship.direction)]),
  ]);

export const haveSameDetails = (own: GameRecord, other: GameRecord): boolean =>
  detailsKey(own) === detailsKey(other);

export type MineBoard = Pick<MinesweeperRecord, 'rules' | 'layout'>;

/** The same for two games exactly when they have the same mines. */
export const boardKey = ({ rules, layout }: MineBoard): string =>
  `mines ${rules.width}x${rules.height} ${layout && [...layout].sort()}`;

/** Names a fleet or a file's board that can be met more than once, though only the first try is a fair one. */
export function attemptKey(record: GameRecord): string | null {
  if (record.shared) return null;
  if (record.kind === 'minesweeper')
    return record.dealer === 'fixed' && !record.imported ? boardKey(record) : null;
  if (record.daily) return `daily ${record.daily}`;
  const fleet = record.seats[1].layout?.map(({ at, direction }) => at + direction);
  return record.challenge ? `fleet ${rulesKey(record.rules)} ${fleet}` : null;
}

/**
 * Whether a game is worth a place in the list. Resigning shows the fleet, so it uses up an attempt as a shot does,
 * and a match can be won on time before its first shot.
 */
export const hasBegun = (record: GameRecord): boolean =>
  record.moves.length > 0 ||
  (record.kind === 'battleship' &&
    record.resigned !== null &&
    (record.timedOut ?? record.shared ?? attemptKey(record) !== null));
