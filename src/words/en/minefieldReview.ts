/** The score and the review of a game of Minesweeper. An opening is a move that uncovers cells. */
export const minefieldReview = {
  /** The verdict on opening a cell that was sure to be safe. */
  'opening.verdict.certain': 'Safe',
  /** The verdict on the best guess, when no cell was safe. */
  'opening.verdict.forced': 'Had to guess',
  /** The verdict on a guess, when another was safer. */
  'opening.verdict.worse': 'Too risky',
  /** The verdict on a guess, when a cell was sure to be safe. */
  'opening.verdict.needless': 'No need to guess',
  /** A move with no risk. A chord opens all the cells around a number. */
  'opening.safe':
    '{move, select, chord {The cells opened around {cell} were sure to be safe.} other {{cell} was sure to be safe.}}',
  /** A move that could only lose. */
  'opening.sureMine':
    '{move, select, chord {Opening the cells around {cell} was sure to hit a mine.} other {{cell} was sure to be a mine.}}',
  /** A guess at one cell. `risk` is a percentage. */
  'opening.risk.open':
    '{odds, select, estimated {The chance of a mine at {cell} was about {risk}.} other {The chance of a mine at {cell} was {risk}.}}',
  /** A chord that was a guess. `risk` is a percentage. */
  'opening.risk.chord':
    '{odds, select, estimated {The chance of opening a mine next to {cell} was about {risk}.} other {The chance of opening a mine next to {cell} was {risk}.}}',
  /** A risk to one decimal, to tell it from another that is nearly the same. */
  'opening.fineRisk': '{chance, number, ::percent .0}',
  /** Follows the risk of the best guess. */
  'opening.noBetter': 'No cell was sure to be safe, and no guess was better.',
  /** Follows the risk of a guess, and names a better one. */
  'opening.saferCell':
    '{odds, select, estimated {A guess was needed, but at {cell} the chance was only about {risk}.} other {A guess was needed, but at {cell} the chance was only {risk}.}}',
  /** Follows the risk of a needless guess. */
  'opening.safeCell': '{cell} was safe.',
  /** Follows a sentence that calls a cell safe. `count` numbers prove it, and up to three are listed. */
  'opening.proof':
    '{count, plural, =0 {You can tell by looking at the whole board.} =1 {You can tell from the number at {cells}.} =2 {You can tell from the numbers at {cells}.} =3 {You can tell from the numbers at {cells}.} other {You can tell from # of the numbers.}}',

  /** After a loss on a cell that should have been safe. */
  'opening.fault.certain': 'That mine does not fit the numbers. The cell should have been safe.',
  /** After a loss on the best guess. Here and below, `who` is `other` for a game that came in a link. */
  'opening.fault.forced':
    '{who, select, you {Not your fault: you had to guess.} other {Bad luck: the player had to guess.}}',
  /** After a loss on a poor guess. */
  'opening.fault.worse':
    '{who, select, you {Partly your fault: you had to guess, but there was a safer guess.} other {The player had to guess, but there was a safer guess.}}',
  /** After a loss when a cell was sure to be safe. */
  'opening.fault.needless':
    '{who, select, you {Your fault: there was no need to guess.} other {There was no need to guess.}}',
  /** After a game with no guess in it. */
  'opening.noLuck': 'No luck needed: every move was sure to be safe.',
  /** After a game whose guesses all came off. `chance` is a percentage. */
  'opening.survived':
    '{who, select, you {{guesses, plural, one {You guessed once and got away with it.} other {You guessed # times and got away with it.}}} other {{guesses, plural, one {The player guessed once and got away with it.} other {The player guessed # times and got away with it.}}}} The chance of that was {chance}.',

  /** The caption of a game's time. */
  'fieldScore.time': 'time',
  /** The caption of the fewest clicks that clear the board. Players everywhere call it 3BV. */
  'fieldScore.threeBV': 'clicks needed (3BV)',
  /** The 3BV of a board that was cleared. */
  'fieldScore.allSolved': '{threeBV, number}',
  /** How much of the 3BV was done. */
  'fieldScore.partSolved': '{solved, number}/{threeBV, number}',
  /** The caption of the 3BV done in a second. */
  'fieldScore.speed': 'speed (3BV/s)',
  /** The 3BV done in a second. */
  'fieldScore.speedFigure': '{speed, number, ::.00}',
  /** The caption of the 3BV done for each click, as a percentage. */
  'fieldScore.efficiency': 'efficiency',
} as const;
