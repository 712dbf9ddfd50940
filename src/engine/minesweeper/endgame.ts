// The best guess among few layouts, by searching every line of play.
import type { Cell } from '../../lib/coordinates';
import { MINE } from '../../rules/minesweeper/layout';
import { cellsWhere, isClue, needOf, UNKNOWN, type Knowledge } from './knowledge';

const SEARCH_STEPS = 3_000_000;

/** A layout, as the number (less the proved mines) or `MINE` that each unknown cell would show. */
type Outcome = Int8Array;

/** Every layout that fits, or `null` if listing them takes too long. */
function listOutcomes(knowledge: Knowledge, cells: readonly Cell[]): Outcome[] | null {
  const { around } = knowledge;
  const room = knowledge.unknownAround.slice();
  const placed = new Int8Array(room.length);
  const mined: number[] = [];
  const outcomes: Outcome[] = [];
  let steps = SEARCH_STEPS / 10;

  function fill(index: number, left: number): void {
    if (left < 0 || left > cells.length - index || steps-- < 0) return;
    if (index === cells.length) {
      outcomes.push(Int8Array.from(cells, (cell, place) => (mined[place] ? MINE : placed[cell])));
      return;
    }
    const beside = around[cells[index]];
    for (const mine of [0, 1]) {
      mined[index] = mine;
      let fits = true;
      for (const cell of beside) {
        room[cell]--;
        placed[cell] += mine;
        const missing = needOf(knowledge, cell) - placed[cell];
        if (isClue(knowledge, cell) && (missing < 0 || missing > room[cell])) fits = false;
      }
      if (fits) fill(index + 1, left - mine);
      for (const cell of beside) {
        room[cell]++;
        placed[cell] -= mine;
      }
    }
  }
  fill(0, knowledge.unknownMines);
  return steps < 0 ? null : outcomes;
}

/** The guess that wins the most layouts under perfect play from here, or `null` if the search is too long. */
export function bestEndgameGuess(knowledge: Knowledge): Cell | null {
  const cells = cellsWhere(knowledge, (cell) => knowledge.proved[cell] === UNKNOWN);
  const outcomes = listOutcomes(knowledge, cells);
  if (!outcomes) return null;
  const known = new Map<string, number>();
  let steps = SEARCH_STEPS;

  /** The cells whose number would tell these layouts apart, the safest first. */
  const choicesFor = (layouts: readonly number[]): { place: number; safe: number }[] =>
    cells
      .flatMap((_, place) => {
        let [safe, seen] = [0, 0];
        for (const layout of layouts) {
          const number = outcomes[layout][place];
          if (number === MINE) continue;
          safe++;
          seen |= 1 << number;
        }
        return (seen & (seen - 1)) === 0 ? [] : [{ place, safe }];
      })
      .sort((a, b) => b.safe - a.safe);

  const search = (layouts: readonly number[]): { wins: number; place: number } => {
    steps -= layouts.length * cells.length;
    let best = { wins: 1, place: -1 };
    for (const { place, safe } of steps < 0 ? [] : choicesFor(layouts)) {
      if (safe <= best.wins) break;
      const groups: number[][] = Array.from({ length: MINE + 1 }, () => []);
      for (const layout of layouts) groups[outcomes[layout][place]].push(layout);
      let possible = safe;
      for (let number = 0; number < MINE && possible > best.wins; number++) {
        possible -= groups[number].length - winsAmong(groups[number]);
      }
      if (possible > best.wins) best = { wins: possible, place };
      // A cell that is safe in all of them costs nothing, so no other choice can be better.
      if (safe === layouts.length) break;
    }
    return best;
  };

  function winsAmong(layouts: readonly number[]): number {
    if (layouts.length < 2) return layouts.length;
    const key = String.fromCharCode(...layouts);
    const wins = known.get(key) ?? search(layouts).wins;
    known.set(key, wins);
    return wins;
  }

  const { place } = search(outcomes.map((_, layout) => layout));
  return steps < 0 || place < 0 ? null : cells[place];
}
