/** Why the rules or the engine refuse a set-up, a move or a position. */
export const ruleProblems = {
  /** Typed text that names no cell. */
  'problem.unreadable-cell': 'A cell is a letter and a number, like B7.',
  /** The same, where the columns have this language's own letters, and others may have been typed. */
  'problem.unreadable-cell.otherLetters': 'Type a letter as the board shows it, and a number, like B7.',
  /** A cell typed with `letter`, which only looks like the Latin one. */
  'problem.unreadable-cell.lookAlike':
    '{script, select, greek {That {letter} is a Greek letter. Type the Latin {latin}.} other {That {letter} is a Cyrillic letter. Type the Latin {latin}.}}',
  /** A typed cell that the board does not have. */
  'problem.off-board.cell': '{cell} is off the board (A1 to {lastCell}).',

  /** Battleship rules with a side that is no whole number. */
  'problem.bad-board.sides': "The board's width and height are whole numbers from 1 to {most, number}.",
  /** A minefield with a side that is too short, or no whole number. */
  'problem.bad-board.fieldSide':
    '{side, select, width {The width must be a whole number from 1 to {most, number}.} other {The height must be a whole number from 1 to {most, number}.}}',
  /** A minefield of one cell. */
  'problem.bad-board.oneCell': 'A minefield needs at least 2 cells: a mine and a safe one.',
  /** Battleship rules with too long a side. */
  'problem.board-too-large':
    'The board is larger than {most, number}x{most, number}: {width, number}x{height, number}.',
  /** A minefield with too long a side. */
  'problem.board-too-large.fieldSide':
    '{side, select, width {The width must be a whole number from 1 to {most, number}.} other {The height must be a whole number from 1 to {most, number}.}}',
  /** A set of rules with an empty fleet. */
  'problem.no-ships': 'There are no ships.',
  /** A set of rules with too large a fleet. */
  'problem.too-many-ships': 'There are {count, number} ships, and the most is {most, number}.',
  /** Two rules that do not go together. */
  'problem.bad-options': 'Choose salvo or another shot after a hit. A game cannot have both.',
  /** A ship with no name, or too long a one. */
  'problem.bad-ship-name.length': "A ship's name has 1 to {most, number} characters.",
  /** A fleet that uses a name twice. */
  'problem.bad-ship-name.repeated': 'Two ships are called {ship}.',
  /** A ship with a length such as 0 or 2.5. */
  'problem.bad-ship-size': 'The size of {ship} must be a whole number, 1 or more.',
  /** A ship that fits neither across nor down. */
  'problem.ship-too-long':
    '{ship} is longer than the board: {size, number} cells on {width, number}x{height, number}.',
  /** A team with no name, or too long a one. */
  'problem.bad-name.length': 'A team name has 1 to {most, number} characters.',
  /** Two teams with one name. */
  'problem.bad-name.taken': 'The other team has that name.',
  /** Too few or too many mines. The first choice is only for English, which says "an 8x8". */
  'problem.bad-mine-count':
    '{width, plural, =8 {An} =11 {An} =18 {An} =80 {An} =81 {An} =82 {An} =83 {An} =84 {An} =85 {An} =86 {An} =87 {An} =88 {An} =89 {An} other {A}} {width, number}x{height, number} minefield takes {most, plural, one {# mine} other {from 1 to # mines}}.',

  /** A ship placed over the edge. */
  'problem.off-board.ship': 'The {ship} is off the board.',
  /** A ship that is too long to be turned. */
  'problem.off-board.turnedShip': 'The {ship} would be off the board if you turned it.',
  /** A ship placed on another. */
  'problem.overlap': 'The {ship} overlaps the {otherShip}.',
  /** A ship placed beside another, where the rules forbid it. */
  'problem.touching': 'The {ship} touches the {otherShip}.',
  /** A layout with more or fewer ships than its rules. */
  'problem.wrong-ship-count':
    'The fleet has {wanted, plural, one {# ship} other {# ships}}, but the layout has {given, number}.',
  /** A fleet that is not ready. */
  'problem.unplaced-ship': 'The {ship} is not placed yet.',
  /** Rules whose fleet has no room. */
  'problem.fleet-does-not-fit.emptyBoard':
    'The fleet cannot be placed on {width, number}x{height, number}: it does not fit.',
  /** The rest of a fleet has no room. */
  'problem.fleet-does-not-fit.aroundShips':
    'The rest of the fleet does not fit around the ships already placed.',
  /** Rules whose fleet may have no room. */
  'problem.no-layout-found.emptyBoard':
    'No way was found to fit the fleet on {width, number}x{height, number}. Try fewer ships, or a larger board.',
  /** The rest of a fleet may have no room. */
  'problem.no-layout-found.aroundShips':
    'No way was found to fit the other ships around these. Move a ship, and try again.',
  /** A minefield with more or fewer mines than it says. */
  'problem.bad-layout.mineCount':
    'The layout has {given, plural, one {# mine} other {# mines}}, not {wanted, number}.',
  /** A minefield that lists a cell twice. */
  'problem.bad-layout.twoMines': 'Two mines lie on {cell}.',
  /** A no-guess minefield could not be made. */
  'problem.no-board-found': 'No board without a guess was found. Try fewer mines, or another first cell.',

  /** A shot before the game has begun. */
  'problem.not-deployed': 'The fleets are not placed yet.',
  /** A move after the end. */
  'problem.game-over': 'The game is over.',
  /** A shot in the turn of the other side. */
  'problem.out-of-turn': 'It is not your turn.',
  /** A shot at a fleet that only the server knows. */
  'problem.fleet-unknown': 'This device does not know where that fleet lies.',
  /** A move on a minefield that only the server knows. */
  'problem.mines-unknown': 'This device does not know where the mines lie.',
  /** A second shot at a cell. */
  'problem.repeated-shot': 'You already fired at {cell}.',
  /** One volley that names a cell twice. */
  'problem.repeated-shot.sameVolley': 'You cannot fire at {cell} twice in one turn.',
  /** A shot beside a sunk ship, where ships may not touch. */
  'problem.known-water': '{cell} must be empty, because ships never touch.',
  /** A volley with too few or too many targets. */
  'problem.wrong-volley-size.aimed':
    'This turn needs {size, plural, one {# target} other {# targets}}, not {given, number}.',
  /** A volley in a saved game with too few shots. */
  'problem.wrong-volley-size.recorded':
    'The volley has {given, number} of its {size, plural, one {# shot} other {# shots}}.',
  /** A move in a saved game whose hits and misses no fleet could give. */
  'problem.bad-report.rules': 'Its outcomes are missing or impossible.',
  /** A move in a saved game whose hits and misses are not those of its fleet. */
  'problem.bad-report.fleet': 'Its outcomes disagree with the fleet.',
  /** A move in a saved game that opens the wrong cells. */
  'problem.bad-report.minefield': 'Its outcome is impossible on this minefield.',
  /** A chord, which opens the cells around a number, on a covered cell. */
  'problem.not-open': '{cell} is still covered. Pick a number to open the cells around it.',
  /** A chord with no covered cell beside it. */
  'problem.nothing-to-open': 'Nothing is left to open around {cell}.',
  /** A chord on a number with too few or too many flags beside it. */
  'problem.wrong-flag-count':
    '{cell} shows {number, number}, but has {flags, plural, one {# flag} other {# flags}} around it.',
  /** A move on an open cell. */
  'problem.already-open': '{cell} is already open.',
  /** Opening a cell that has a flag. */
  'problem.flagged': '{cell} has a flag. Take it off first.',
  /** Giving a cell the flag or question mark that it has, or clearing one that has neither. */
  'problem.same-mark':
    '{mark, select, flag {{cell} is already flagged.} question {{cell} already has a question mark.} other {{cell} has no mark.}}',
  /** A flag or question mark in a very long game. */
  'problem.too-many-moves': 'No more marks can be made after {most, number} moves.',

  /** Advice was asked for a finished position. */
  'problem.fleet-sunk.noShot': 'Every ship is sunk.',
  /** On the analysis board, a new mark in a finished position. */
  'problem.fleet-sunk.noMark': 'Every ship is sunk, so there is nothing more to mark.',
  /** On the analysis board, a hit or a sinking that no ship allows. */
  'problem.impossible-mark':
    '{outcome, select, sunk {No ship can be sunk at {cell}.} other {No ship can be hit at {cell}.}} Mark its earlier hits first.',
  /** On the analysis board, a change to `cell` that would make a later mark impossible. */
  'problem.mark-needed':
    '{outcome, select, sunk {The sunk ship at {laterCell} needs {cell} to stay as it is.} other {The hit at {laterCell} needs {cell} to stay as it is.}} Change {laterCell} first.',
  /** A position whose fleet has no room even before a shot. */
  'problem.fleet-does-not-fit.position': 'The fleet does not fit on {width, number}x{height, number}.',
  /** A position with two shots at a cell. The brackets hold what the shot was told, here and below. */
  'problem.contradiction.sameCell':
    'Shot {shot, number} ({cell}, {told, select, miss {miss} hit {hit} sunk {sunk} hitShip {hit {ship}} sunkShip {sunk {ship}} other {miss {ship}}}) repeats the cell of shot {earlier, number}.',
  /** A position that sinks a ship twice. */
  'problem.contradiction.sameSinking':
    'Shot {shot, number} ({cell}, {told, select, miss {miss} hit {hit} sunk {sunk} hitShip {hit {ship}} sunkShip {sunk {ship}} other {miss {ship}}}) repeats the sinking of shot {earlier, number}.',
  /** A position whose first shot is impossible. */
  'problem.contradiction.firstShot':
    'Shot {shot, number} ({cell}, {told, select, miss {miss} hit {hit} sunk {sunk} hitShip {hit {ship}} sunkShip {sunk {ship}} other {miss {ship}}}) cannot be right: no layout of the fleet agrees with it.',
  /** A position that a later shot makes impossible. */
  'problem.contradiction.laterShot':
    'Shot {shot, number} ({cell}, {told, select, miss {miss} hit {hit} sunk {sunk} hitShip {hit {ship}} sunkShip {sunk {ship}} other {miss {ship}}}) cannot be right: no layout of the fleet agrees with it and the shots before it.',
  /** A minefield whose numbers disagree. */
  'problem.contradiction.numbers': 'No layout of mines fits the numbers around {cell}.',
  /** A minefield whose numbers need more or fewer mines than it has. */
  'problem.contradiction.mineCount':
    'No layout of exactly {mines, plural, one {# mine} other {# mines}} fits these numbers.',

  /** A move while the timeline shows the past. "Back to live" is the button for the present. */
  'problem.rewound':
    '{kind, select, battleship {This is an earlier shot. Press Back to live to fire.} other {This is an earlier move. Press Back to live to play.}}',
  /** More targets were chosen than the volley has shots. */
  'problem.too-many-targets':
    'You have {size, plural, one {# shot} other {# shots}}, so that is too many targets.',
  /** A shot at the board of the player's own fleet. */
  'problem.own-board': 'This is your fleet. Fire on the other board.',
  /** Rotate was pressed with no ship selected. */
  'problem.no-ship-chosen': 'Choose a ship to turn.',
  /** On the analysis board, a mark was pressed with no cell selected. */
  'problem.no-cell-chosen': 'Choose a cell first.',
  /** A hint was asked for before the first move in Minesweeper. */
  'problem.first-cell-safe': 'Open any cell: the first is always safe.',
  /** The device's clock went backwards during a timed game. */
  'problem.clock-set-back': 'The clock was set back, so this game is now practice.',
  /** The computer opponent failed to move. */
  'problem.computer-unreachable': 'The computer player did not answer. Trying again…',
} as const;
