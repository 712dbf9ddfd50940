/** Why a saved game, a link or an address cannot be read. */
export const recordProblems = {
  /** A file with too much in it. */
  'problem.too-large.jsonValues': 'The JSON holds more than {most, number} values.',
  /** A file with one very wide object. */
  'problem.too-large.jsonKeys': 'An object in the JSON has more than {most, number} keys.',
  /** A file with too many brackets inside each other. */
  'problem.too-deep.json': 'The JSON is nested deeper than {most, number}.',
  /** Follows a colon, as do the next four. `path` is a field such as "moves[3].seat", and depth 0 is the whole file. */
  'problem.bad-shape.type':
    '{depth, plural, =0 {it is missing or is not of type {expected}.} other {{path} is missing or is not of type {expected}.}}',
  /** A number, a text or a list that is too large. */
  'problem.bad-shape.tooBig':
    '{depth, plural, =0 {it is over the limit of {limit, number}.} other {{path} is over the limit of {limit, number}.}}',
  /** A number, a text or a list that is too small. */
  'problem.bad-shape.tooSmall':
    '{depth, plural, =0 {it is under the limit of {limit, number}.} other {{path} is under the limit of {limit, number}.}}',
  /** A field with none of the values that it may have. */
  'problem.bad-shape.value':
    '{depth, plural, =0 {it is not one of {choices}.} other {{path} is not one of {choices}.}}',
  /** A field with any other fault. */
  'problem.bad-shape.other': '{depth, plural, =0 {it is not valid.} other {{path} is not valid.}}',

  /** A file of some other kind was opened as a game. */
  'problem.not-a-record': 'This is not a Hindsight game.',
  /** A saved game with a faulty field. `cause` is a sentence that names it. */
  'problem.damaged-record.shape': 'This game is damaged: {cause}',
  /** A team's name in a saved game. */
  'problem.illegal-record.strayCodes': 'The name has stray spaces or control codes.',
  /** A saved game against the computer that does not say which one. */
  'problem.illegal-record.noLevel': 'The computer has no level.',
  /** A saved game with the computer on a person's side. */
  'problem.illegal-record.computerSeat': 'The computer cannot play this seat.',
  /** A saved solo game that gives the player ships. */
  'problem.illegal-record.soloFleet': 'A solo shooter has no fleet.',
  /** A saved game with two fleets for one side. */
  'problem.illegal-record.placedAndDraft': 'The fleet is both placed and still being placed.',
  /** A saved game with no fleet for one side. */
  'problem.illegal-record.noFleet': 'The fleet is missing.',
  /** A saved game for two that is marked as a puzzle. */
  'problem.illegal-record.notSolo': 'Only a solo game can be a daily puzzle or a challenge.',
  /** A saved game with two endings. */
  'problem.illegal-record.wonAndResigned': 'A game that was won is also resigned.',
  /** A saved solo game that the ships gave up. */
  'problem.illegal-record.hiddenFleetResigned': 'A hidden fleet cannot resign.',
  /** A saved game of Minesweeper without its minefield. */
  'problem.illegal-record.noMines': 'The mines are missing.',
  /** A saved game of Minesweeper whose first move was not safe. */
  'problem.illegal-record.firstCellMine': 'The first cell opened, {cell}, is a mine.',
  /** A game's file that cannot be read at all. */
  'problem.not-json.game': 'This is not a Hindsight game, or it is cut off: it is not complete JSON.',
  /** A game's file that is too large. */
  'problem.too-large.gameText': 'This is larger than any game: over {megabytes, number} MB.',
  /** A game's file from a later release. */
  'problem.newer-version.game':
    'This game is from a newer version of Hindsight (format {version, number}). Update Hindsight to open it.',

  /** A library, which is a file of many games, with none in it. */
  'problem.damaged-library': 'This library is damaged: it has no list of games.',
  /** A library that ends too soon. */
  'problem.not-json.library': 'This library is cut off: it is not complete JSON.',
  /** A large library that ends too soon, after some games were read. */
  'problem.cut-off.library': 'The rest of this library is missing: the file is cut off.',
  /** A library with too many games. */
  'problem.too-large.libraryGames': 'This library lists more than {most, number} games.',
  /** A very large library that was edited. "Export all" is a button. */
  'problem.too-large.wholeLibrary':
    'The file is larger than {megabytes, number} MB, and is not as Export all wrote it.',
  /** A library from a later release. */
  'problem.newer-version.library':
    'This library is from a newer version of Hindsight. Update Hindsight to open it.',

  /** A link to a game that cannot be read. */
  'problem.broken-link': 'Part of this link is missing or wrong. Ask for it again, and copy all of it.',
  /** A link to a replay was opened as a challenge. */
  'problem.not-a-fleet': 'This link does not hold a fleet to play.',
  /** A link was asked for a very long game. */
  'problem.too-long.link': 'This game is too long for a link.',
  /** A link was asked for a game whose secrets only the server has. */
  'problem.incomplete.link': 'This device does not know all of this game.',
  /** A link that is too long to read. */
  'problem.too-large.link': 'This link is longer than any game.',
  /** A link from a later release. */
  'problem.newer-version.link':
    'This link is from a newer version of Hindsight. Update Hindsight to open it.',
  /** An address that asks for an unknown size of minefield. */
  'problem.bad-address.fieldLevel': 'The level must be one of {choices}.',
  /** An address that asks for an unknown opponent or set of rules. */
  'problem.bad-address.option':
    '{option, select, level {The level cannot be “{text}”.} other {The rules cannot be “{text}”.}} Choose from {choices}.',
  /** The address of a daily puzzle. `today` is written as 2027-01-31. */
  'problem.bad-address.notDate': '"{text}" is not a date. Write it like {today}.',
  /** The address of a daily puzzle that is yet to come. `date` is as the address has it. */
  'problem.bad-address.futureDate': 'The puzzle for {date} is not out yet.',

  /** A typed place for a ship. Leave the letters h and v, which mean across and down. */
  'problem.unreadable-placement': 'Type a ship, h for across or v for down, and a cell: {ship} h B3.',
  /** A ship's cell typed with `letter`, which only looks like the Latin one. */
  'problem.unreadable-placement.lookAlike':
    '{script, select, greek {That {letter} is a Greek letter. Type the Latin {latin}.} other {That {letter} is a Cyrillic letter. Type the Latin {latin}.}}',
  /** A typed place for a ship that the fleet does not have. */
  'problem.unknown-ship.typed': 'No ship is called “{text}”.',
  /** The typed start of a name fits `count` ships, of which two are named. */
  'problem.ambiguous-ship.typed':
    '{count, plural, =2 {Which one: {ship}, {otherShip}?} other {Which one: {ship}, {otherShip}…?}}',
  /** A typed place with no ship. It ends with an example, made from what was typed. */
  'problem.no-ship.typed': 'Name a ship or select one: {ship} {text}.',
  /** A word in a file of fleets. */
  'problem.bad-placement.fleetList': '"{text}" is not a cell and a direction, like C10h.',
  /** A file of fleets that is empty. */
  'problem.no-fleets': 'The file holds no fleets.',
} as const;
