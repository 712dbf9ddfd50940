import { closeSync, fstatSync, ftruncateSync, openSync, writeFileSync } from 'node:fs';
import { LIBRARY_CLOSING, LIBRARY_OPENING } from '@/formats/record/files';
import { derivedId, newRecord } from '@/formats/record/record';
import type { BattleshipRecord } from '@/formats/record/types';
import { exitOnInterrupt } from './interrupt';
import { printNote, say } from './terminal';

type Facts = Pick<BattleshipRecord, 'mode' | 'rules' | 'seats' | 'firstSeat' | 'seed' | 'moves' | 'resigned'>;

/** A library that is written a game at a time, and is whole however the run ends. */
export class LibraryFile {
  private readonly file: number;
  private saved = 0;
  private unplaced = 0;
  private time = 0;

  constructor(private readonly path: string) {
    // Opened now, to fail before any game is played. What it holds stays until there is a game to replace it.
    this.file = this.writing(() => openSync(path, 'a'));
    exitOnInterrupt();
    process.once('exit', this.end);
  }

  /** As a shared replay, which counts for nothing of whoever opens it. */
  add(facts: Facts): void {
    if (facts.seats.slice(facts.mode === 'solo' ? 1 : 0).some(({ layout }) => !layout)) {
      this.unplaced++;
      return;
    }
    // Each is later than the last, so that the page lists them in order.
    const time = (this.time = Math.max(this.time + 1, Date.now()));
    const record: BattleshipRecord = newRecord({
      kind: 'battleship',
      // The same run gives the same ids, so opening it twice adds nothing.
      id: derivedId(JSON.stringify(facts)),
      createdAt: time,
      shared: true,
      ...facts,
      moves: facts.moves.map((move) => ({ ...move, time })),
    });
    this.writing(() => {
      if (this.saved === 0 && fstatSync(this.file).isFile()) ftruncateSync(this.file);
      writeFileSync(this.file, `${this.saved === 0 ? LIBRARY_OPENING : ','}\n${JSON.stringify(record)}`);
    });
    this.saved++;
  }

  close(): void {
    process.off('exit', this.end);
    this.writing(this.end);
    printNote(say('save.done', { games: this.saved, path: this.path }));
    if (this.unplaced > 0) printNote(say('save.unplaced', { games: this.unplaced }));
  }

  private readonly end = (): void => {
    if (this.saved > 0) writeFileSync(this.file, `\n${LIBRARY_CLOSING}\n`);
    else if (fstatSync(this.file).size === 0)
      writeFileSync(this.file, `${LIBRARY_OPENING}${LIBRARY_CLOSING}\n`);
    closeSync(this.file);
  };

  private writing<T>(write: () => T): T {
    try {
      return write();
    } catch (error) {
      process.off('exit', this.end);
      const { code = '', message } = error as NodeJS.ErrnoException;
      throw new Error(say('command.cannotWrite', { path: this.path, code, cause: message }));
    }
  }
}
