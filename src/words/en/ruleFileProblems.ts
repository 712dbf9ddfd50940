/** Why a rule file cannot be read, and what was skipped or assumed in one. */
export const ruleFileProblems = {
  /** A file of any kind with nothing in it. */
  'problem.empty-file.noBytes': 'The file is empty.',
  /** A rule file over the limit. */
  'problem.too-large.ruleFile': 'The file is larger than {megabytes, number} MB.',
  /** One line of a rule file is over the limit. */
  'problem.line-too-long': 'Line {line} is longer than {most, number} characters.',
  /** A rule file with too many lines that say something. */
  'problem.too-many-lines': 'A rule file has at most {most, number} settings.',
  /** A line such as "Board:" with nothing after it. `text` is always a piece of the file. */
  'problem.no-value': 'Line {line} has no value: "{text}".',
  /** An export of games was opened in the rules editor. */
  'problem.not-a-rule-file': 'This file holds saved games, not rules. Import it on the Games screen.',

  /** A board's size that cannot be read. */
  'problem.bad-board.unreadableSize':
    'The board\'s size is two positive whole numbers, like 10x10, not "{text}".',
  /** `option` and `choices` are words of the file format, and stay in English. */
  'problem.bad-option.notAChoice': '{option} is one of {choices}, not "{text}".',
  /** `option`, "yes" and "no" are words of the file format, and stay in English. */
  'problem.bad-option.notYesOrNo': '{option} is yes or no, not "{text}".',
  /** `name` is a ship's name as the file writes it, here and below. */
  'problem.bad-ship-size.notGiven': '{name} has no size.',
  /** A ship's size that cannot be read. */
  'problem.bad-ship-size.unreadable': 'The size of {name} is not a positive whole number: "{text}".',
  /** How many there are of a ship cannot be read. */
  'problem.bad-ship-count': 'The count of {name} is not a whole number: "{text}".',
  /** A JSON file lists too many kinds of ship. */
  'problem.too-many-ships.listed': 'There are more than {most, number} ships.',
  /** An .ini file with no ship. The example stays in English. */
  'problem.no-ships.ini': 'There are no ships. Add a line like "Boat: Carrier, 5".',
  /** A JSON file with no ship. "shipTypes" is a key, and stays in English. */
  'problem.no-ships.json': 'There are no ships: "shipTypes" is missing or is not an object.',
  /** Two keys of a JSON file each hold a set of rules. */
  'problem.no-ships.twoFleets': '"{text}" and "{otherText}" both have ships. Keep only one.',

  /** The quoted keys stay in English. */
  'problem.bad-layout.notAList': 'The layout is not a list of \'{\' "ship", "positions" \'}\'.',
  /** `entry` counts from 1. "ship" is a key, and stays in English. */
  'problem.bad-layout.unnamedEntry': 'Entry {entry} of the layout names no "ship".',
  /** A JSON file places too many ships. */
  'problem.too-many-ships.placed': 'The layout has more than {most, number} ships.',
  /** The layout names a ship that the file does not list. "shipTypes" is a key. */
  'problem.unknown-ship.inLayout': '"{text}" is not among the shipTypes.',
  /** The layout places too many or too few of one kind of ship. */
  'problem.wrong-ship-count.ofType': '{name}: count is {count, number}, the layout places {placed, number}.',
  /** A ship's cells cannot be read. */
  'problem.bad-positions': '{name}: its positions are not a list of [column, row] pairs.',
  /** A ship is placed on too many or too few cells. */
  'problem.wrong-ship-size':
    '{count, plural, one {{name}: size is {size, number}, but the layout gives # position.} other {{name}: size is {size, number}, but the layout gives # positions.}}',
  /** A cell of a ship, as the file writes it, lies outside the board. */
  'problem.off-board.inLayout': '{name}: [{column}, {row}] is off the {width}x{height} board.',
  /** A ship's cells are bent or have a gap. */
  'problem.not-straight': '{name}: its positions are not one straight, unbroken line.',

  /** A warning, which follows "Line 3:". */
  'problem.skipped.line': 'skipped "{text}", which is not a board size, a ship or an option.',
  /** A warning of words after a ship's size, which follows "Line 3:". */
  'problem.skipped.afterSize': 'skipped "{text}" after the size.',
  /** A warning of a key in a JSON file. */
  'problem.skipped.key': 'Skipped "{text}", which is not a board size, a ship or an option.',
  /** A warning of a key inside a ship. */
  'problem.skipped.keyOfShip': 'Skipped "{text}" of {name}, which means nothing here.',
  /** A warning of a key that stands both beside the rules and inside them. */
  'problem.skipped.outerKey': 'Skipped the outer "{text}".',
  /** A warning that the board's size is given twice. */
  'problem.replaced.size': '"{text}" replaces the size on line {line}.',
  /** A warning that a JSON file gives a setting twice. */
  'problem.replaced.setting': '"{text}" replaces an earlier setting.',
  /** A warning of a guess, which follows "Line 3:". */
  'problem.assumed.lineIsBoard': 'took "{text}" for the board\'s size.',
  /** A warning of a guess, which follows "Line 3:". */
  'problem.assumed.lineIsShip': 'took "{text}" for a ship.',
  /** A warning that the number in "U-9" may be part of the name. It follows "Line 3:". */
  'problem.assumed.numberIsSize': 'took the number in "{text}" for the ship\'s size.',
  /** A warning of a second number after a ship's size. It follows "Line 3:". */
  'problem.assumed.numberIsCount': 'took {written} for how many of {name} there are.',
  /** A warning that the width, the height or both are missing. */
  'problem.assumed.squareBoard': 'The file gives no whole board size, so it is {side}x{side}.',
  /** A warning of a guess about a key in a JSON file. */
  'problem.assumed.keyIsShip': 'Took "{text}" for a ship.',
  /** A warning that the rules were found under a key. */
  'problem.assumed.rulesInside': 'Took the rules from inside "{text}".',
  /** A warning of a guess about the file's letters. `encoding` is a name such as "windows-1252". */
  'problem.assumed.encoding':
    "Read the letters as {encoding}. If a ship's name looks wrong, save the file as UTF-8 and open it again.",
  /** Ends a long list of warnings. */
  'problem.more-warnings.counted': '{count, plural, one {And # more warning.} other {And # more warnings.}}',
} as const;
