/** What past games show of how players hide and open, and the warning while placing a fleet. */
export const scouting = {
  /** The name of the screen that shows each player's habits. */
  'scouting.title': 'Scouting',
  /** In the menu. */
  'menu.goTo.scouting': 'Scouting',
  /** The screen before any game has been finished. */
  'scouting.empty':
    'Most players have a favourite way to hide their ships. Finish a game against the computer or a friend, and you can look for theirs here, and for your own.',
  /** A button under that. */
  'scouting.playFirst': 'Play the computer',
  /** A button. The level is one of the computer's. */
  'scouting.play': 'Play the {level}',
  /** The label of a list of players. */
  'scouting.player': 'Player',
  /** The reader, in that list. */
  'scouting.you': 'You',
  /** In that list, for games on another board. The variant is such as "Russian". */
  'scouting.onBoard': '{name} ({variant})',
  /** A button that shows the reader's own habits. */
  'scouting.own': 'Where I hide',
  /** The label of a choice of maps. */
  'scouting.map': 'Map',
  /** In that choice. */
  'scouting.map.ships': 'Ships',
  /** In that choice. */
  'scouting.map.shots': 'First shots',
  /** In that choice: where the Admiral thought that the reader's ships would be. */
  'scouting.map.expected': 'Its last guess',
  /** The headline. A team's name may be singular or plural. */
  'scouting.headline.ships':
    '{who, select, you {Where you hide} level {Where the {name} hides} other {{name}: hiding places}}',
  /** The headline. */
  'scouting.headline.shots':
    '{who, select, you {Where you fire first} level {Where the {name} fires first} other {{name}: first shots}}',
  /** The headline. */
  'scouting.headline.expected': 'Where it expected you',
  /** Under the headline. */
  'scouting.from.ships':
    '{count, plural, =0 {No fleets to show yet.} one {From # fleet.} other {From # fleets. The last one is outlined.}}',
  /** Under the headline. */
  'scouting.from.shots':
    '{count, plural, =0 {No shots to show yet.} one {From the start of # game.} other {From the start of # games.}}',
  /** Under the headline. */
  'scouting.from.expected': 'The Admiral’s last guess, and your real fleet.',
  /** Read out after a cell's name. */
  'scouting.cell.ships': 'a ship in {count, number} of {games, plural, one {# game} other {# games}}',
  /** Read out after a cell's name. */
  'scouting.cell.shots': 'fired at early in {count, number} of {games, plural, one {# game} other {# games}}',
  /** At the pale end of the map's key. */
  'scouting.key.least': 'Seldom',
  /** At the strong end of the map's key. */
  'scouting.key.most': 'Often',
  /** While the habits are being worked out. */
  'scouting.looking': 'Looking for habits…',
  /** In place of any habits. */
  'scouting.none': '<b>No habit shows yet.</b> All of this could be chance. More games may tell.',
  /** In place of any habits, for an opponent that has none. */
  'scouting.random': '<b>No hiding habit to find.</b> This opponent always places its ships at random.',
  /** In place of the hiding habits of an opponent in the campaign. */
  'scouting.riddle': '<b>Can you name the habit?</b> Study the map, then <a>guess in the campaign</a>.',
  /** A link in the review of the player's own fleet. */
  'scouting.fromReview':
    '{who, select, admiral {See what the Admiral has learned} other {Look for habits in Scouting}}',

  /** A habit's name, and then how often it showed. */
  'scouting.finding': '<b>{habit}.</b> {figures}',
  /** After a habit's name. */
  'scouting.figures.ships':
    '{count, number} of {of, plural, one {# ship} other {# ships}}. By chance it would be {byChance, number}.',
  /** After a habit's name. */
  'scouting.figures.fleets':
    '{count, number} of {of, plural, one {# fleet} other {# fleets}}. By chance it would be {byChance, number}.',
  /** After a habit's name. */
  'scouting.figures.shots':
    '{count, number} of {of, plural, one {# shot} other {# shots}}. By chance it would be {byChance, number}.',
  /** The name of a way to hide ships. */
  'scouting.hides.again': 'The same places again',
  /** The name of a way to hide ships: the whole ship lies on the board's rim. */
  'scouting.hides.edges': 'Along the edges',
  /** The name of a way to hide ships: at least one end is on the board's rim. */
  'scouting.hides.outward': 'Touching an edge',
  /** The name of a way to hide ships. */
  'scouting.hides.middle': 'Away from the edges',
  /** The name of a way to hide ships. */
  'scouting.hides.top': 'In the top half',
  /** The name of a way to hide ships. */
  'scouting.hides.bottom': 'In the bottom half',
  /** The name of a way to hide ships. A board is never mirrored. */
  'scouting.hides.left': 'In the left half',
  /** The name of a way to hide ships. A board is never mirrored. */
  'scouting.hides.right': 'In the right half',
  /** The name of a way to hide ships: horizontal. */
  'scouting.hides.across': 'Lying flat',
  /** The name of a way to hide ships: vertical. */
  'scouting.hides.down': 'Standing upright',
  /** The name of a way to hide ships: no ship is next to another. */
  'scouting.hides.apart': 'Never touching',
  /** The name of a way to hide ships: each is next to another. */
  'scouting.hides.together': 'Huddled together',
  /** The name of a way to start a game. */
  'scouting.opens.again': 'The same first shots as the game before',
  /** The name of a way to start a game. */
  'scouting.opens.edges': 'First shots along the edges',
  /** The name of a way to start a game. */
  'scouting.opens.middle': 'First shots in the middle',
  /** The name of a way to start a game. */
  'scouting.opens.top': 'First shots in the top half',
  /** The name of a way to start a game. */
  'scouting.opens.bottom': 'First shots in the bottom half',
  /** The name of a way to start a game. */
  'scouting.opens.left': 'First shots in the left half',
  /** The name of a way to start a game. */
  'scouting.opens.right': 'First shots in the right half',

  /** A heading: the computer's hardest level knows the player's earlier fleets. */
  'memory.remembers': 'The Admiral remembers.',
  /** The same before it has seen any, or after it was made to forget them. */
  'memory.learns': 'The Admiral learns.',
  /** After either of those. */
  'memory.fleets':
    '{count, plural, =0 {It knows none of your fleets yet, but it will remember the next.} one {It knows where you hid your last fleet.} other {It knows where you hid your last # fleets.}}',
  /** A heading while placing ships against a person, or another of the computer's opponents that learns. */
  'memory.friend': '{who, select, level {The {team} remembers.} other {{team} may remember.}}',
  /** After that. */
  'memory.friendFleets':
    '{count, plural, one {You have shown # fleet before. Try something new.} other {You have shown # fleets before. Try something new.}}',
  /** A switch while placing ships. "It" is the Admiral. */
  'memory.showExpected': 'Show where it expects me',
  /** A button with little room, which makes the Admiral forget the player's fleets. */
  'memory.forget': 'Forget',
  /** The same where there is room, and the answer in its dialog. */
  'memory.makeForget': 'Make it forget',
  /** The title of that dialog. */
  'memory.forgetTitle': 'Make the Admiral forget?',
  /** In that dialog. */
  'memory.forgetText':
    'It will forget where you hid and where you fired, and start to learn again. Your scouting of the Admiral starts again too. Your games stay saved. You cannot undo this.',
  /** A warning while placing ships. */
  'memory.warning.again':
    '{count, plural, one {# ship lies just where you have hidden before.} other {# ships lie just where you have hidden before.}}',
  /** A warning while placing ships. */
  'memory.warning.edges': 'Along the edges again, like {count, number} of your last {of, number} ships.',
  /** A warning while placing ships. */
  'memory.warning.outward': 'Touching an edge again, like {count, number} of your last {of, number} ships.',
  /** A warning while placing ships. */
  'memory.warning.middle': 'Off the edges again, like {count, number} of your last {of, number} ships.',
  /** A warning while placing ships. */
  'memory.warning.top': 'High up again, like {count, number} of your last {of, number} ships.',
  /** A warning while placing ships. */
  'memory.warning.bottom': 'Low down again, like {count, number} of your last {of, number} ships.',
  /** A warning while placing ships. */
  'memory.warning.left': 'On the left again, like {count, number} of your last {of, number} ships.',
  /** A warning while placing ships. */
  'memory.warning.right': 'On the right again, like {count, number} of your last {of, number} ships.',
  /** A warning while placing ships. */
  'memory.warning.across': 'Lying flat again, like {count, number} of your last {of, number} ships.',
  /** A warning while placing ships. */
  'memory.warning.down': 'Upright again, like {count, number} of your last {of, number} ships.',
  /** A warning while placing ships. */
  'memory.warning.apart': 'No ships touch, as in {count, number} of your last {of, number} fleets.',
  /** A warning while placing ships. */
  'memory.warning.together': 'Huddled again, like {count, number} of your last {of, number} ships.',
} as const;
