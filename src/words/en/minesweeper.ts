/** Minesweeper's screens: the menu, the game and its review. */
export const minesweeper = {
  /** The heading of the menu, and the tab's title. */
  'mineMenu.title': 'Minesweeper',
  /** Under the menu's heading. */
  'mineMenu.welcome':
    'Rewind any game, see where mines are likely, and find out if a loss was just bad luck.',
  /** Under the name of a level. */
  'mineMenu.size': '{width, number}×{height, number}, {mines, plural, one {# mine} other {# mines}}',
  /** The player's best time at a level. */
  'mineMenu.best': 'Best {time}',
  /** A switch under the levels. */
  'mineMenu.noGuess': 'No guessing: every board can be worked out',
  /** The title of the form for a board of any size. */
  'mineMenu.custom': 'Custom',
  /** Beside that title: the share of the cells that are mines, as a percentage. */
  'mineMenu.mined': '{share} of cells are mines',
  /** Beside that title: the largest board. */
  'mineMenu.largest': 'up to {side, number}×{side, number}',
  /** The field for the number of columns. */
  'mineMenu.width': 'Width',
  /** The field for the number of rows. */
  'mineMenu.height': 'Height',
  /** The field for the number of mines. */
  'mineMenu.mines': 'Mines',
  /** The button that starts a custom game. */
  'mineMenu.play': 'Play',
  /** The title of the card that opens files. */
  'mineMenu.fromFile': 'From a file',
  /** Beside that title, while a file is read. */
  'mineMenu.reading': 'Reading…',
  /** What can be opened. The three names are other Minesweeper programs. */
  'mineMenu.files':
    'Open a game from Arbiter, Viennasweeper or Metasweeper to review it (.avf, .rmv, .evf, .rawvf). Or open a board to play it or see its odds (.mbf, .abf, .mine).',
  /** The button that picks a file. */
  'mineMenu.openFile': 'Open a file',
  /** A link to practice. */
  'mineMenu.practise': 'Practise your mistakes',
  /** The title of the list of controls. */
  'mineMenu.howToPlay': 'How to play',
  /** The name of the move that uncovers a cell. */
  'mineControl.open': 'Open',
  /** How to uncover a cell. */
  'mineControl.open.how':
    'Click or tap. A number counts the mines that touch it. Open every safe cell to win.',
  /** The name of the move that marks a mine. */
  'mineControl.flag': 'Flag',
  /** How to mark a mine. F is a key. */
  'mineControl.flag.how': 'Right-click, press and hold, or F.',
  /** The switch that makes a tap plant a flag. */
  'mineControl.flagMode': 'Flag mode',
  /** What that switch does. */
  'mineControl.flagMode.how':
    'Turn this on, and a tap or click puts down a flag. To open a cell, hold or right-click. Each new game turns it off.',
  /** The name of the move that opens all the cells around a number. */
  'mineControl.chord': 'Open around',
  /** How to make that move. */
  'mineControl.chord.how':
    'Flag all of a number’s mines, then click the number. The other cells around it open. Players call this a chord.',

  /** The headline before the first move. */
  'mineStatus.start': 'Open any cell',
  /** Under it, on an ordinary board. */
  'mineStatus.first.random': 'The first cell is always safe.',
  /** Under it, on a board that needs no guess. */
  'mineStatus.first.no-guess': 'After that, you will never need to guess.',
  /** Under it, on a board from a file: the first cell may be a mine. */
  'mineStatus.first.fixed': 'This board is from a file, so even the first cell may be a mine.',
  /** Under it, on a board that the server holds. */
  'mineStatus.first.server': 'The first cell is safe. The clock is running.',
  /** The mines less the flags, which may be below zero. */
  'mineStatus.minesLeft': '{mines, plural, =1 {# mine left} other {# mines left}}',
  /** The safe cells that are still covered. */
  'mineStatus.cellsLeft': '{cells, plural, one {# cell to open} other {# cells to open}}',
  /** The headline while a board that needs no guess is made. */
  'mineStatus.dealing': 'Making a board…',
  /** Under it. `cell` is the first cell that was opened. */
  'mineStatus.dealingFrom': 'Looking for one that starts at {cell} and needs no guess.',
  /** The headline when no such board was found. */
  'mineStatus.noBoard': 'No board yet',
  /** The headline of a win. It is `other` for a game that came in a link. */
  'mineStatus.won': '{who, select, you {You won in {time}!} other {The player won in {time}!}}',
  /** The headline of a loss. It is `other` for a game that came in a link. */
  'mineStatus.lost':
    '{who, select, you {You lost: a mine at {cell}} other {The player lost: a mine at {cell}}}',
  /** Under the result, until the review is ready. */
  'mineStatus.over': 'Game over.',
  /** One figure of a score with its caption: "efficiency 80%". */
  'mineStatus.figure': '{caption} {figure}',
  /** The headline at the start of somebody else's game. */
  'mineStatus.notBegun': 'Before the first move',
  /** The headline at the end of an unfinished replay. */
  'mineStatus.replayEnds': 'The replay stops here',
  /** Under it. */
  'mineStatus.unfinished': 'The game was neither won nor lost.',
  /** A note after a restart. */
  'mineStatus.lastAbandoned': 'You left the last game unfinished.',
  /** A note on a game that was left for another. */
  'mineStatus.abandoned': 'You left this game. Make a move to carry on.',

  /** Above the board: the mines less the flags. Only screen readers get what is inside `unseen`. */
  'minePlay.counter':
    '{mines, plural, =1 {# <unseen>mine left</unseen>} other {# <unseen>mines left</unseen>}}',
  /** A tiny tag by the counter, when the odds are not exact. */
  'minePlay.estimateTag': 'estimate',
  /** A tiny tag by the counter, when the game sets no best time. */
  'minePlay.practiceTag': 'practice',
  /** For screen readers: the smiling face. */
  'minePlay.restart': 'Restart',
  /** The face's tooltip, on a board from a file. N is a key. */
  'minePlay.sameBoard': 'This board again (N)',
  /** The face's tooltip. N is a key. */
  'minePlay.sameSize': 'A new game of this size (N)',
  /** For screen readers: the time so far. */
  'minePlay.clock': 'Clock',
  /** A button in the header. */
  'minePlay.newGame': 'New game',
  /** The button that names a cell to open. */
  'minePlay.hint': 'Hint',
  /** The button that goes back to the game just left. */
  'minePlay.undoRestart': 'Undo restart',
  /** A button, when no board without guesses was found. */
  'minePlay.ordinaryBoard': 'Play an ordinary board',
  /** The button that judges a finished game. */
  'minePlay.review': 'Review',
  /** The button that starts another game. */
  'minePlay.again': 'Play again',
  /** A link back to the levels. */
  'minePlay.menu': 'Menu',
  /** The title of the list of moves. */
  'minePlay.moves': 'Moves',
  /** In that list, while it is empty. */
  'minePlay.noMoves': 'Each move will be listed here. Pick one to go back to it.',
  /** Beside that title, when the game sets no best time. */
  'minePlay.practice': 'Practice',
  /** Under the score. */
  'minePlay.wastedClicks': '{wasted, number} of {clicks, number} clicks did nothing.',
  /** Under the score of a game with help. */
  'minePlay.noBestTime': 'A practice game, or one with hints, cannot set a best time.',
  /** Under the score of the fastest win. */
  'minePlay.newBest': 'New best time!',
  /** Follows it, with the time that was beaten. */
  'minePlay.oldBest': 'Your best was {time}.',
  /** Under the score of a slower win: its place by time. */
  'minePlay.rank':
    'This is number {place, number} on the list of your {wins, number} wins. Your best time is {time}.',

  /** A switch in the game's menu: a second mark on a flag makes a question mark. */
  'mineOptions.questionMarks': 'Question marks',
  /** A switch for the grey board of old. */
  'mineOptions.classicLook': 'Classic look',
  /** A switch in the game's menu. */
  'mineOptions.fit': 'Fit the cells to the window',
  /** A slider in the game's menu. */
  'mineOptions.cellSize': 'Cell size',
  /** The slider's value, for screen readers. */
  'mineOptions.pixels': '{size, plural, one {# pixel} other {# pixels}}',
  /** The slider's value, in a tight space. */
  'mineOptions.px': '{size, number} px',
  /** The label of a choice of three. */
  'mineOptions.chording': 'Mouse buttons that open around a number',
  /** The choice of any mouse button. */
  'mineOptions.chording.any': 'Any',
  /** What that choice does. */
  'mineOptions.chording.any.note': 'The left button, the middle one, or left and right together.',
  /** The choice of the left mouse button. */
  'mineOptions.chording.left': 'Left',
  /** What that choice does. */
  'mineOptions.chording.left.note': 'Only the left button.',
  /** The choice of both mouse buttons at once. */
  'mineOptions.chording.both': 'Both',
  /** What that choice does. */
  'mineOptions.chording.both.note':
    'Left and right together, or the middle button. On a touch screen, just tap.',
  /** A reminder in the game's menu. `how` is the sentences that say what the switch does. */
  'mineOptions.flagMode': '<b>Flag mode</b>: {how}',
  /** A button that saves the board. `ending` is the kind of file, such as .mbf. */
  'mineOptions.exportMines': 'Export {ending}',
  /** Under those buttons, during a game. */
  'mineOptions.exportsAreHints':
    'An exported file shows where the mines are, so it counts as a hint. Save the position keeps only what you can see.',
  /** A button that saves the game with its moves. */
  'mineOptions.exportGame': 'Export the game',
  /** A link back to the levels. */
  'mineOptions.otherLevel': 'Choose another level',

  /** The title of the review's card. */
  'mineReview.title': 'Review',
  /** Beside that title. */
  'mineReview.aside': 'how risky each move was',
  /** For screen readers: the graph in that card. */
  'mineReview.graph': 'How risky each move was',
  /** A move's verdict in a few words, in the list of moves. */
  'mineReview.verdict':
    '{verdict, select, forced {had to guess} worse {risky guess} needless {no need to guess} other {safe}}',
  /** How many moves had one verdict. */
  'mineReview.tally':
    '{verdict, select, forced {<b>{count, number}</b> had to guess} worse {<b>{count, number}</b> too risky} needless {<b>{count, number}</b> no need to guess} other {<b>{count, number}</b> safe}}',
  /** The headline of a judged move. */
  'mineReview.headline':
    '{verdict, select, forced {{cell}: had to guess} worse {{cell}: risky guess} needless {{cell}: no need to guess} other {{cell}: safe}}',
  /** The headline of a move with no verdict. `move` is a whole headline, such as "B2 flagged". */
  'mineReview.next': 'Next: {move}',
  /** Under it, for a flag or a question mark. */
  'mineReview.marks': 'Flags and question marks are only notes, so the review skips them.',
  /** Under it, during a long review. */
  'mineReview.partDone': 'Working out the odds… {done, number, ::percent} done',
  /** Beside the progress bar of a long review. */
  'mineReview.progress': 'Reviewed {reviewed, number} of {total, number} moves',
  /** The button that goes to the next poor guess. */
  'mineReview.next.mistake': 'Next mistake',
  /** The button that goes to the next guess. */
  'mineReview.next.guess': 'Next guess',
  /** The button that plays on from the move on screen. */
  'mineReview.retry': 'Try again from here',
  /** A link to practice on this game's needless guesses. */
  'mineReview.practise': '{count, plural, one {Practise this mistake} other {Practise these mistakes}}',

  /** The title of a picture of a game. `variant` is its level or size. */
  'minePicture.title':
    '{help, select, hints {Minesweeper, {variant}, with hints} practice {Minesweeper, {variant}, practice} both {Minesweeper, {variant}, with hints, practice} other {Minesweeper, {variant}}}',
  /** The picture's headline after a win. */
  'minePicture.won': 'Cleared in {time}',
  /** The picture's headline after a loss. */
  'minePicture.lost': 'Hit a mine at {cell}',
  /** Under the headline of a win. */
  'minePicture.found':
    '{mines, plural, one {{moves, plural, one {1 mine found in # move} other {1 mine found in # moves}}} other {{moves, plural, one {{mines, number} mines found in # move} other {{mines, number} mines found in # moves}}}}',
  /** Under the headline of a loss. */
  'minePicture.cellsLeft':
    '{cells, plural, one {With # cell still to open} other {With # cells still to open}}',
} as const;
