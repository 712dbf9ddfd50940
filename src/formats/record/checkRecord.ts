import { isObject, readShape } from '@/formats/json';
import type { RecordFault } from '@/lib/problems/records';
import { fail, failAt, ok, type Failure, type Result } from '@/lib/result';
import { checkRules } from '@/rules/battleship/fleetRules';
import { playMoves, type Setup } from '@/rules/battleship/history';
import { checkDraft, checkLayout } from '@/rules/battleship/placement';
import { parseTeamName, SEATS } from '@/rules/battleship/players';
import { isOver } from '@/rules/battleship/standing';
import type { Seat } from '@/rules/battleship/types';
import { checkFieldRules, checkMineLayout } from '@/rules/minesweeper/layout';
import { playFieldMoves } from '@/rules/minesweeper/move';
import { upgradeRecord } from './record';
import { RECORD_FORMAT, recordSchema } from './schema';
import type {
  BattleshipRecord,
  CheckedBattleship,
  CheckedMinesweeper,
  CheckedRecord,
  GameRecord,
  MinesweeperRecord,
} from './types';

export const battleshipSetupOf = ({ rules, mode, firstSeat, seats }: BattleshipRecord): Setup => ({
  rules,
  solo: mode === 'solo',
  firstSeat,
  layouts: [seats[0].layout, seats[1].layout],
  deployed: seats.every((seat) => !seat.draft),
});

const illegal = (why: RecordFault): Failure => fail({ code: 'illegal-record', why });

function checkName(name: string): Result<unknown> {
  const parsed = parseTeamName(name);
  return parsed.ok && parsed.value !== name ? illegal('strayCodes') : parsed;
}

function checkSeat({ mode, rules, seats }: BattleshipRecord, seat: Seat): Result<unknown> {
  const { name, level, layout, draft } = seats[seat];
  const named = checkName(name);
  if (!named.ok) return named;
  if (mode === 'versus' && seat === 1 && !level) return illegal('noLevel');
  if (level && (mode !== 'versus' || seat !== 1)) return illegal('computerSeat');
  if (mode === 'solo' && seat === 0 && (layout || draft)) return illegal('soloFleet');
  if (layout && draft) return illegal('placedAndDraft');
  if (draft) return checkDraft(rules, draft);
  if (layout) return checkLayout(rules, layout);
  return mode === 'solo' || mode === 'online' ? ok(null) : illegal('noFleet');
}

/** Checks the rules and both fleets, and then plays every move. */
function checkBattleship(record: BattleshipRecord): Result<CheckedBattleship> {
  const rules = checkRules(record.rules);
  if (!rules.ok) return rules;
  for (const seat of SEATS) {
    const checked = checkSeat(record, seat);
    if (!checked.ok) return failAt({ kind: 'seat', number: seat + 1 }, checked);
  }
  if (record.mode !== 'solo' && (record.daily || record.challenge)) {
    return illegal('notSolo');
  }
  const friend = record.challenge && checkName(record.challenge.name);
  if (friend && !friend.ok) return failAt({ kind: 'challenge' }, friend);

  const played = playMoves(battleshipSetupOf(record), record.moves);
  if (!played.ok) return played;
  if (record.resigned !== null && isOver(played.value)) return illegal('wonAndResigned');
  if (record.resigned === 1 && record.mode === 'solo') return illegal('hiddenFleetResigned');
  return ok({ kind: 'battleship', record, game: { ...played.value, resigned: record.resigned } });
}

/** Checks the rules and the mines, and then plays every move. */
function checkMinesweeper(record: MinesweeperRecord): Result<CheckedMinesweeper> {
  const { dealer, layout, moves } = record;
  const rules = checkFieldRules(record.rules);
  if (!rules.ok) return rules;
  const mines = layout && checkMineLayout(rules.value, layout);
  if (mines && !mines.ok) return mines;

  const firstOpening = moves.find((move) => move.action === 'open');
  if (!layout && dealer !== 'server' && (dealer === 'fixed' || firstOpening)) {
    return illegal('noMines');
  }
  if (dealer !== 'fixed' && firstOpening && layout?.includes(firstOpening.cell)) {
    return fail({ code: 'illegal-record', why: 'firstCellMine', cell: firstOpening.cell });
  }
  const game = playFieldMoves(record, moves);
  return game.ok ? ok({ kind: 'minesweeper', record, game: game.value }) : game;
}

function checkShape(value: unknown): Result<GameRecord> {
  if (!isObject(value) || value.format !== RECORD_FORMAT) return fail({ code: 'not-a-record' });
  const upgraded = upgradeRecord(value);
  if (!upgraded.ok) return upgraded;
  const parsed = readShape(recordSchema, upgraded.value);
  return parsed.ok ? parsed : fail({ code: 'damaged-record', why: 'shape', cause: parsed.error });
}

function checkPlay(record: GameRecord): Result<CheckedRecord> {
  switch (record.kind) {
    case 'battleship':
      return checkBattleship(record);
    case 'minesweeper':
      return checkMinesweeper(record);
  }
}

/** Checks the whole of an untrusted value, and works out every outcome again. */
export function checkRecord(value: unknown): Result<CheckedRecord> {
  const record = checkShape(value);
  if (!record.ok) return record;
  const checked = checkPlay(record.value);
  return checked.ok ? checked : failAt({ kind: 'illegalGame' }, checked);
}
