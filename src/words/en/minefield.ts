/** What any Minesweeper board says of its cells, moves and hints. A chord opens all the cells around a number. */
export const minefield = {
  /** The name of the board, as a heading and for screen readers. */
  'minefield.name': 'Minefield',
  /** Beside the board: how many mines it has. */
  'minefield.mines': '{mines, plural, one {# mine} other {# mines}}',
  /** Shown while the chances of a mine are being found. */
  'minefield.working': 'Working out the odds…',
  /** The button or switch that shows each cell's chance of a mine. */
  'minefield.odds': 'Odds',
  /** A button that saves what the board shows, as a file. */
  'minefield.savePosition': 'Save the position',
  /** A button for another try at the same position. */
  'minefield.tryAgain': 'Try again',
  /** The chance of a mine that all the cells which touch no number share. `risk` is a percentage. */
  'minefield.farRisk':
    '{odds, select, estimated {Chance of a mine away from numbers: about {risk}} other {Chance of a mine away from numbers: {risk}}}',

  /** For screen readers, after a cell's name: it is not yet open. */
  'mineCell.covered': 'covered',
  /** For screen readers: the cell has a flag. */
  'mineCell.flagged': 'flagged',
  /** For screen readers: the cell has a question mark. */
  'mineCell.question': 'covered, question mark',
  /** For screen readers: the cell shows a mine. */
  'mineCell.mine': 'mine',
  /** For screen readers: the mine that lost the game. */
  'mineCell.exploded': 'mine, exploded',
  /** For screen readers: a flag with no mine under it. */
  'mineCell.wrong-flag': 'flagged wrongly',
  /** For screen readers: a cell that cannot be a mine. `state` is one of the labels above. */
  'mineCell.safe': '{state}, safe',
  /** For screen readers: a cell that must be a mine. `state` is the cell's label so far. */
  'mineCell.certain': '{state}, certain mine',
  /** For screen readers: `state` is the cell's label so far, and `risk` a percentage. */
  'mineCell.risk': '{odds, select, estimated {{state}, about {risk} risk} other {{state}, {risk} risk}}',
  /** For screen readers: the cell just played. `state` is its label so far. */
  'mineCell.last': '{state}, last move',
  /** For screen readers, in a review: the cell about to be played. `state` is its label so far. */
  'mineCell.chosen': '{state}, played next',
  /** For screen readers: the cell that a hint names. `state` is its label so far. */
  'mineCell.advised': '{state}, advised',
  /** For screen readers: a number that proves a cell safe. `state` is its label so far. */
  'mineCell.proof': '{state}, part of the proof',
  /** For screen readers: a number that cannot be right. `state` is its label so far. */
  'mineCell.impossible': '{state}, impossible',
  /** Inside a cell: its chance of a mine in percent, with no room for the sign. */
  'mineCell.figure': '{percent, number}',
  /** Inside a cell: a chance of a mine that is almost nil, in percent. */
  'mineCell.figureUnder': "'<'{percent, number}",
  /** Inside a cell: a chance of a mine that is almost certain, in percent. */
  'mineCell.figureOver': '>{percent, number}',

  /** In a list of moves, in the column after the cell. `count` is the cells opened, or for `shows` the cell's number. */
  'mineMove.result':
    '{result, select, flag {flagged} question {question mark} clear {unmarked} hitMine {hit a mine} chordedMine {opened a mine next to it} chorded {{count, plural, one {opened # cell around it} other {opened # cells around it}}} opened {{count, plural, one {opened # cell} other {opened # cells}}} other {shows {count, number}}}',
  /** The headline after a move. `count` is the cells opened, or for `shows` the cell's number. */
  'mineMove.headline':
    '{result, select, flag {{cell} flagged} question {Question mark on {cell}} clear {{cell} unmarked} hitMine {{cell} hit a mine} chordedMine {Opened a mine next to {cell}} chorded {{count, plural, one {Opened # cell around {cell}} other {Opened # cells around {cell}}}} opened {{count, plural, one {{cell} opened # cell} other {{cell} opened # cells}}} other {{cell} shows {count, number}}}',
  /** For screen readers: one of the cells that a move opened. */
  'mineMove.shows': '{cell} shows {number, number}.',

  /** The headline of a hint, when no safe cell is left. */
  'mineHint.onlyMines': 'Only mines are left',
  /** The headline of a hint that names a safe cell. */
  'mineHint.safe': '{cell} is safe',
  /** The headline of a hint, when no cell is sure to be safe. */
  'mineHint.guess': 'Best guess: {cell}',
  /** Under the best guess. `risk` is a percentage. */
  'mineHint.risk':
    '{odds, select, estimated {No cell is sure to be safe. The chance of a mine here is about {risk}.} other {No cell is sure to be safe. The chance of a mine here is {risk}.}}',
  /** Ends a hint whose guess is not the safest. */
  'mineHint.saferHelpsLess': 'Some cells are safer, but would tell you less.',
  /** Ends a hint whose cell has a flag. */
  'mineHint.unflag': 'Take its flag off first.',
} as const;
