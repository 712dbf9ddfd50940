import { checkRecord } from '@/formats/record/checkRecord';
import { derivedId } from '@/formats/record/record';
import { IMPORTED_MODES, RECORD_FORMAT } from '@/formats/record/schema';
import type { CheckedRecord, Envelope, GameRecord } from '@/formats/record/types';
import { range } from '@/lib/lists';
import { checksum } from '@/lib/random';
import { fail, ok, type Result } from '@/lib/result';
import { BitReader, BitWriter, MalformedBits } from './bits';
import { readBattleship, writeBattleship } from './packBattleship';
import { readMinesweeper, writeMinesweeper } from './packMinesweeper';

/** Links store places in this list, so it may only grow at the end. */
const KINDS = ['battleship', 'minesweeper', 'imported minesweeper', 'imported with a mode'] as const;

function kindOf(record: GameRecord): (typeof KINDS)[number] {
  if (record.kind !== 'minesweeper' || !record.imported) return record.kind;
  return record.importedMode ? 'imported with a mode' : 'imported minesweeper';
}

function writeRecord(out: BitWriter, record: GameRecord): void {
  out.natural(KINDS.indexOf(kindOf(record)));
  out.optional(record.title, (title) => out.text(title));
  out.natural(record.createdAt);
  out.flag(record.practice);
  out.flag(record.hinted);
  switch (record.kind) {
    case 'battleship':
      return writeBattleship(out, record);
    case 'minesweeper':
      if (record.imported && record.importedMode) out.natural(IMPORTED_MODES.indexOf(record.importedMode));
      return writeMinesweeper(out, record);
  }
}

/** It gives an unchecked record of version 1, which `checkRecord` upgrades as it does a file's. */
function readVersion1(input: BitReader, id: string): GameRecord {
  const kind = KINDS.at(input.natural());
  const envelope: Envelope = {
    format: RECORD_FORMAT,
    version: 1,
    id,
    title: input.optional(() => input.text()),
    createdAt: input.natural(),
    practice: input.flag(),
    hinted: input.flag(),
  };
  switch (kind) {
    case 'battleship':
      return readBattleship(input, envelope);
    case 'minesweeper':
      return readMinesweeper(input, envelope);
    case 'imported minesweeper':
      return { ...readMinesweeper(input, envelope), imported: true };
    case 'imported with a mode': {
      const importedMode = IMPORTED_MODES.at(input.natural());
      return { ...readMinesweeper(input, envelope), imported: true, importedMode };
    }
    default:
      throw new MalformedBits();
  }
}

interface Link {
  checked: CheckedRecord;
  /** How many shots or moves to show first, or `null` for all of them. */
  step: number | null;
}

/** Links last, so a new layout of the bits gets a new digit and a reader beside the old ones. */
const READERS = new Map([['1', readVersion1]]);
const LINK_VERSION = '1';
const CHECKSUM_LENGTH = 7;

/** Mail and chat programs cut longer links. */
const MAX_LINK_LENGTH = 8000;

/** More than the largest legal game needs. Nothing in a link unpacks to more than a fixed multiple. */
const MAX_READABLE_LENGTH = 2_000_000;

const checksumOf = (text: string): string => checksum(text).toString(36).padStart(CHECKSUM_LENGTH, '0');

/** The version, the packed bits, and a checksum of both. */
export const seal = (body: string): string => LINK_VERSION + body + checksumOf(LINK_VERSION + body);

function pack(record: GameRecord, step: number | null): string {
  const out = new BitWriter();
  out.optional(step, (shown) => out.natural(shown));
  writeRecord(out, record);
  return out.toString();
}

/**
 * Whether a game has the id that its own link would give it. Only that tells a shared replay in a file with no
 * `shared` mark. The id depends on the step, so each is tried for a battle that has lost its seed, as links do.
 */
export function hasIdOfLink(record: GameRecord): boolean {
  const body = pack(record, null);
  if (body.length > MAX_LINK_LENGTH) return false;
  const isSeedless =
    record.kind === 'battleship' && record.seed === 0 && record.moves[0]?.time === record.createdAt;
  const steps = range(isSeedless ? record.moves.flatMap(({ cells }) => cells).length : 0);
  return derivedId(body) === record.id || steps.some((step) => derivedId(pack(record, step)) === record.id);
}

/** The part of a link that holds a game. The record's fleets or mines must be known. */
export function makeLink(record: GameRecord, step: number | null = null): Result<string> {
  const code = seal(pack(record, step));
  if (code.length > MAX_LINK_LENGTH) return fail({ code: 'too-long', why: 'link' });
  return parseLink(code).ok ? ok(code) : fail({ code: 'incomplete', why: 'link' });
}

const broken = fail({ code: 'broken-link' });

function unpack(body: string, readRecord: typeof readVersion1): Result<Link> {
  const input = new BitReader(body);
  try {
    const step = input.optional(() => input.natural());
    const record = readRecord(input, derivedId(body));
    if (!input.isFinished) return broken;
    const checked = checkRecord(record);
    return checked.ok ? ok({ checked: checked.value, step }) : checked;
  } catch (error) {
    if (error instanceof MalformedBits) return broken;
    throw error;
  }
}

export function parseLink(code: string): Result<Link> {
  if (code.length > MAX_READABLE_LENGTH) return fail({ code: 'too-large', why: 'link' });
  const sealed = code.slice(0, -CHECKSUM_LENGTH);
  if (sealed === '' || checksumOf(sealed) !== code.slice(-CHECKSUM_LENGTH)) return broken;
  const readRecord = READERS.get(sealed[0]);
  if (!readRecord) {
    return fail({ code: 'newer-version', why: 'link' });
  }
  return unpack(sealed.slice(1), readRecord);
}
