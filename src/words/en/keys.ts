/** The list of keyboard shortcuts. */
export const keys = {
  /** A heading in the list of keys: those that work while a cell has the focus. */
  'keys.group.onBoard': 'On the board',
  /** A heading in the list of keys: those that work while no cell has the focus. */
  'keys.group.offBoard': 'Off the board',
  /** A heading in the list of keys. */
  'keys.group.inList': 'In a list',
  /** A heading in the list of keys. */
  'keys.group.anywhere': 'Anywhere',
  /** A heading in the list of keys. */
  'keys.group.inInspector': 'In the inspector',

  /** What is printed on the Enter key. */
  'keys.cap.Enter': 'Enter',
  /** What is printed on the space key. */
  'keys.cap.Space': 'Space',
  /** What is printed on the Escape key. */
  'keys.cap.Escape': 'Esc',
  /** What is printed on the Home key. */
  'keys.cap.Home': 'Home',
  /** What is printed on the End key. */
  'keys.cap.End': 'End',
  /** What is printed on the Page Up key. */
  'keys.cap.PageUp': 'PgUp',
  /** What is printed on the Page Down key. */
  'keys.cap.PageDown': 'PgDn',
  /** What is printed on the Delete key. */
  'keys.cap.Delete': 'Delete',
  /** What is printed on the Backspace key. */
  'keys.cap.Backspace': 'Backspace',

  /** What a key does in the inspector. */
  'keys.does.switchTab': 'Previous or next tab, when on a tab',
  /** What a key does in the inspector: "it" is the inspector. */
  'keys.does.closeInspector': 'Close it',
  /** What a key does anywhere. */
  'keys.does.stepFinished': 'Go one step back or forward. On the board, hold Shift to move along the row',
  /** What a key does on the board: Shift moves ten cells. */
  'keys.does.move': 'Move one cell, or ten with Shift',
  /** What a key does on the board. */
  'keys.does.page': 'Move ten rows',
  /** What a key does on the board. */
  'keys.does.edge': 'Go to the start or end of the row. With Ctrl, go to the first or last cell',
  /** What a key does on the board. */
  'keys.does.choose': 'Choose the cell',
  /** What a key does on the board: it fires at the cell. */
  'keys.does.fire': 'Fire',
  /** What a key does on the board. */
  'keys.does.target': 'Mark or unmark a target',
  /** What a key does on the board. */
  'keys.does.place': 'Pick up or put down a ship',
  /** What a key does on the board: to chord is to open every cell around a number whose mines are all flagged. */
  'keys.does.open': 'Open a cell. On a number, open the cells around it',
  /** What a key does on the board. */
  'keys.does.flag': 'Put a flag on, or take it off',
  /** What a key does on the board: it puts a question mark on a cell of a minefield. */
  'keys.does.question': 'Question mark',
  /** What a key does on the board: to chord is to open every cell around a number whose mines are all flagged. */
  'keys.does.chord': 'Open the cells around a number',
  /** What a key does on the board. */
  'keys.does.setCell': 'Put what you chose in the cell',
  /** What a key does on the board: each digit puts its number in the cell. */
  'keys.does.setNumber': 'Show that number',
  /** What a key does on the board: it marks the cell as a mine. */
  'keys.does.setMine': 'Put a mine in the cell',
  /** What a key does on the board. */
  'keys.does.cover': 'Cover the cell',
  /** What a key does in a list. */
  'keys.does.pick': 'Previous or next row',
  /** What a key does anywhere: a volley is all the shots of one turn. */
  'keys.does.volley': 'Fire at the marked targets',
  /** What a key does anywhere. */
  'keys.does.turn': 'Turn the selected ship',
  /** What a key does anywhere. */
  'keys.does.letGo': 'Let go of the ship',
  /** What a key does anywhere. */
  'keys.does.markMiss': 'Mark a miss',
  /** What a key does anywhere. */
  'keys.does.markHit': 'Mark a hit',
  /** What a key does anywhere. */
  'keys.does.markSunk': 'Mark a sunk ship',
  /** What a key does anywhere. */
  'keys.does.undo': 'Undo. Ctrl+Z works too',
  /** What a key does anywhere. */
  'keys.does.hint': 'Hint',
  /** What a key does anywhere. */
  'keys.does.newGame': 'New game',
  /** What a key does anywhere. */
  'keys.does.undoRestart': 'Undo a restart',
  /** What a key does off the board. */
  'keys.does.step': 'Step back or forward',
  /** What a key does off the board. */
  'keys.does.jump': 'First or last step',
  /** What a key does off the board. */
  'keys.does.autoplay': 'Play or pause the replay',
  /** What a key does anywhere. */
  'keys.does.type': 'Start typing a cell, like B7',
  /** What a key does anywhere: it opens the list of keys. */
  'keys.does.help': 'This list',
} as const;
