/** Studying one position of Battleship: in a review, in practice, or on the analysis board. */
export const study = {
  /** Before a verdict: its place among the costliest shots. What is in the tags is only read aloud. */
  'study.moment': '<spoken>Moment </spoken>{rank, number}<spoken>: </spoken>',
  /** Ends a verdict whose odds are not exact. */
  'study.estimate': 'These numbers are close, but not exact.',
  /** The headline when a shot cannot be judged. */
  'study.noPrice': 'That shot could not be checked',
  /** The headline when the player asks for the answer. */
  'study.answer': 'The answer is {cell}.',
  /** The headline after a good try. `verdict` is a sentence, like "B4 was a best shot." */
  'study.solved': 'Yes! {verdict}',
  /** A button that takes back the shot that was tried. */
  'study.tryAgain': 'Try again',
  /** A button that shows the best shot. */
  'study.seeAnswer': 'See the answer',
  /** A button that explains the shot that was really played. */
  'study.whyNot': 'Why not {cell}?',
  /** Part of the task, where several shots are fired at once. */
  'study.volleyMarked': 'The rest of the volley is marked.',
  /** The name of the list of ships that are not sunk. */
  'study.stillAfloat': 'Still afloat',

  /** In the key under the board: the shot and its chance. A small screen leaves out what is `optional`. */
  'study.key.fired': '<optional>Fired</optional> <b>{cell}</b> {chance}',
  /** The same, for a better shot. */
  'study.key.better': '<optional>Better</optional> <b>{cell}</b> {chance}',
  /** In that key: outlines where ships could lie. */
  'study.key.fits': 'Fits',
  /** In that key: the cells that a reason is about. */
  'study.key.clue': 'Clue',
  /** In that key: the numbers are costs. */
  'study.key.cost': 'Cost',
  /** In that key: the numbers are chances. */
  'study.key.odds': 'Odds',
  /** Explains a mark, when it is tapped. */
  'study.meaning.chosen': 'The ring marks the shot that is being judged.',
  /** Follows that. `chance` is like "12%". */
  'study.meaning.chosenChance': 'Its chance of a hit was {chance}.',
  /** Explains a mark, when it is tapped. */
  'study.meaning.better': 'The star marks where the Admiral, our best player, would have fired.',
  /** Explains a mark, when it is tapped. */
  'study.meaning.fits':
    'Each outline is a place where a ship could still be. A cell with more outlines is more likely to be a hit.',
  /** Explains a mark, when it is tapped. */
  'study.meaning.clue': 'The dashed squares are the cells that the reason is about.',
  /** Explains a mark, when it is tapped. */
  'study.meaning.volley': 'The corners mark the other shots of this volley, which stay where they are.',
  /** Explains the numbers on the board. */
  'study.meaning.odds':
    'Each number says how many times in 100 a shot there would hit, going by what was known.',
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
  'study.cell.chance': 'A shot there had this chance of a hit: {chance}.',
  /** Follows that: how much of a shot it would waste. */
  'study.cell.cost': 'It would waste {cost, number, ::.00} of a shot.',
  /** Spoken after a cell’s name: the verdict is about it. */
  'study.note.clue': 'part of the reason',
  /** Spoken after a cell’s name: it is the shot being judged. */
  'study.note.chosen': 'chosen',
  /** Spoken after a cell’s name: it is fired at together with that shot. */
  'study.note.volley': 'in the same volley',
  /** Spoken after a cell’s name: it is a better shot. */
  'study.note.better': 'better',

  /** The headline of a position to practise. */
  'lesson.task': 'Find the best shot',
  /** Under that headline. `game` is a game’s name. */
  'lesson.fromGame': 'From your game “{game}”, turned or mirrored.',
  /** Ends the task. */
  'lesson.tapToFire': 'Tap a cell to fire.',
  /** The heading of the card beside a position that the player once got wrong. */
  'lesson.ownGame': 'From your own game',
  /** In that card, and in a lesson’s. */
  'lesson.about':
    'Find a shot that costs little or nothing. Whether it would hit does not matter. Your first try counts, and a position that you miss comes back on a later day.',
  /** The heading of a lesson, named as `reason.left-hit` is. */
  'lesson.title.left-hit': 'Lesson: leaving a hit',
  /** That lesson’s tip, over the board. */
  'lesson.tip.left-hit': 'You have hit a ship. The rest of it is right beside that hit.',
  /** The heading of a lesson, named as `reason.off-line` is. */
  'lesson.title.off-line': 'Lesson: leaving a line of hits',
  /** That lesson’s tip, over the board. */
  'lesson.tip.off-line': 'Two hits make a line, and ships are straight.',
  /** The heading of a lesson, named as `reason.no-room` is. */
  'lesson.title.no-room': 'Lesson: firing where no ship fits',
  /** That lesson’s tip, over the board. */
  'lesson.tip.no-room': 'A gap that is too small for any ship is sure to be empty.',
  /** The heading of a lesson, named as `reason.edge` is. */
  'lesson.title.edge': 'Lesson: edges and corners',
  /** That lesson’s tip, over the board. */
  'lesson.tip.edge': 'More ships can lie across the middle than across a corner.',
  /** The heading of a lesson, named as `reason.near-miss` is. */
  'lesson.title.near-miss': 'Lesson: too near a miss',
  /** That lesson’s tip, over the board. */
  'lesson.tip.near-miss': 'A miss takes room from the cells beside it. Look for open water.',
  /** The heading of a lesson, named as `reason.wrong-side` is. */
  'lesson.title.wrong-side': 'Lesson: the wrong side of a hit',
  /** That lesson’s tip, over the board. */
  'lesson.tip.wrong-side': 'Count the room on each side of the hit. A ship needs space.',
  /** The heading of a lesson, named as `reason.near-wreck` is. */
  'lesson.title.near-wreck': 'Lesson: too near a sunk ship',
  /** That lesson’s tip, over the board. */
  'lesson.tip.near-wreck': 'A sunk ship takes up room, just as a miss does.',
  /** The heading of a lesson, named as `reason.off-pattern` is. */
  'lesson.title.off-pattern': 'Lesson: off the pattern',
  /** That lesson’s tip, over the board. */
  'lesson.tip.off-pattern':
    'Every ship covers two cells side by side, so every other cell is enough. Keep to the pattern.',
  /** The heading of a lesson, named as `reason.ruled-out` is. */
  'lesson.title.ruled-out': 'Lesson: firing where no ship can be',
  /** That lesson’s tip, over the board. */
  'lesson.tip.ruled-out': 'One ship is left, and you have hit it. It cannot be anywhere else.',
  /** The heading of a lesson, named as `reason.would-touch` is. */
  'lesson.title.would-touch': 'Lesson: firing where ships would touch',
  /** That lesson’s tip, over the board. */
  'lesson.tip.would-touch': 'In this game ships never touch, not even at a corner.',
  /** The heading of a lesson, named as `reason.same-ships` is. */
  'lesson.title.same-ships': 'Lesson: a volley too close together',
  /** That lesson’s tip, over the board. */
  'lesson.tip.same-ships': 'The marked shot is already on its way. Do not look for the same ships twice.',

  /** The title of the screen that gives advice for a game on paper. */
  'analysis.title': 'Analysis',
  /** The headline: the best cell, and its chance of a hit. */
  'analysis.fireAt': 'Fire at {cell}: {chance}',
  /** Under it: in how many ways the fleet could lie. `layouts` is `count` with every digit. */
  'analysis.exact':
    '{count, plural, =1 {The ships can lie in only one way.} other {Exact odds: the ships can lie in {layouts} ways.}}',
  /** The same, where they cannot be counted. */
  'analysis.estimate': 'Rough odds: the ships can lie in too many ways to count.',
  /** The headline at the end of the game. */
  'analysis.allSunk': 'Every ship is sunk',
  /** Under that headline. */
  'analysis.took': '{shots, plural, one {It took # shot.} other {It took # shots.}}',
  /** The headline when the marks cannot all be true. */
  'analysis.noOdds': 'The odds cannot be worked out',
  /** Beside the board. */
  'analysis.help':
    'For a game on paper: choose the cell that you fired at, then mark what you were told. Choose a marked cell to correct it.',
  /** Follows that. The keys are the same in every language. */
  'analysis.keys': 'The keys M, H and S do the same.',
  /** Under the switch for costs. `shots` is like "35.2 shots". */
  'analysis.toGo': 'About {shots} to go.',
  /** Spoken after a cell’s name: the next mark goes there. */
  'analysis.selected': 'selected',
  /** A button that marks what a shot did. */
  'analysis.mark': '{outcome, select, miss {Miss} hit {Hit} other {Sunk}}',
  /** A button that takes a cell’s mark away. */
  'analysis.remove': 'Remove',
  /** A button that takes back the last change. */
  'analysis.undo': 'Undo',
  /** The title of a dialog, where a mark could mean several ships. */
  'analysis.whichShip':
    '{outcome, select, hit {Which ship was hit at {cell}?} other {Which ship was sunk at {cell}?}}',
  /** A button in that dialog: a ship, and the cells at its ends. */
  'analysis.wreck': '{ship}, {first} to {last}',
  /** The heading of the card with the rules and the file. */
  'analysis.position': 'Position',
  /** A link to the editor of rules. */
  'analysis.editRules': 'Edit your own rules',
  /** The label of the choice of rules, with the board’s size. */
  'analysis.fleet': 'Board and fleet: {width, number}×{height, number}',
  /** In that choice: the rules that the player made. */
  'analysis.ownRules': 'Your own',
  /** A switch for a rule. */
  'analysis.touching': 'Ships may touch',
  /** After a change of rules. Undo is the button. */
  'analysis.marksLost':
    '{count, plural, one {# mark does not fit these rules, and had to go or change. Undo puts everything back.} other {# marks do not fit these rules, and had to go or change. Undo puts everything back.}}',
  /** A button that opens a position’s file. */
  'analysis.open': 'Open',
  /** A button that saves the position as a file. */
  'analysis.save': 'Save',
  /** A button that takes every mark away. */
  'analysis.clear': 'Clear',
  /** After that button is pressed. */
  'analysis.cleared': 'The board was cleared. Undo brings its marks back.',
} as const;
