import type { BattleshipRecord, Envelope, SeatRecord } from '@/formats/record/types';
import { cellCount, cellName, cellNamed, type CellName } from '@/lib/coordinates';
import type { OpponentId } from '@/rules/battleship/players';
import type { EveryRule, Placement, Rules, Ship } from '@/rules/battleship/types';
import type { BitReader, BitWriter } from './bits';

// Links store places in these lists and numbers below these limits. A list may grow at its end, up to the next
// power of two. Any other change needs a new version of the link.
const MODES = ['solo', 'versus', 'hotseat', 'online'] as const;
const LEVELS = ['cadet', 'captain', 'admiral', 'spelled out'] as const;
const ANNOUNCE_RULES = ['outline', 'name', 'hits'] as const;
const DIRECTIONS = ['h', 'v'] as const;
const SEATS = [0, 1] as const;
const COMMON_NAMES = [
  ...['Blue Team', 'Red Team', 'Cadet', 'Captain', 'Admiral', 'Computer'],
  ...['carrier', 'battleship', 'cruiser', 'submarine', 'destroyer'],
  ...['cruiser 1', 'cruiser 2', 'destroyer 1', 'destroyer 2', 'destroyer 3'],
  ...['boat 1', 'boat 2', 'boat 3', 'boat 4'],
];
const SIDE_LIMIT = 100;
const FLEET_LIMIT = 100;

function writeName(out: BitWriter, name: string): void {
  out.flag(COMMON_NAMES.includes(name));
  if (COMMON_NAMES.includes(name)) out.oneOf(COMMON_NAMES, name);
  else out.text(name);
}

const readName = (input: BitReader): string => (input.flag() ? input.oneOf(COMMON_NAMES) : input.text());

/** In the order of `readRules`. A new rule needs a new version of the link, since these bits have no room. */
function writeRules(out: BitWriter, rules: Rules): void {
  const writers: EveryRule<() => void> = {
    width: () => out.below(SIDE_LIMIT, rules.width - 1),
    height: () => out.below(SIDE_LIMIT, rules.height - 1),
    ships: () =>
      out.list(rules.ships, ({ name, size }) => {
        writeName(out, name);
        out.natural(size);
      }),
    touching: () => out.flag(rules.touching),
    salvo: () => out.flag(rules.salvo),
    shootAgain: () => out.flag(rules.shootAgain),
    announce: () => out.oneOf(ANNOUNCE_RULES, rules.announce),
  };
  for (const write of Object.values(writers)) write();
}

const readRules = (input: BitReader): Required<Rules> => ({
  width: input.below(SIDE_LIMIT) + 1,
  height: input.below(SIDE_LIMIT) + 1,
  ships: input.list(FLEET_LIMIT, (): Ship => ({ name: readName(input), size: input.natural() })),
  touching: input.flag(),
  salvo: input.flag(),
  shootAgain: input.flag(),
  announce: input.oneOf(ANNOUNCE_RULES),
});

const writeCell = (out: BitWriter, rules: Rules, cell: CellName): void =>
  out.below(cellCount(rules), cellNamed(rules, cell));

const readCell = (input: BitReader, rules: Rules): CellName => cellName(rules, input.below(cellCount(rules)));

function writeLevel(out: BitWriter, level: OpponentId): void {
  const listed = LEVELS.find((each) => each === level);
  out.oneOf(LEVELS, listed ?? 'spelled out');
  if (!listed) out.text(level);
}

/** `checkRecord` refuses an id that is no opponent's. */
function readLevel(input: BitReader): OpponentId {
  const level = input.oneOf(LEVELS);
  return level === 'spelled out' ? (input.text() as OpponentId) : level;
}

function writeSeat(out: BitWriter, rules: Rules, seat: SeatRecord): void {
  writeName(out, seat.name);
  out.optional(seat.level, (level) => writeLevel(out, level));
  out.optional(seat.layout, (layout) => {
    for (const { at, direction } of layout) {
      writeCell(out, rules, at);
      out.oneOf(DIRECTIONS, direction);
    }
  });
}

function readSeat(input: BitReader, rules: Rules): SeatRecord {
  const readPlacement = (): Placement => ({ at: readCell(input, rules), direction: input.oneOf(DIRECTIONS) });
  const name = readName(input);
  const level = input.optional(() => readLevel(input));
  return { name, ...(level && { level }), layout: input.optional(() => rules.ships.map(readPlacement)) };
}

/** Outcomes follow from the fleets, and the time of each move is left out: it would double the length. */
export function writeBattleship(out: BitWriter, record: BattleshipRecord): void {
  const { rules } = record;
  out.oneOf(MODES, record.mode);
  writeRules(out, rules);
  for (const seat of record.seats) writeSeat(out, rules, seat);
  out.oneOf(SEATS, record.firstSeat);
  out.list(record.moves, ({ seat, cells }) => {
    if (record.mode !== 'solo') out.oneOf(SEATS, seat);
    if (rules.salvo) out.list(cells, (cell) => writeCell(out, rules, cell));
    else writeCell(out, rules, cells[0]);
  });
  out.optional(record.resigned, (seat) => out.oneOf(SEATS, seat));
  out.optional(record.ownSeat, (seat) => out.oneOf(SEATS, seat));
  out.optional(record.daily, (date) => out.text(date));
  out.optional(record.challenge, ({ name, shots }) => {
    writeName(out, name);
    out.optional(shots, (count) => out.natural(count));
  });
  // Only a match has a clock, so a challenge has the last flag for itself.
  if (record.challenge ? record.challenge.passedOn : record.timedOut) out.flag(true);
}

export function readBattleship(input: BitReader, envelope: Envelope): BattleshipRecord {
  const mode = input.oneOf(MODES);
  const rules = readRules(input);
  const seats: BattleshipRecord['seats'] = [readSeat(input, rules), readSeat(input, rules)];
  const firstSeat = input.oneOf(SEATS);
  const moves = input.list(2 * cellCount(rules), () => ({
    seat: mode === 'solo' ? 0 : input.oneOf(SEATS),
    cells: rules.salvo ? input.list(FLEET_LIMIT, () => readCell(input, rules)) : [readCell(input, rules)],
    time: envelope.createdAt,
  }));
  const resigned = input.optional(() => input.oneOf(SEATS));
  const ownSeat = input.optional(() => input.oneOf(SEATS));
  const daily = input.optional(() => input.text());
  const challenge = input.optional(() => ({
    name: readName(input),
    shots: input.optional(() => input.natural()),
  }));
  return {
    ...envelope,
    kind: 'battleship',
    mode,
    rules,
    seats,
    firstSeat,
    seed: 0,
    moves,
    resigned,
    ...(ownSeat !== null && { ownSeat }),
    ...(daily !== null && { daily }),
    ...(challenge && { challenge: { ...challenge, ...(input.lastFlag() && { passedOn: true }) } }),
    ...(!challenge && resigned !== null && input.lastFlag() && { timedOut: true }),
  };
}
