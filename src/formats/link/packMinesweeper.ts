import type { Envelope, MinesweeperRecord } from '@/formats/record/types';
import { cellCount, cellName, cellNamed } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { layoutOf, minesOf } from '@/rules/minesweeper/layout';
import { MAX_MOVES } from '@/rules/minesweeper/move';
import type { BitReader, BitWriter } from './bits';

// Links store places in these lists and numbers below this limit, so none of them may ever change.
const DEALERS = ['random', 'no-guess', 'fixed', 'server'] as const;
const ACTIONS = ['open', 'flag', 'question', 'clear', 'chord'] as const;
const SIDE_LIMIT = 100;

/** The mines are a bit a cell. Each time is kept, as a difference from the last: the clock is the score. */
export function writeMinesweeper(out: BitWriter, record: MinesweeperRecord): void {
  const { rules } = record;
  let clock = record.createdAt;
  function writeTime(time: number): void {
    out.flag(time < clock);
    out.natural(Math.abs(time - clock));
    clock = time;
  }

  out.below(SIDE_LIMIT, rules.width - 1);
  out.below(SIDE_LIMIT, rules.height - 1);
  out.oneOf(DEALERS, record.dealer);
  const mines = new Set(minesOf(rules, record.layout ?? []));
  for (const cell of range(cellCount(rules))) out.flag(mines.has(cell));
  out.optional(record.startedAt, writeTime);
  out.list(record.moves, ({ action, cell, time }) => {
    out.oneOf(ACTIONS, action);
    out.below(cellCount(rules), cellNamed(rules, cell));
    writeTime(time);
  });
  // Last, and only if there are any, so that links from before they were counted read the same.
  if (record.wastedClicks) out.natural(record.wastedClicks);
}

export function readMinesweeper(input: BitReader, envelope: Envelope): MinesweeperRecord {
  let clock = envelope.createdAt;
  const readTime = (): number => (clock += (input.flag() ? -1 : 1) * input.natural());

  const size = { width: input.below(SIDE_LIMIT) + 1, height: input.below(SIDE_LIMIT) + 1 };
  const dealer = input.oneOf(DEALERS);
  const layout = layoutOf(
    size,
    range(cellCount(size)).filter(() => input.flag()),
  );
  const startedAt = input.optional(readTime);
  const moves = input.list(MAX_MOVES, () => ({
    action: input.oneOf(ACTIONS),
    cell: cellName(size, input.below(cellCount(size))),
    time: readTime(),
  }));
  return {
    ...envelope,
    kind: 'minesweeper',
    rules: { ...size, mines: layout.length },
    dealer,
    layout,
    startedAt,
    ...(!input.isFinished && { wastedClicks: input.natural() }),
    moves,
  };
}
