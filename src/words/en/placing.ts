/** Placing a fleet. */
export const placing = {
  /** The tab’s title while ships are placed. */
  'placing.title': 'Place your fleet',
  /** The headline there. */
  'placing.headline': 'Place your fleet, {team}',
  /** Under the headline, at first. */
  'placing.help': 'Drag a ship, or tap it and then the water. Tap it again to turn it.',
  /** Beside the board. */
  'placing.keys':
    'By keyboard: the arrows move, Enter picks up or puts down a ship, R turns it, and Escape lets go.',
  /** Under the headline, after a ship is picked. */
  'placing.selected': 'The {ship} is selected. Choose its first cell, or turn it.',
  /** Under the headline, after a ship is put down. */
  'placing.placed':
    '{direction, select, h {The {ship} runs across from {cell}.} other {The {ship} runs down from {cell}.}}',
  /** Follows that, while a ship is waiting. */
  'placing.next': 'Next, the {ship}.',
  /** Under the headline, after a ship in hand is turned. */
  'placing.turned':
    '{direction, select, h {The {ship} will run across. Choose its first cell.} other {The {ship} will run down. Choose its first cell.}}',
  /** Under the headline, after Random. */
  'placing.allAtRandom': 'The fleet was placed at random.',
  /** Under the headline, after Place the rest. */
  'placing.restAtRandom': 'The rest were placed at random.',
  /** Spoken after a cell’s name: the picked ship lies there. */
  'placing.selectedCell': 'ship {ship}, selected',
  /** On a ship’s button, in place of its first cell. */
  'placing.notPlaced': 'not placed',
  /** A button that turns the picked ship. */
  'placing.rotate': 'Rotate',
  /** A button that places every ship at random. */
  'placing.random': 'Random',
  /** A button that takes every ship off the board. */
  'placing.clear': 'Clear',
  /** A button that places the waiting ships at random. */
  'placing.rest': 'Place the rest',
  /** The button that begins the game. */
  'placing.start': 'Start',
  /** A button that saves the placed fleet as a file. */
  'placing.export': 'Export fleet',
  /** In the menu, on a phone: a button that shows the field for placing a ship by typing. */
  'placing.startTyping': 'Type where ships go',
  /** The spoken name of the field for placing a ship by typing. */
  'placing.type': 'Type a placement',
  /** One word that may be typed there in place of h, for a ship that lies side to side. */
  'placing.typed.h': 'across',
  /** One word that may be typed there in place of v, for a ship that lies up and down. */
  'placing.typed.v': 'down',
  /** Shown in that field while it is empty. "h B3" means across, from B3. The word for h may stand in its place. */
  'placing.typeExample': 'Or type: {ship} h B3',
  /** A button that places the player's ships where this opponent is unlikely to look. */
  'placing.hide': 'Hide them for me',
  /** Just after it was pressed. */
  'placing.hiding': 'Looking for good hiding places…',
  /** Once it has. */
  'placing.hidden': 'Your ships are in places that are hard to guess.',
} as const;
