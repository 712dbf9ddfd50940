import { commandBots } from './commandBots';
import { commandHelp } from './commandHelp';
import { commandReview } from './commandReview';

/** What the `hindsight` command prints. It is no part of `english`, so the page does not carry it. */
export const command = {
  ...commandBots,
  ...commandHelp,
  ...commandReview,

  /** Before a whole sentence about something that was read all the same. */
  'command.warning': 'warning: {warning}',
  /** A word that is no command. */
  'command.unknown': "error: unknown command ''{word}''",
  /** An option's value is refused. */
  'command.wholeNumber':
    'It must be a whole number from {least, number, ::group-off} to {most, number, ::group-off}.',
  /** A file cannot be opened. `cause` is the system's own message. */
  'command.cannotRead':
    '{code, select, ENOENT {Cannot read {path}: there is no such file.} EISDIR {Cannot read {path}: it is a folder.} EACCES {Cannot read {path}: permission is denied.} other {Cannot read {path}: {cause}.}}',
  /** An option's value is refused. */
  'command.seconds': 'It must be a number of seconds from {least, number} to {most, number, ::group-off}.',
  /** A file cannot be saved. `cause` is the system's own message. */
  'command.cannotWrite':
    '{code, select, ENOENT {Cannot write {path}: there is no such folder.} EISDIR {Cannot write {path}: it is a folder.} EACCES {Cannot write {path}: permission is denied.} ENOSPC {Cannot write {path}: the disk is full.} other {Cannot write {path}: {cause}.}}',
  /** A file is refused. */
  'command.tooLarge': 'The file is larger than {megabytes, number} MB.',
  /** A library file is refused. */
  'command.emptyLibrary': 'This library holds no games.',
  /** Beside a progress bar. */
  'command.progress.game':
    '{done, number, ::group-off} of {total, plural, one {# game} other {{total, number, ::group-off} games}}',
  /** Beside a progress bar. */
  'command.progress.shot':
    '{done, number, ::group-off} of {total, plural, one {# shot} other {{total, number, ::group-off} shots}}',
  /** A figure to two decimal places. */
  'command.hundredths': '{value, number, ::.00 group-off}',
  /** A mean and its standard error. */
  'command.mean': '{mean} ± {error}',
  /** A heading that stands as a sentence, such as "Owls won in 47 shots". */
  'command.sentence': '{heading}.',

  /** The server has started. */
  'command.serving': 'Hindsight is at {address}',
  /** A line under that, for each other address. */
  'command.alsoServing': 'and at {address}',
  /** reset-profile refuses what was typed, which is in quotes. */
  'command.notEmail': '{typed} is not an email address.',
  /** reset-profile finds nothing. DATABASE_URL is a setting. */
  'command.noProfile': "There is no profile for {email}. Check that DATABASE_URL is the server's.",
  /** reset-profile is done. The code is on the next line. */
  'command.wasReset': 'Every device of {email} is signed out. The new recovery code is:',

  /** Heads the ships of a rule file. `article` is `an` before a width such as 8 or 11. */
  'check.heading':
    '{article, select, an {An {width, number}x{height, number} board with {ships, plural, one {# ship} other {# ships}}:} other {A {width, number}x{height, number} board with {ships, plural, one {# ship} other {# ships}}:}}',
  /** A ship's length. */
  'check.size': '{size, plural, one {# cell} other {# cells}}',
  /** Where a ship lies. */
  'check.place': '{direction, select, h {at {cell}, across} other {at {cell}, down}}',
  /** The last line. `options` is a list of the labels below. */
  'check.options': 'Options: {options}.',
  /** An option. */
  'check.touching': 'ships may touch',
  /** An option. */
  'check.apart': 'ships may not touch',
  /** An option: a shot for each ship afloat. */
  'check.salvo': 'salvo',
  /** An option. */
  'check.single': 'single shots',
  /** An option. */
  'check.shootAgain': 'another shot after a hit',
  /** An option, with its value as a file spells it. */
  'check.announce': 'announce {announce}',

  /** Before the answer for one position of several. */
  'odds.line': 'Line {number, number, ::group-off}.',
  /** The same, where the file is one JSON list. */
  'odds.position': 'Position {number, number, ::group-off}.',
  /** Above a board of chances. */
  'odds.estimate': 'An estimate: there are too many layouts to count.',
  /** Above a board of chances. `layouts` is `count` written out in full. */
  'odds.exact':
    '{count, plural, one {Exact: {layouts} layout agrees with the shots.} other {Exact: {layouts} layouts agree with the shots.}}',
  /** Under a board of chances. X and o are marks on it. */
  'odds.likeliest': 'The likeliest cell is {cell}, at {chance}. (X is a hit, o a miss.)',
  /** Under a board of chances. */
  'odds.allSunk': 'Every ship is sunk.',
  /** Above a board of costs. `remaining` is like "5.2 shots". */
  'odds.costs': 'The Admiral would need {remaining} more, on average. A shot at each cell adds:',
  /** A warning, where --past was given for a hider whose earlier fleets say nothing. The flags stay as they are. */
  'odds.pastUnused': '--past changes the odds only with --against person.',
  /** A warning, where --against was given for a very large board. */
  'odds.tooLargeForHabits': 'This board is too large to weigh habits on, so the fleet is taken as random.',
  /** Above a minefield of chances. */
  'odds.minesExact': "Each covered cell's exact chance of a mine:",
  /** Above a minefield of chances. */
  'odds.minesEstimate': 'An estimate: the numbers are too tangled to count.',
  /** Under a minefield of chances. */
  'odds.onlyMines': 'Only mines are left.',
  /** Under a minefield of chances. */
  'odds.safe': '{cell} is safe.',
  /** Under a minefield of chances. */
  'odds.guess': 'No cell is safe. The best guess is {cell}, at {chance}.',
} as const;
