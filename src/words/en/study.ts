/** Studying one position of Battleship, in a review or in practice. */
export const study = {
  /** Ends a verdict whose odds are not exact. */
  'study.estimate': 'The odds here are close, but not exact.',
  /** The headline when a shot cannot be judged. */
  'study.noPrice': 'That shot could not be checked',
  /** The headline when the player asks for the answer. */
  'study.answer': 'The answer is {cell}.',
  /** The headline after a good try. `verdict` is a sentence, like "B4 was a great shot." */
  'study.solved': 'Yes! {verdict}',
  /** A button that takes back the shot that was tried. */
  'study.tryAgain': 'Try again',
  /** A button that shows the best shot. */
  'study.seeAnswer': 'See the answer',
  /** A button that explains the shot that was really played. */
  'study.whyNot': 'Why not {cell}?',
  /** Part of the task, where several shots are fired at once. */
  'study.volleyMarked': 'The other shots of this turn are marked.',
  /** The name of the list of ships that are not sunk. */
  'study.stillAfloat': 'Still afloat',

  /** In the key under the board: the shot that is being judged. */
  'study.key.fired': 'Shot {cell}',
  /** In that key: a better shot. */
  'study.key.better': 'Better: {cell}',
  /** A switch beside that key, which shows each cell’s chance of a hit and what a shot cost. */
  'study.numbers': 'Numbers',
  /** In that key: outlines where ships could lie. */
  'study.key.fits': 'Fits',
  /** In that key: the cells that a reason is about. */
  'study.key.clue': 'Clue',
  /** In that key: the numbers are costs. */
  'study.key.cost': 'Cost',
  /** In that key: the colour of a cell shows its chance of a hit. */
  'study.key.odds': 'Likely',
  /** Explains a mark, when it is tapped. */
  'study.meaning.chosen': 'The ring marks the shot that we are looking at.',
  /** Follows that. `chance` is like "12%". */
  'study.meaning.chosenChance': 'Its chance of a hit was {chance}.',
  /** Explains a mark, when it is tapped. */
  'study.meaning.better':
    'The star marks a better place to fire. It is not always the cell most likely to hit, because a miss can help too: it shows where ships are not.',
  /** Explains a mark, when it is tapped. */
  'study.meaning.fits':
    'Each outline is a place where a ship could still be. A cell with more outlines is more likely to be a hit.',
  /** Explains a mark, when it is tapped. */
  'study.meaning.clue': 'The dashed squares are the clues that the words above talk about.',
  /** Explains a mark, when it is tapped. */
  'study.meaning.volley': 'The corners mark the other shots of this turn. They stay where they are.',
  /** Explains the colours and the numbers on the board. */
  'study.meaning.odds':
    'The stronger the colour, the more likely a ship. A number says how many times in 100 a shot there would hit.',
  /** Explains a cell, when it is tapped. */
  'study.cell.unknown': '{cell} has not been fired at.',
  /** Explains a cell beside a wreck. */
  'study.cell.water': '{cell} must be empty, because ships never touch.',
  /** Explains a cell whose ship is shown, but was not yet hit. */
  'study.cell.ship': '{cell} hid a ship, which nobody could know yet.',
  /** Explains a cell, when it is tapped. */
  'study.cell.miss': '{cell} was a miss: there is only water there.',
  /** Explains a cell, when it is tapped. */
  'study.cell.hit': '{cell} was a hit: part of a ship is there.',
  /** Explains a cell, when it is tapped. */
  'study.cell.sunk': '{cell} is part of a ship that was sunk.',
  /** Follows the explanation of a cell. */
  'study.cell.noChance': 'No ship can be there.',
  /** Follows the explanation of a cell. `chance` is like "12%". */
  'study.cell.chance': 'The chance of a hit there was {chance}.',
  /** Follows that: how much of a shot it would waste. */
  'study.cell.cost': 'It would waste {cost, number, ::.00} of a shot.',
  /** Spoken after a cell’s name: the verdict is about it. */
  'study.note.clue': 'part of the reason',
  /** Spoken after a cell’s name: it is the shot being judged. */
  'study.note.chosen': 'chosen',
  /** Spoken after a cell’s name: it is fired at together with that shot. */
  'study.note.volley': 'in the same turn',
  /** Spoken after a cell’s name: it is a better shot. */
  'study.note.better': 'better',

  /** The headline of a position to practise. */
  'lesson.task': 'Find a good shot',
  /** Under that headline. `game` is a game’s name. */
  'lesson.fromGame': 'This is from your game “{game}”, with the board turned or flipped.',
  /** Ends the task. */
  'lesson.tapToFire': 'Tap a cell to fire.',
  /** The heading of the card beside a position that the player once got wrong. */
  'lesson.ownGame': 'From your own game',
  /** The heading of the card beside a lesson. */
  'lesson.heading': 'Lesson',
  /** In a lesson’s card. */
  'lesson.atRandom': 'In the lessons, ships are placed at random. A person may hide them in other ways.',
  /** In both cards. */
  'lesson.about':
    'Tap the cell where you would fire. You need a good choice, not a lucky hit. Only your first try counts. If it is wrong, you get this puzzle again another day.',
  /** The headline of the lesson on `reason.left-hit`. */
  'lesson.title.left-hit': 'Finish the last ship',
  /** That lesson’s tip, over the board. */
  'lesson.tip.left-hit':
    'You have hit the last ship. Fire right next to the hit: above, below, left or right.',
  /** The headline of the lesson on `reason.off-line`. */
  'lesson.title.off-line': 'Follow the line',
  /** That lesson’s tip, over the board. */
  'lesson.tip.off-line':
    'You have hit the last ship twice. Ships are straight, so fire at one end of the line.',
  /** The headline of the lesson on `reason.wrong-side`. */
  'lesson.title.wrong-side': 'Pick the side with room',
  /** That lesson’s tip, over the board. */
  'lesson.tip.wrong-side':
    'The last ship is 3 cells long. Fire next to the hit, on the side with the most room.',
  /** The headline of the lesson on `reason.no-room`. */
  'lesson.title.no-room': 'Find where it fits',
  /** That lesson’s tip, over the board. */
  'lesson.tip.no-room':
    'The last ship is 4 cells long. Only one gap is long enough for it. Fire into that gap.',
  /** The headline of the lesson on `reason.near-miss`. */
  'lesson.title.near-miss': 'Keep away from misses',
  /** That lesson’s tip, over the board. */
  'lesson.tip.near-miss':
    'A miss leaves less room for a ship. Fire at a cell with no miss above, below, left or right.',
  /** The headline of the lesson on `reason.edge`. */
  'lesson.title.edge': 'Try the middle',
  /** That lesson’s tip, over the board. */
  'lesson.tip.edge':
    'This ship was placed at random, so fire in the very middle. But people often hide ships at the edge!',
  /** The headline of the lesson on `reason.near-wreck`. */
  'lesson.title.near-wreck': 'Keep away from sunk ships',
  /** That lesson’s tip, over the board. */
  'lesson.tip.near-wreck':
    'A sunk ship takes up room, like a miss. Fire at a cell with no miss or sunk ship above, below, left or right.',
  /** The headline of the lesson on `reason.off-pattern`. */
  'lesson.title.off-pattern': 'Fire at every other cell',
  /** That lesson’s tip, over the board. */
  'lesson.tip.off-pattern':
    'The misses make a pattern, like a chessboard. Fill a hole in the pattern, so that no ship can slip through.',
  /** The headline of the lesson on `reason.ruled-out`. */
  'lesson.title.ruled-out': 'Join the hits',
  /** That lesson’s tip, over the board. */
  'lesson.tip.ruled-out': 'Only one ship is left, so both hits are on it. Fire between them.',
  /** The headline of the lesson on `reason.would-touch`. */
  'lesson.title.would-touch': 'These ships never touch',
  /** That lesson’s tip, over the board. */
  'lesson.tip.would-touch':
    'Not even at a corner! Fire next to one hit, at a cell that does not touch the other hit.',
  /** The headline of the lesson on `reason.same-ships`. */
  'lesson.title.same-ships': 'Spread your shots',
  /** That lesson’s tip, over the board. */
  'lesson.tip.same-ships':
    'Two shots go at once, and one is marked. Fire the other far from it, in a gap 2 cells long.',
} as const;
