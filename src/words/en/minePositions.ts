/** One position of Minesweeper: set up by hand to see its odds, or dealt as practice. */
export const minePositions = {
  /** The heading of the page that starts a blank position, and the link to it. */
  'minePosition.setUp': 'Set up a position',
  /** Under that heading. */
  'minePosition.chooseSize':
    'Choose a size, then copy in the numbers from any game. You will see where the mines are likely to be.',
  /** The button that starts a blank position of a custom size. */
  'minePosition.begin': 'Begin',
  /** The tab's title. */
  'minePosition.title': 'Minesweeper odds',
  /** The heading of the board. */
  'minePosition.size':
    '{mines, plural, one {{width, number}×{height, number} with # mine} other {{width, number}×{height, number} with # mines}}',
  /** Beside that heading: what the figures in the cells are. */
  'minePosition.exact': 'Chance of a mine, out of 100',
  /** The same, when the board is too hard to count exactly. */
  'minePosition.estimated': 'Rough chance of a mine, out of 100',
  /** The headline while the odds are hidden. */
  'minePosition.oddsOff': 'The odds are hidden',
  /** The headline above the reason why a position cannot be read or counted. */
  'minePosition.noOdds': 'The odds cannot be worked out',
  /** The title of the card beside the board. */
  'minePosition.editing': 'Editing',
  /** In that card. "Mine" is the name of a button. */
  'minePosition.howToEdit':
    'Choose a number or a mark below the board, then tap the cells that show it. Tap one again to cover it. With a keyboard, type a number on a cell. A flag may be wrong, so use Mine when you are sure.',
  /** A link to a new, empty position. */
  'minePosition.blank': 'Begin a blank one',
  /** A link back to the menu. */
  'minePosition.otherFile': 'Open another file',
  /** For screen readers: the row of buttons under the board. */
  'minePosition.brushes': 'What a tap puts in a cell',
  /** A narrow button: a tap covers a cell. */
  'minePosition.brush.covered': 'Cover',
  /** A narrow button: a tap flags a cell. */
  'minePosition.brush.flagged': 'Flag',
  /** A narrow button: a tap puts a mine in a cell. */
  'minePosition.brush.mine': 'Mine',
  /** For screen readers: the minus button. */
  'minePosition.fewer': 'One mine fewer',
  /** For screen readers: the plus button. */
  'minePosition.more': 'One mine more',
  /** The button that takes back an edit. */
  'minePosition.undo': 'Undo',

  /** The headline when no mines can fit the numbers. */
  'minePosition.impossible': 'This position is impossible',
  /** Under it: a number is too small. */
  'minePosition.touchesMore':
    '{mines, plural, one {{cell} shows {number, number}, but touches # known mine.} other {{cell} shows {number, number}, but touches # known mines.}}',
  /** Under it: a number is too large. */
  'minePosition.noRoomAround':
    '{mines, plural, one {{cell} shows {number, number}, but has room around it for # mine.} other {{cell} shows {number, number}, but has room around it for # mines.}}',
  /** Under it: `cells` is a list of two to four cells. */
  'minePosition.numbersClash':
    '{count, plural, =2 {The numbers at {cells} cannot both be right.} other {The numbers at {cells} cannot all be right.}}',
  /** Under it: five or more numbers disagree. */
  'minePosition.manyClash': 'The {count, number} outlined numbers cannot all be right.',
  /** Under it: the count of mines is too small. */
  'minePosition.needsMore':
    '{fewest, plural, one {The board needs at least # mine, but is set to {mines, number}.} other {The board needs at least # mines, but is set to {mines, number}.}}',
  /** Under it: the count of mines is too large. */
  'minePosition.noRoom':
    '{most, plural, one {The board has room for # mine, but is set to {mines, number}.} other {The board has room for # mines, but is set to {mines, number}.}}',
  /** Under it: the count lies between two that would fit. */
  'minePosition.countBetween':
    'These numbers fit {fewest, number} mines or {most, number}, but not {mines, number}.',

  /** Why a file opened as a position: it marks too many mines. */
  'minePosition.unplayable.tooMany':
    '{mines, plural, one {This file is not a playable board: it marks {marked, number} cells, for only # mine.} other {This file is not a playable board: it marks {marked, number} cells, for only # mines.}}',
  /** Why a file opened as a position: it marks too few mines. */
  'minePosition.unplayable.count':
    '{mines, plural, one {This file is not a playable board: it marks {marked, number} of its # mine.} other {This file is not a playable board: it marks {marked, number} of its # mines.}}',
  /** Why a file opened as a position. */
  'minePosition.unplayable.numbers':
    'This file is not a playable board: its flags or mines do not agree with its numbers.',
  /** Why a file opened as a position. */
  'minePosition.unplayable.flags':
    'This file is not a playable board: it has only flags for mines, and a flag may be wrong.',
  /** Why a file opened as a position. */
  'minePosition.unplayable.saved':
    'This file is not a playable board: it was saved as a position, without its mines.',
  /** A button that plays such a file all the same. */
  'minePosition.playFlags': 'Play with mines under the flags',

  /** The headline of a position to practise. */
  'minePractice.find': 'Find a safe cell',
  /** Under it. */
  'minePractice.task': 'You guessed here, but you did not have to. Tap a cell that cannot be a mine.',
  /** Follows that, when the position has flags. */
  'minePractice.flags': 'Your flags may be wrong.',
  /** The headline after a right answer. `headline` is a whole one, such as "B2 is safe". */
  'minePractice.right': 'Yes! {headline}',
  /** The headline after a try on a certain mine. */
  'minePractice.mine': '{cell} must be a mine',
  /** The headline after a try on a cell that might be a mine. */
  'minePractice.guess': '{cell} would be a guess',
  /** Under it. `risk` is a percentage. */
  'minePractice.risk':
    '{odds, select, estimated {The chance of a mine there is about {risk}.} other {The chance of a mine there is {risk}.}}',
  /** Ends the message after a wrong try. */
  'minePractice.tryAnother': 'Try another cell.',
  /** The headline above the reason why a try got no verdict. */
  'minePractice.notJudged': 'That cell could not be checked',
  /** The button that gives up. */
  'minePractice.answer': 'See the answer',
  /** The title of the card beside the board. */
  'minePractice.source': 'From your own game',
  /** In that card. `game` is the name of the game. */
  'minePractice.game':
    '{mines, plural, one {This is “{game}”, flipped over. It has # mine in all.} other {This is “{game}”, flipped over. It has # mines in all.}}',
  /** Follows that. */
  'minePractice.rules':
    'Pick any cell that is sure to be safe. If your first try is wrong, this puzzle comes back another day.',
} as const;
