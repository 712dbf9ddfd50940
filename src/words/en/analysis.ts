/** The analysis board, which gives advice for a game of Battleship on paper. */
export const analysis = {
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
  'analysis.wreck': '{ship}, {firstCell} to {lastCell}',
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
