/** The score and the review of a game of Minesweeper. An opening is a move that uncovers cells. */
export const minefieldReview = {
  /** The verdict on opening a cell that was sure to be safe. */
  'opening.verdict.certain': 'Certain',
  /** The verdict on the best guess, when no cell was safe. */
  'opening.verdict.forced': 'Forced guess',
  /** The verdict on a guess, when another was safer. */
  'opening.verdict.worse': 'Worse guess',
  /** The verdict on a guess, when a cell was sure to be safe. */
  'opening.verdict.needless': 'Needless guess',
  /** A move with no risk. A chord opens all the cells around a number. */
  'opening.safe':
    '{move, select, chord {The chord on {cell} was certainly safe.} other {{cell} was certainly safe.}}',
  /** A move that could only lose. */
  'opening.sureMine':
    '{move, select, chord {The chord on {cell} was sure to hit a mine.} other {{cell} was sure to hit a mine.}}',
  /** A guess at one cell. `risk` is a percentage. */
  'opening.risk.open':
    '{odds, select, estimated {The risk at {cell} was an estimated {risk}.} other {The risk at {cell} was {risk}.}}',
  /** A chord that was a guess. `risk` is a percentage. */
  'opening.risk.chord':
    '{odds, select, estimated {The risk of the chord on {cell} was an estimated {risk}.} other {The risk of the chord on {cell} was {risk}.}}',
  /** A risk to one decimal, to tell it from another that is nearly the same. */
  'opening.fineRisk': '{chance, number, ::percent .0}',
  /** Follows the risk of the best guess. */
  'opening.noBetter': 'No cell was safe, and no guess was better.',
  /** Follows the risk of a guess, and names a better one. */
  'opening.saferCell':
    '{odds, select, estimated {No cell was safe, but the risk at {cell} was only an estimated {risk}.} other {No cell was safe, but the risk at {cell} was only {risk}.}}',
  /** Follows the risk of a needless guess. `count` numbers prove it, and up to three are listed. */
  'opening.safeCell':
    '{count, plural, =0 {{cell} was safe, by the whole board and its count of mines.} =1 {{cell} was safe, by the number at {cells}.} =2 {{cell} was safe, by the numbers at {cells}.} =3 {{cell} was safe, by the numbers at {cells}.} other {{cell} was safe, by # numbers together.}}',
  /** Under a hint that names a safe cell. `count` numbers prove it, and up to three are listed. */
  'opening.proof':
    '{count, plural, =0 {That is proved by the whole board and its count of mines.} =1 {That is proved by the number at {cells}.} =2 {That is proved by the numbers at {cells}.} =3 {That is proved by the numbers at {cells}.} other {That is proved by # numbers together.}}',

  /** After a loss on a cell that should have been safe. */
  'opening.fault.certain': 'The numbers contradict that mine.',
  /** After a loss on the best guess. */
  'opening.fault.forced': 'Not your fault: you had to guess.',
  /** After a loss on a poor guess. */
  'opening.fault.worse': 'Partly your fault: you had to guess, but a safer guess was on offer.',
  /** After a loss when a cell was sure to be safe. */
  'opening.fault.needless': 'Your fault: there was no need to guess.',
  /** After a game with no guess in it. */
  'opening.noLuck': 'No luck needed: every opening was certain.',
  /** After a game whose guesses all came off. `chance` is a percentage. */
  'opening.survived':
    '{guesses, plural, one {You survived # guess.} other {You survived # guesses.}} The chance of that was {chance}.',

  /** The caption of a game's time. */
  'fieldScore.time': 'time',
  /** The caption of the fewest clicks that clear the board. Players everywhere call it 3BV. */
  'fieldScore.threeBV': '3BV',
  /** The 3BV of a board that was cleared. */
  'fieldScore.allSolved': '{threeBV, number}',
  /** How much of the 3BV was done. */
  'fieldScore.partSolved': '{solved, number}/{threeBV, number}',
  /** The caption of the 3BV done in a second. */
  'fieldScore.speed': '3BV/s',
  /** The 3BV done in a second. */
  'fieldScore.speedFigure': '{speed, number, ::.00}',
  /** The caption of the 3BV done for each click, as a percentage. */
  'fieldScore.efficiency': 'efficiency',
} as const;
