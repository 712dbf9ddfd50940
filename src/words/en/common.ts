/** Figures, names and small words that any screen may use. */
export const common = {
  /** A chance from 1% to 99%, or a certainty. */
  'figure.chance': '{chance, number, ::percent}',
  /** A chance under 1%, to one digit: 0.4%. */
  'figure.smallChance': '{chance, number, ::percent @}',
  /** A chance that is almost certain, in a tight space. */
  'figure.over.signs': '>{chance, number, ::percent}',
  /** A chance that is almost certain, inside a sentence. */
  'figure.over.words': 'over {chance, number, ::percent}',
  /** A chance that is almost nil, in a tight space. */
  'figure.under.signs': "'<'{chance, number, ::percent @}",
  /** A chance that is almost nil, inside a sentence. */
  'figure.under.words': 'under {chance, number, ::percent @}',
  /** A time in seconds, to a hundredth. */
  'figure.seconds.exact': '{seconds, number, ::.00 group-off} s',
  /** A time in seconds, to a tenth. */
  'figure.seconds.tenths': '{seconds, number, ::.0 group-off} s',
  /** A time in whole seconds. */
  'figure.seconds.whole': '{seconds, number} s',
  /** A time in minutes and seconds. */
  'figure.minutes': '{minutes, number} min {seconds, number} s',
  /** A time in hours and minutes. */
  'figure.hours': '{hours, number} h {minutes, number} min',
  /** A time in days. */
  'figure.days': '{days, plural, one {# day} other {# days}}',
  /** When something happened: the day and the time. */
  'figure.moment': '{time, date, medium}, {time, time, short}',

  /** A ship of five cells. `heading` is for a name that stands alone or begins a sentence. */
  'ship.carrier': '{place, select, heading {Carrier} other {carrier}}',
  /** A ship of four cells. */
  'ship.battleship': '{place, select, heading {Battleship} other {battleship}}',
  /** A ship of three cells. */
  'ship.cruiser': '{place, select, heading {Cruiser} other {cruiser}}',
  /** The other ship of three cells. */
  'ship.submarine': '{place, select, heading {Submarine} other {submarine}}',
  /** A ship of two cells. */
  'ship.destroyer': '{place, select, heading {Destroyer} other {destroyer}}',
  /** A ship of one cell, under the Russian rules. */
  'ship.boat': '{place, select, heading {Boat} other {boat}}',
  /** A ship that a file of rules gave no name. */
  'ship.ship': '{place, select, heading {Ship} other {ship}}',
  /** One of several ships of a kind: "boat 2". */
  'ship.numbered': '{ship} {number}',
  /** The same inside a sentence, where English needs "the 2nd boat". */
  'ship.ordinal': '{number, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} {ship}',

  /** The easiest computer opponent. */
  'level.cadet': 'Cadet',
  /** The middle computer opponent. */
  'level.captain': 'Captain',
  /** The hardest computer opponent. */
  'level.admiral': 'Admiral',
  /** Any computer opponent, as a heading or inside a sentence. `name` is such as Captain. */
  'level.withArticle': '{place, select, heading {The {name}} other {the {name}}}',
  /** The first team, until it is given a name. */
  'team.blue': 'Blue Team',
  /** The second team, until it is given a name. */
  'team.red': 'Red Team',

  /** The usual rules of Battleship. */
  'preset.classic': 'Classic',
  /** The rules with a shot for each ship afloat. */
  'preset.salvo': 'Salvo',
  /** The rules as played in Russia. */
  'preset.russian': 'Russian',
  /** The smallest minefield. */
  'fieldLevel.beginner': 'Beginner',
  /** The middle minefield. */
  'fieldLevel.intermediate': 'Intermediate',
  /** The largest minefield. */
  'fieldLevel.expert': 'Expert',

  /** A button that leaves a question unanswered. */
  'common.cancel': 'Cancel',
  /** A button that closes a dialog. */
  'common.close': 'Close',
  /** For screen readers: the button that closes a notice. */
  'common.dismiss': 'Close this message',

  /** A refusal from a server that is newer than this page. `code` is its name for programs. */
  'problem.unknown': 'The server refused this ({code}). Reload the page, and try again.',
  /** A problem on one line of a file. Here and below, `problem` is a whole sentence, or a warning that begins in lower case. */
  'place.line': 'Line {number}: {problem}',
  /** A problem with one position of a list. */
  'place.position': 'Position {number}: {problem}',
  /** A problem with one move of a game. */
  'place.move': 'Move {number}: {problem}',
  /** A problem with one shot of a position. */
  'place.shot': 'Shot {number}: {problem}',
  /** A problem with one player's side of a game. */
  'place.seat': 'Seat {number}: {problem}',
  /** A problem with one mine of a minefield. */
  'place.mine': 'Mine {number}: {problem}',
  /** A problem with one game of a file that holds many. */
  'place.game': 'Game {number}: {problem}',
  /** A problem that ended an import part of the way through. */
  'place.stoppedImport': 'The import stopped at game {number}: {problem}',
  /** A problem in a file, after the file's name. */
  'place.file': '{name}: {problem}',
  /** A problem with a piece of a file, which is quoted. */
  'place.text': '"{text}": {problem}',
  /** A problem with the part of a game that says who sent it as a challenge. */
  'place.challenge': 'Challenge: {problem}',
  /** A problem that makes a saved game unreadable. */
  'place.damagedGame': 'This game is damaged: {problem}',
  /** A problem that makes a saved game impossible. */
  'place.illegalGame': 'This game breaks the rules: {problem}',
} as const;
