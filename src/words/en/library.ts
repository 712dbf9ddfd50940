/** The list of saved games. */
export const library = {
  /** The title of the screen of saved games. */
  'games.title': 'Games',
  /** A button that reads games from files. */
  'games.import': 'Import',
  /** A button that saves every game in one file. */
  'games.exportAll': 'Export all',
  /** For screen readers: the choice between the list and the statistics. */
  'games.view': 'Show',
  /** The view that lists the saved games. */
  'games.list': 'List',
  /** The view that counts the saved games. */
  'games.statistics': 'Statistics',

  /** The heading of an empty list of games. */
  'games.none': 'No games yet',
  /** Under that heading. */
  'games.noneNote': 'Every game is kept here from its first move, in this browser.',
  /** A link under an empty list of games. */
  'games.playBattleship': 'Play Battleship',
  /** A link under an empty list of games. */
  'games.playMinesweeper': 'Play Minesweeper',
  /** Above the games that the browser refused to store. `problem` is a whole sentence. */
  'games.unsaved':
    '{count, plural, one {# game is not saved.} other {# games are not saved.}} {problem} Use Export all to keep every move.',
  /** For screen readers: the list of those games. */
  'games.unsavedList': 'Unsaved games',
  /** In place of the list, when storage cannot be read. `problem` is a whole sentence. */
  'games.noStorage': '{problem} You can still play. To keep a game, export it.',
  /** A switch for games of Minesweeper that were left for a new one. */
  'games.showAbandoned': 'Show games that you left',
  /** For screen readers: the list of saved games. */
  'games.latest': 'Latest games',
  /** A button under a list of games. */
  'games.showMore': 'Show more',
  /** Above the list. It opens to show advice. */
  'games.mayErase': 'This browser may erase your games. See how to keep them.',
  /** The first piece of that advice. */
  'games.whenErased':
    'Safari erases them if you stay away for seven days. Any browser may erase them when it runs out of space.',
  /** Advice on keeping games. The bold words are buttons on this screen. */
  'games.keepAsFile': '<b>Export all</b> saves them as a file, and <b>Import</b> brings them back.',
  /** Follows that advice, where there is a server. */
  'games.keepOnServer': 'While you are signed in, the server keeps a copy too.',
  /** Advice on keeping games. The bold words are Safari’s own. */
  'games.keepAsApp':
    'On an iPhone or iPad, <b>Add to Home Screen</b> makes an app that keeps them longer than seven days. It starts with no games, so export them here and import them there.',

  /** Beside a game’s result. `rating` is a percentage. */
  'games.rated': 'Choices rated {rating}',
  /** Beside a game’s result, until it has been reviewed. */
  'games.ratingToCome': 'Rating to come…',
  /** In a list of labels under a game: it was practice. `first` begins the list. */
  'games.tag.practice': '{place, select, first {Practice} other {practice}}',
  /** In a list of labels under a game: a hint was taken. `first` begins the list. */
  'games.tag.hinted': '{place, select, first {With hints} other {with hints}}',
  /** In a list of labels under a game: someone else played it. `first` begins the list. */
  'games.tag.shared': '{place, select, first {Shared replay} other {shared replay}}',
  /** In a list of labels under a game: it belongs to another profile. `first` begins the list. */
  'games.tag.anothers': '{place, select, first {Another profile’s} other {another profile’s}}',
  /** In a list of labels under a game: the browser refused to store it. `first` begins the list. */
  'games.tag.unsaved': '{place, select, first {Not saved} other {not saved}}',
  /** A link that opens an unfinished game. */
  'games.resume': 'Resume',
  /** A link that opens a finished game, to watch it. */
  'games.replay': 'Replay',
  /** For screen readers: the menu of one game. */
  'games.more': 'More',
  /** In that menu: save the game as a file. */
  'games.export': 'Export',
  /** In that menu, and the button that confirms a deletion. */
  'games.delete': 'Delete',
  /** In that menu, and the title of the dialog that it opens. */
  'games.rename': 'Rename',
  /** The field for a game’s new name. */
  'games.name': 'Name',
  /** In that field while it is empty: the game will be named after its players or level. */
  'games.usualName': 'The usual name',
  /** The button that renames a game. */
  'games.saveName': 'Save',

  /** How a game was played, in the list and the statistics: the puzzle of the day. */
  'games.mode.daily': 'Daily puzzle',
  /** How a game was played, in the list and the statistics: one player fires at a hidden fleet. */
  'games.mode.solo': 'Solo',
  /** How a game was played, in the list and the statistics: `level` is a computer opponent, such as Captain. */
  'games.mode.level': 'Against the {level}',
  /** How a game was played, in the list and the statistics: a computer opponent of unknown level. */
  'games.mode.versus': 'Against the computer',
  /** How a game was played, in the list and the statistics: two people at one device. */
  'games.mode.hotseat': 'Two players',
  /** How a game was played, in the list and the statistics: two people, through the server. */
  'games.mode.online': 'Online',
  /** How a game was played, in the list and the statistics: one of the above, with rules such as "Salvo". */
  'games.mode.withRules': '{mode}, {variant}',
  /** A game’s result in the list: it was left for a new game. */
  'games.result.abandoned': '{moves, plural, one {Left after # move} other {Left after # moves}}',
  /** A game’s result in the list: it can be resumed. */
  'games.result.playing': '{moves, plural, one {In progress, # move} other {In progress, # moves}}',
  /** A game’s result in the list: an imported replay that stops early. */
  'games.result.unfinished': '{moves, plural, one {Unfinished, # move} other {Unfinished, # moves}}',
  /** A game’s result in the list: the other player’s clock ran out. */
  'games.result.wonOnTime': 'Won: they ran out of time',
  /** A game’s result in the list: the player’s clock ran out. */
  'games.result.lostOnTime': 'Lost: ran out of time',
  /** A game’s result in the list: the player ended a solo game early. */
  'games.result.gaveUp': 'Gave up',
  /** A game’s result in the list: the player lost. */
  'games.result.lost': 'Lost',
  /** A game’s result in the list: a cleared minefield. `time` is like "12.3 s". */
  'games.result.wonInTime': 'Won in {time}',
  /** A game’s result in the list: the player sank the fleet. */
  'games.result.won': '{shots, plural, one {Won in # shot} other {Won in # shots}}',
  /** A game’s result in the list: the other player gave up. */
  'games.result.wonByResignation': 'Won: they gave up',
  /** The result of somebody else’s game, or of two teams at this device: a team sank the fleet. */
  'games.result.teamWon': '{shots, plural, one {{team} won in # shot} other {{team} won in # shots}}',
  /** The same: the other team gave up. */
  'games.result.teamWonByResignation': '{team} won: the other team gave up',
  /** The same, for any other ending. */
  'games.result.winner': '{team} won',
  /** The result of somebody else’s game of Minesweeper. */
  'games.result.hitMine': 'Hit a mine',

  /** While one file is read. */
  'games.import.file': 'Importing {name}…',
  /** While several files are read. */
  'games.import.files': '{count, plural, one {Importing # file…} other {Importing # files…}}',
  /** After an import: new games. */
  'games.import.added': '{count, plural, one {# game added.} other {# games added.}}',
  /** After an import: games of which the file had more moves. */
  'games.import.extended':
    '{count, plural, one {# game brought up to date.} other {# games brought up to date.}}',
  /** After an import: games that went another way here. */
  'games.import.forked':
    '{count, plural, one {# game went differently here, so both copies are kept.} other {# games went differently here, so both copies of each are kept.}}',
  /** After an import: games that were the same here. */
  'games.import.unchanged': '{count, plural, one {# game already here.} other {# games already here.}}',
  /** After an import: games that have not begun. */
  'games.import.unstarted':
    '{count, plural, one {# game has no moves, and will not be listed until played.} other {# games have no moves, and will not be listed until played.}}',
  /** After an import: games that could not be read. */
  'games.import.refused':
    '{count, plural, one {# game could not be added.} other {# games could not be added.}}',
  /** After an import: follows the first few problems. */
  'games.import.more': 'And {count, number} more.',
  /** After an import: there was nothing to read. */
  'games.import.empty': 'The file holds no games.',
  /** After a game is deleted. */
  'games.deleted': 'Deleted “{name}”.',
  /** After a deletion is undone. */
  'games.restored': 'Restored “{name}”.',
  /** After Export all, when storage cannot be read. `problem` is a whole sentence. */
  'games.partlyExported': '{problem} Only the unsaved games can be exported.',
  /** After Export all, in a browser that several people use. */
  'games.othersLeftOut':
    '{count, plural, one {Export all leaves out # game from another profile. To export it, sign in to that profile.} other {Export all leaves out # games from another profile. To export them, sign in to that profile.}}',
  /** A link to the one game that was imported. */
  'games.open': 'Open',
  /** A button that brings back a deleted game. */
  'games.undo': 'Undo',
} as const;
