/** Whose fleet the odds of Battleship are about, and what they assume of it. */
export const hiders = {
  /** The label of a choice on the analysis board. */
  'hider.whose': 'Who hid the fleet?',
  /** In that choice: nobody, since the ships were placed at random. */
  'hider.random': 'Random',
  /** In that choice. */
  'hider.person': 'A person',
  /** In that choice: the computer’s hardest level. */
  'hider.admiral': 'The Admiral',
  /** The label of a list of the people whom the player has played. */
  'hider.which': 'Which person?',
  /** First in that list: a person whom the player has not played. */
  'hider.stranger': 'Someone new',
  /** What the odds assume. */
  'hider.aboutRandom': 'The chances are for ships placed at random.',
  /** What the odds assume. The count is of this person’s fleets that were seen in earlier games. */
  'hider.aboutPerson':
    '{count, plural, =0 {The chances go by where people like to hide ships.} one {The chances go by where people like to hide ships, and by where this player hid in # earlier game.} other {The chances go by where people like to hide ships, and by where this player hid in # earlier games.}}',
  /** What the odds assume. The count is of earlier games against the Admiral. */
  'hider.aboutAdmiral':
    '{count, plural, =0 {The chances go by the way that the Admiral hides its ships.} one {The chances go by the way that the Admiral hides its ships, and by the shots of # earlier game.} other {The chances go by the way that the Admiral hides its ships, and by the shots of # earlier games.}}',
  /** Under the headline of a puzzle in Practice, whose board is as it was played. */
  'hider.fromGame': 'This is from your game “{game}”. Think of how this opponent likes to hide.',
  /** Follows the sentence about people, on a board of another size. */
  'hider.otherBoard': 'We guess that people hide on this board as they do on a 10×10 one.',
} as const;
