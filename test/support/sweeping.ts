import { bestGuess } from '@/engine/minesweeper/guess';
import { blankKnowledge, deduce, learnNumber } from '@/engine/minesweeper/knowledge';
import { sweepSafeCells } from '@/engine/minesweeper/noGuess';
import { cellCount, cellName } from '@/lib/coordinates';
import { NEVER, range } from '@/lib/lists';
import { createRandom, pick, shuffled } from '@/lib/random';
import { MINE, numbersOf } from '@/rules/minesweeper/layout';
import { safeCells } from '@/rules/minesweeper/standing';
import { COVERED } from '@/rules/minesweeper/types';
import { attempt, unlaidField } from './minefields';

/** Plays by the odds from a corner that is safe, though not always a zero. True for a win. */
export function winsByOdds(rules, seed, guess = bestGuess) {
  const numbers = numbersOf(
    rules,
    shuffled(createRandom(seed), range(cellCount(rules)).slice(1)).slice(0, rules.mines),
  );
  const knowledge = blankKnowledge(rules);
  for (let cell = 0; numbers[cell] !== MINE;) {
    learnNumber(knowledge, cell, numbers[cell]);
    const odds = sweepSafeCells(knowledge, (safe) => numbers[safe]);
    if (!odds) return true;
    cell = guess(knowledge, odds);
  }
  return false;
}

/** A game played by simple deduction, and by a lucky guess where that fails, until this share is cleared. */
export function clearedTo(rules, share, seed) {
  const random = createRandom(seed);
  const game = unlaidField(rules);
  const knowledge = blankKnowledge(rules);
  const isLeft = (cell) => game.openedAt[cell] === NEVER && game.numbers[cell] !== MINE;
  while (game.opened.length < share * safeCells(rules)) {
    const cell = knowledge.safe.shift() ?? pick(random, range(cellCount(rules)).filter(isLeft));
    const before = game.opened.length;
    attempt(game, 'open', cellName(rules, cell), random);
    for (const opened of game.opened.slice(before)) learnNumber(knowledge, opened, game.numbers[opened]);
    deduce(knowledge);
  }
  return game;
}

/** Safe cells shown here and there with no flood, which tangles the clues far more than play does. */
export function scattered(rules, share, seed) {
  const random = createRandom(seed);
  const numbers = numbersOf(rules, shuffled(random, range(cellCount(rules))).slice(0, rules.mines));
  return {
    rules,
    numbers,
    cells: numbers.map((number) => (number !== MINE && random() < share ? number : COVERED)),
  };
}

/** Every layout that fits a small position, each as its cells' numbers, by trying them all. */
export function layoutsFitting({ rules, cells }) {
  const covered = range(cells.length).filter((cell) => cells[cell] === COVERED);
  const fits = (numbers) =>
    numbers.every((number, cell) => cells[cell] === COVERED || cells[cell] === number);
  const layouts = [];
  function extend(mines, from) {
    if (mines.length < rules.mines) {
      const last = covered.length - (rules.mines - mines.length);
      for (let next = from; next <= last; next++) extend([...mines, covered[next]], next + 1);
      return;
    }
    const numbers = numbersOf(rules, mines);
    if (fits(numbers)) layouts.push(numbers);
  }
  extend([], 0);
  return layouts;
}
