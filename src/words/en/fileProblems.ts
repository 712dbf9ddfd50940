/** Why a position, a minefield or a replay cannot be read, and the warnings about one that can. */
export const fileProblems = {
  /** A file that is not text, or whose letters are stored in a way that cannot be read. */
  'problem.not-text':
    'The file is not text that Hindsight can read. Open it in a text editor, and save it as UTF-8.',
  /** One piece of JSON in a file is over the limit. */
  'problem.too-large.jsonDocument': 'The JSON from line {line} is larger than {megabytes, number} MB.',
  /** `character` is the one that does not belong. */
  'problem.bad-json.character': "This is not valid JSON: invalid character ''{character}''.",
  /** A key with no quotes has a character that needs them. */
  'problem.bad-json.keyCharacter': 'This is not valid JSON: invalid identifier character.',
  /** The JSON stops before it is complete. */
  'problem.bad-json.earlyEnd': 'This is not valid JSON: invalid end of input.',
  /** A warning, which follows "Line 3:". `text` is always a piece of the file. */
  'problem.skipped.repeatedKey': 'skipped "{text}", which line {line} repeats.',

  /** A file of positions over the limit. */
  'problem.too-large.positions': 'The file is larger than {megabytes, number} MB.',
  /** `cause` says which field is wrong. */
  'problem.not-a-position': 'This is not a position: {cause}',
  /** A file with only comments, or an empty list. */
  'problem.no-position': 'The file holds no position.',
  /** A list of two or more positions was opened on the analysis board. */
  'problem.several-positions': 'The file holds {count, number} positions, and only one can be opened.',
  /** A list with no closing bracket. */
  'problem.bad-json.openList': 'The list of positions is cut off.',
  /** A shot names a ship that the position does not list. */
  'problem.unknown-ship.inPosition': 'The fleet has no ship called "{text}".',
  /** "weights" is a key, and stays in English. */
  'problem.bad-weights.count':
    'The board has {cells, number} cells, so "weights" needs that many numbers. It has {given, number}.',
  /** "weights" is a key, and stays in English. */
  'problem.bad-weights.notPositive': 'Each of the "weights" must be above 0, and the one for {cell} is not.',
  /** "weights" is a key, and stays in English. */
  'problem.bad-weights.spread':
    'The largest of the "weights" may be at most {most, number} times the smallest.',
  /** The cells given for a sunk ship are wrong. "cells" is a key, and stays in English. */
  'problem.bad-wreck':
    '{size, plural, one {The {ship} is # cell in a line, and its "cells" are not.} other {The {ship} is # cells in a line, and its "cells" are not.}}',
  /** "cells" is a key, and stays in English. */
  'problem.bad-report.cellsWithoutSinking': 'Only a sinking gives "cells".',
  /** "ship" is a key, and stays in English. */
  'problem.bad-report.sinkingWithoutShip': 'A sinking must name its "ship".',
  /** "ship" is a key, and stays in English. */
  'problem.bad-report.missWithShip': 'A miss cannot name a "ship".',
  /** A warning of an unknown key. `owner` is what the key stands in. */
  'problem.skipped.keyOfPosition':
    '{owner, select, ship {Skipped "{text}", which is no part of a ship.} shot {Skipped "{text}", which is no part of a shot.} other {Skipped "{text}", which is no part of a position.}}',
  /** Ends a long list of warnings. */
  'problem.more-warnings.uncounted': 'Any further warnings are left out.',

  /** A minefield's file over the limit. */
  'problem.too-large.minefield': 'The file is too large for a minefield: over {kilobytes, number} kB.',
  /** A .mbf file of under four bytes. */
  'problem.cut-off.mbfHeader':
    '{count, plural, one {The file is too short: # byte, where the header alone takes 4.} other {The file is too short: # bytes, where the header alone takes 4.}}',
  /** A .mbf file that ends before its last mine. */
  'problem.cut-off.mbfMines':
    '{mines, plural, one {The file is too short for # mine: {bytes, number} bytes, not {expected, number}.} other {The file is too short for # mines: {bytes, number} bytes, not {expected, number}.}}',
  /** A .mbf file that goes on after its last mine. */
  'problem.extra-bytes':
    '{mines, plural, one {The file is too long for # mine: {bytes, number} bytes, not {expected, number}.} other {The file is too long for # mines: {bytes, number} bytes, not {expected, number}.}}',
  /** A .mine file whose first line cannot be read. */
  'problem.bad-header': 'The first line must be WIDTHxHEIGHTxMINES, such as 30x16x99.',
  /** A .mine file with too few rows. */
  'problem.cut-off.mineRows':
    '{count, plural, one {The file is too short: # row, not {height, number}.} other {The file is too short: # rows, not {height, number}.}}',
  /** A .mine file with too many rows. */
  'problem.extra-rows':
    '{height, plural, one {The file has more than # row.} other {The file has more than # rows.}}',
  /** A row of a .mine file is too long or too short. */
  'problem.bad-row':
    '{count, plural, one {Row {row} has # cell, not {width, number}.} other {Row {row} has # cells, not {width, number}.}}',
  /** A cell of a .mine file has an unknown sign. The letters stay as they are. */
  'problem.bad-cell': '{cell} is not one of 0 to 8, H, F, M and ?.',
  /** A .mine file marks more mines than it says that it has. */
  'problem.contradiction.minesInFile':
    '{count, plural, one {The board shows # mine, and the first line says {mines, number}.} other {The board shows # mines, and the first line says {mines, number}.}}',
  /** A number in a .mine file does not agree with the mines around it. */
  'problem.contradiction.numberInFile':
    '{count, plural, one {{cell} shows {shown, number} but touches # mine.} other {{cell} shows {shown, number} but touches # mines.}}',

  /** A file of an unknown kind. */
  'problem.not-a-replay': 'This is not a replay: Hindsight reads .avf, .rmv, .evf and .rawvf.',
  /** A replay of a kind that is known but not read. The names are those of programs. */
  'problem.other-format':
    '{extension, select, mvf {This is a replay from Minesweeper Clone (.mvf), which Hindsight does not read. It reads .avf, .rmv, .evf and .rawvf.} mvr {This is a replay from Minesweeper X (.mvr), which Hindsight does not read. It reads .avf, .rmv, .evf and .rawvf.} umf {This is a replay from an early Viennasweeper (.umf), which Hindsight does not read. It reads .avf, .rmv, .evf and .rawvf.} fsvf {This is a replay from FreeSweeper (.fsvf), which Hindsight does not read. It reads .avf, .rmv, .evf and .rawvf.} other {This is a set of replays from Metasweeper (.evfs), which Hindsight does not read. It reads .avf, .rmv, .evf and .rawvf.}}',
  /** A replay in a later form of its format. */
  'problem.newer-version.evf': 'This is version {version} of the .evf format. Hindsight reads 0 to {latest}.',
  /** A replay in a later form of its format. */
  'problem.newer-version.rawvf':
    'This is version {version} of the .rawvf format. Hindsight reads up to {latest}.',
  /** A replay in a later form of its format. */
  'problem.newer-version.rmv': 'This is version {version} of the .rmv format. Hindsight reads 1 and 2.',
  /** A replay's file over the limit. */
  'problem.too-large.replayBytes': 'The file is too large for a replay: over {megabytes, number} MB.',
  /** A replay with too many events of the mouse's buttons. */
  'problem.too-large.replayInputs':
    'This replay is too long: it has over {most, number} presses and releases.',
  /** A replay with too many moves. */
  'problem.too-large.replayMoves': 'This replay is too long: it has over {most, number} moves.',
  /** A replay in which the game never starts. */
  'problem.empty-file.noOpening': 'This replay holds no game: no cell is opened in it.',
  /** `part` is the part of the file in which it ends. */
  'problem.cut-off.replay':
    '{part, select, header {This replay is cut off: the file ends in its header.} mines {This replay is cut off: the file ends in its list of mines.} settings {This replay is cut off: the file ends in its settings.} board {This replay is cut off: the file ends in its board.} events {This replay is cut off: the file ends in its mouse events.} other {This replay is cut off: the file ends in its checksum.}}',
  /** "Board:" is a word of the format, and stays in English. */
  'problem.cut-off.noBoardLine': 'This replay is cut off, or is not one: it has no line "Board:".',
  /** `text` is the other program's name for a way to play. */
  'problem.other-rules.namedMode':
    'This game was played in the mode "{text}", which has other rules than Hindsight’s.',
  /** The file gives a way to play by a number that is not known. */
  'problem.other-rules.unknownMode': 'This game was played in an unknown mode, number {number}.',
  /** FreeSweeper is a program, and "lucky" is its name for a way to play. */
  'problem.other-rules.lucky':
    'This game was played in FreeSweeper’s mode "lucky", which has other rules than Hindsight’s.',
  /** A game that goes on after a mine is opened. */
  'problem.other-rules.severalLives':
    'This game was played in a mode with several lives, which has other rules than Hindsight’s.',
  /** A game that goes on from one board to the next. */
  'problem.other-rules.severalBoards':
    'This game was played in a mode with several boards, which has other rules than Hindsight’s.',
  /** A game whose mines change during play. */
  'problem.other-rules.minesLaidAgain':
    'This game was played in a mode that lays mines again, which has other rules than Hindsight’s.',
  /** A mine's column or row is too large. */
  'problem.damaged-replay.mineOffBoard': 'This replay is damaged: a mine lies off the board.',
  /** The file says that a cell is 0 pixels wide. */
  'problem.damaged-replay.noCellSize': 'This replay is damaged: its cells have no size.',
  /** `number` is the file's code for the event. */
  'problem.damaged-replay.unknownEvent': 'This replay is damaged: it has an unknown event, number {number}.',
  /** Arbiter is a program. `number` is the file's code for the level. */
  'problem.damaged-replay.unknownLevel': 'This replay is damaged: {number} is not one of Arbiter’s levels.',
  /** The clicks cannot be found in the file. */
  'problem.damaged-replay.noEvents': 'This replay is damaged: it has no mouse events.',
  /** The part with the game's level and date cannot be found. */
  'problem.damaged-replay.noSummary': 'This replay is damaged: it has no summary.',
  /** `signature` is the letters with which every such file starts. */
  'problem.damaged-replay.noSignature': 'This replay is damaged: it does not begin with {signature}.',
  /** "Board:" is a word of the format, and stays in English. */
  'problem.damaged-replay.longHeader':
    'This replay is damaged: its first {lines, number} lines have no "Board:".',
  /** `setting`, "on" and "off" are words of the format, and stay in English. */
  'problem.damaged-replay.notOnOrOff':
    'This replay is damaged: {setting} is "{text}", and must be on or off.',
  /** A line in the board that cannot be read. */
  'problem.damaged-replay.notARow':
    'This replay is damaged: line {line} is neither a row of * and 0 nor an event.',
  /** A row of the board is too long or too short. */
  'problem.damaged-replay.unevenRow': 'This replay is damaged: line {line} is not as long as the first row.',
  /** The top of the file does not agree with its board. `measure` says in what. */
  'problem.damaged-replay.wrongHeader':
    '{measure, select, width {This replay is damaged: its header gives "{text}" for the width, and its board has {count, number}.} height {This replay is damaged: its header gives "{text}" for the height, and its board has {count, number}.} other {This replay is damaged: its header gives "{text}" for the mines, and its board has {count, number}.}}',
  /** A line among the clicks that cannot be read. The example stays as it is. */
  'problem.damaged-replay.notAnEvent':
    'This replay is damaged: line {line}, "{text}", is not an event such as "1.25 lc (40 24)".',
  /** A warning about a replay that was taken in. */
  'problem.unfair-win':
    'The file does not mark this win as fair, so it counts as practice and sets no best time.',
  /** A warning: the file `claimed` one result, and playing its clicks `found` another. */
  'problem.other-ending':
    '{claimed, select, won {{found, select, lost {The file says that the game was won, but by Hindsight’s rules its clicks leave it lost.} other {The file says that the game was won, but by Hindsight’s rules its clicks leave it unfinished.}}} lost {{found, select, won {The file says that the game was lost, but by Hindsight’s rules its clicks leave it won.} other {The file says that the game was lost, but by Hindsight’s rules its clicks leave it unfinished.}}} playing {{found, select, won {The file says that the game was unfinished, but by Hindsight’s rules its clicks leave it won.} other {The file says that the game was unfinished, but by Hindsight’s rules its clicks leave it lost.}}} other {The file says that the game was lost or unfinished, but by Hindsight’s rules its clicks leave it won.}}',
} as const;
