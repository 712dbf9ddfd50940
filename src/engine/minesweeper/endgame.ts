// The best guess among few layouts, by searching every line of play. Sampling lines would be quicker, but the
// best guesses differ by a layout or two.
import type { Cell } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { createRandom } from '@/lib/random';
import { MINE } from '@/rules/minesweeper/layout';
import { isClue, needOf, type Knowledge } from './knowledge';
import { findRegions } from './regions';

export const ENDGAME_LAYOUTS = 4000;
const LISTING_STEPS = 200_000;
const SEARCH_STEPS = 8_000_000;

/** What one cell would show in each layout: its number, less the proved mines, or `MINE`. */
interface Column {
  cell: Cell;
  shows: number[];
}

/** Every way for these cells to hold this many mines, or `null` if there are too many to list. */
function listLayouts(knowledge: Knowledge, area: readonly Cell[], mines: number): Column[] | null {
  const { around } = knowledge;
  // Clue by clue, and the untouched cells last, so that a wrong start fails early.
  const clues = [...new Set(area.flatMap((cell) => around[cell]))]
    .filter((cell) => isClue(knowledge, cell))
    .sort((a, b) => a - b);
  const touched = findRegions(knowledge, clues).flatMap((region) => region.flatMap((group) => group.cells));
  const cells = [...new Set([...touched, ...area])];
  const cluesBeside = cells.map((cell) => around[cell].filter((other) => isClue(knowledge, other)));
  const room = knowledge.unknownAround.slice();
  const placed = new Int8Array(room.length);
  const mined = new Int8Array(room.length);
  const columns = cells.map((cell): Column => ({ cell, shows: [] }));
  let steps = LISTING_STEPS;

  function place(cell: Cell, change: number): void {
    mined[cell] += change;
    for (const other of around[cell]) placed[other] += change;
  }

  function fill(index: number, left: number): void {
    if (left < 0 || left > cells.length - index || steps-- < 0) return;
    if (index === cells.length) {
      for (const { cell, shows } of columns) shows.push(mined[cell] ? MINE : placed[cell]);
      if (columns[0].shows.length > ENDGAME_LAYOUTS) steps = -1;
      return;
    }
    const [cell, beside] = [cells[index], cluesBeside[index]];
    for (const clue of beside) room[clue]--;
    if (beside.every((clue) => needOf(knowledge, clue) - placed[clue] <= room[clue])) fill(index + 1, left);
    if (beside.every((clue) => needOf(knowledge, clue) > placed[clue])) {
      place(cell, 1);
      fill(index + 1, left - 1);
      place(cell, -1);
    }
    for (const clue of beside) room[clue]++;
  }
  fill(0, mines);
  return steps < 0 ? null : columns;
}

interface Choice {
  column: Column;
  /** In how many of the layouts it is safe. */
  safe: number;
}

/** The cells whose number would tell these layouts apart, the safest first. */
function choicesAmong(layouts: readonly number[], earlier: readonly Choice[]): Choice[] {
  const choices: Choice[] = [];
  for (const { column } of earlier) {
    const { shows } = column;
    let safe = 0;
    let seen = 0;
    for (const layout of layouts) {
      if (shows[layout] === MINE) continue;
      safe++;
      seen |= 1 << shows[layout];
    }
    if ((seen & (seen - 1)) === 0) continue;
    // An insertion sort, since the earlier order is nearly right.
    let place = choices.length;
    for (; place > 0 && choices[place - 1].safe < safe; place--) choices[place] = choices[place - 1];
    choices[place] = { column, safe };
  }
  return choices;
}

/** A set of layouts is known by the sum of their random tags. This size keeps every sum exact in a double. */
const TAG_SIZE = 2 ** 53 / ENDGAME_LAYOUTS;
const random = createRandom(1);
const TAGS = range(ENDGAME_LAYOUTS).map(() => Math.floor((random() + random() / 2 ** 32) * TAG_SIZE));

/**
 * The guess that wins the most layouts under perfect play, among cells that hold a known count of mines and that
 * nothing else bears on. `undefined` if the search is too long, or no cell can tell anything.
 */
export function bestEndgameGuess(
  knowledge: Knowledge,
  cells: readonly Cell[],
  mines: number,
): Cell | undefined {
  const columns = listLayouts(knowledge, cells, mines);
  if (!columns) return undefined;
  const known = new Map<number, number>();
  let steps = SEARCH_STEPS;

  function search(layouts: readonly number[], earlier: readonly Choice[]): { wins: number; cell?: Cell } {
    steps -= layouts.length * earlier.length;
    const choices = steps < 0 ? [] : choicesAmong(layouts, earlier);
    let best: ReturnType<typeof search> = { wins: 1 };
    for (const { column, safe } of choices) {
      if (safe <= best.wins) break;
      const groups: (number[] | undefined)[] = new Array<undefined>(MINE + 1);
      for (const layout of layouts) (groups[column.shows[layout]] ??= []).push(layout);
      let possible = safe;
      for (let number = 0; number < MINE && possible > best.wins; number++) {
        const group = groups[number];
        if (group) possible -= group.length - winsAmong(group, choices);
      }
      if (possible > best.wins) best = { wins: possible, cell: column.cell };
      // A cell that is safe in all of them costs nothing, so no other choice can be better.
      if (safe === layouts.length) break;
    }
    return best;
  }

  function winsAmong(layouts: readonly number[], choices: readonly Choice[]): number {
    if (layouts.length === 1) return 1;
    let key = 0;
    for (const layout of layouts) key += TAGS[layout];
    let wins = known.get(key);
    if (wins === undefined) known.set(key, (wins = search(layouts, choices).wins));
    return wins;
  }

  const everyCell = columns.map((column) => ({ column, safe: 0 }));
  const { cell } = search(range(columns[0].shows.length), everyCell);
  return steps < 0 ? undefined : cell;
}
