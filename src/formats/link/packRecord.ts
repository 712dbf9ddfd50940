import { RECORD_FORMAT, RECORD_VERSION, type Envelope, type GameRecord } from '../record/types';
import { MalformedBits, type BitReader, type BitWriter } from './bits';
import { readBattleship, writeBattleship } from './packBattleship';
import { readMinesweeper, writeMinesweeper } from './packMinesweeper';

/** Links store places in this list, so it may only grow at the end. */
const KINDS = ['battleship', 'minesweeper'] as const;

export function writeRecord(out: BitWriter, record: GameRecord): void {
  out.natural(KINDS.indexOf(record.kind));
  out.optional(record.title, (title) => out.text(title));
  out.natural(record.createdAt);
  out.flag(record.practice);
  out.flag(record.hinted);
  switch (record.kind) {
    case 'battleship':
      return writeBattleship(out, record);
    case 'minesweeper':
      return writeMinesweeper(out, record);
  }
}

/** What it gives is unchecked. */
export function readRecord(input: BitReader, id: string): GameRecord {
  const kind = KINDS.at(input.natural());
  const envelope: Envelope = {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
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
    default:
      throw new MalformedBits();
  }
}
