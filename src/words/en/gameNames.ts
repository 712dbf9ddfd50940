/** What a game is called until a player names it, and its rules in a word or two. */
export const gameNames = {
  /** The name of a daily puzzle. `date` is like 2026-12-25. */
  'gameName.daily': 'Daily puzzle {date}',
  /** The name of a game against a fleet that a friend sent. */
  'gameName.challenge': 'Challenge from {name}',
  /** The name of a game in which one team fires at a hidden fleet. */
  'gameName.solo': '{team}, solo',
  /** The name of a game between two teams. */
  'gameName.duel': '{first} vs {second}',
  /** The name of a game of Minesweeper. `variant` is like "Expert no-guess". */
  'gameName.minesweeper': 'Minesweeper, {variant}',
  /** The same for a replay from another program, with that program's name for its mode. */
  'gameName.strong-solvable': 'Minesweeper, {variant} (strong solvable)',
  /** The same for a replay from another program, with that program's name for its mode. */
  'gameName.weak-solvable': 'Minesweeper, {variant} (weak solvable)',
  /** The same for a replay from another program, with that program's name for its mode. */
  'gameName.to-be-solvable': 'Minesweeper, {variant} (to be solvable)',
  /** The same for a replay from another program, with that program's name for its mode. */
  'gameName.strong-guessable': 'Minesweeper, {variant} (strong guessable)',
  /** The same for a replay from another program, with that program's name for its mode. */
  'gameName.weak-guessable': 'Minesweeper, {variant} (weak guessable)',

  /** Rules of Battleship that are no preset, by the size of their board. */
  'variant.custom': 'Custom {width, number}×{height, number}',
  /** The same, with a shot for each ship afloat. */
  'variant.customSalvo': 'Custom {width, number}×{height, number} salvo',
  /** The usual rules, but a hit earns another shot. */
  'variant.classic': 'Classic with extra shots',
  /** The Russian rules, but with a shot for each ship afloat, or with no other shot after a hit. */
  'variant.russian': '{salvo, select, yes {Russian salvo} other {Russian with no extra shots}}',
  /** A minefield that is none of the three levels. */
  'variant.customField':
    '{width, number}×{height, number} with {mines, plural, one {# mine} other {{mines, number, ::group-off} mines}}',
  /** A minefield that can be cleared without guessing. `field` is a level, or a size with its mines. */
  'variant.noGuess': '{field} no-guess',
  /** A minefield whose mines were read from a file. */
  'variant.fromFile': '{field} from a file',
  /** A game that was played in another program. `variant` is like "Expert no-guess". */
  'variant.imported': '{variant}, imported',
} as const;
