/** The home page, and the frame of a round of practice. */
export const home = {
  /** The home page's heading. */
  'home.title': 'Battleship you can rewind',
  /** Under that heading. */
  'home.about': 'Sink the fleet. Then go back through every shot, and see where a better one was.',
  /** The home page's main button. */
  'home.play': 'Play the computer',
  /** The button that opens the choice of rules and team names. */
  'home.setUp': 'Rules and names',
  /** On that button: the chosen rules. Salvo is a shot for each ship afloat. */
  'home.rules.classic': '{salvo, select, yes {Classic salvo} other {Classic}}',
  /** The same, for the rules as played in Russia. */
  'home.rules.russian': '{salvo, select, yes {Russian salvo} other {Russian}}',
  /** The same, for the player's own rules. */
  'home.rules.custom': '{salvo, select, yes {Custom salvo} other {Custom}}',
  /** The button that opens the short guide. */
  'home.howToPlay': 'How to play',
  /** On that button, for somebody who has played no game. */
  'home.newHere': 'New here? It takes a minute.',
  /** A link to the list of saved games. */
  'home.games': 'Your games',
  /** A link to the calendar of daily puzzles. */
  'home.calendar': 'Past days',
  /** A link to the board that gives the odds of any position. */
  'home.analysis': 'Analysis board',
  /** A link to a finished game, with the inspector open. Redux is the name of a library. */
  'home.inspectSample': 'For developers: Redux in a sample game',
  /** A link to the last unfinished game. */
  'home.continue': 'Continue',

  /** On that link. `variant` is such as "Expert". */
  'home.unfinished.minefield': 'Minesweeper, {variant} · {moves, plural, one {# move} other {# moves}}',
  /** On that link: the kind of game. */
  'home.unfinished.daily': 'Daily puzzle',
  /** On that link. `level` is a computer opponent, such as Captain. */
  'home.unfinished.level': 'Against the {level}',
  /** On that link, when the opponent's level is not known. */
  'home.unfinished.computer': 'Against the computer',
  /** On that link, for a match over the network. */
  'home.unfinished.friend': 'Against a friend',
  /** On that link, after the kind of game: the shots fired so far. */
  'home.unfinished.shots': '{shots, plural, one {# shot} other {# shots}}',

  /** The name, for screen readers, of the group of tiles. */
  'home.ways': 'More ways to play',
  /** A tile: a game with no opponent. */
  'home.solo': 'Solo',
  /** On that tile. */
  'home.soloAbout': 'Fewest shots wins',
  /** A tile: the puzzle of the day. */
  'home.daily': 'Daily',
  /** On that tile, before it is played. */
  'home.dailyAbout': 'One fleet a day',
  /** On that tile, afterwards. */
  'home.dailyDone': 'Done for today',
  /** On that tile: how many days in a row the puzzle was solved. */
  'home.streak': '{days, plural, one {# day} other {# days}} in a row',
  /** After the streak, once today's puzzle is over. */
  'home.streakDone': 'done',
  /** After the streak, until then. */
  'home.streakToPlay': 'to play',
  /** A tile: try old mistakes again. */
  'home.practice': 'Practice',
  /** On that tile. */
  'home.practiceAbout': 'Find a better shot',
  /** On that tile: how many positions there are to practise. */
  'home.waiting': '{positions, number} to try',
  /** A tile: a match over the network. */
  'home.friend': 'Play a friend',
  /** On that tile. */
  'home.friendAbout': 'Send a link',
  /** A tile: two people take turns on one device. */
  'home.twoPlayers': 'Two players',
  /** On that tile. */
  'home.twoPlayersAbout': 'On this device',
  /** A tile: the other game. */
  'home.minesweeper': 'Minesweeper',
  /** On that tile. */
  'home.minesweeperAbout': 'With rewind too',

  /** The tab's title during a round of practice, in which old mistakes are tried again. */
  'round.title': 'Practice',
  /** The name of the row of dots, one for each position in the round. */
  'round.progress': 'This round',
  /** A dot, for screen readers: the best move was found. */
  'round.result.solved': 'solved',
  /** A dot: the best move was not found. */
  'round.result.missed': 'missed',
  /** A dot: the position was not tried. */
  'round.result.skipped': 'skipped',
  /** A dot: the position is still ahead. */
  'round.result.toCome': 'to come',
  /** In the header: which position of the round this is. */
  'round.count': '{position, number} of {total, number}',
  /** A link to the game that a position came from. */
  'round.seeReview': 'See it in the game’s review',
  /** The button for the next position, after a try. */
  'round.next': 'Next',
  /** The button for the next position, before a try. */
  'round.skip': 'Skip',
  /** The heading at the end of a round: how many best moves were found. */
  'round.found': 'You solved {solved, number} of {total, number}',
  /** The heading when a round can begin. */
  'round.ready': 'Ready to practise',
  /** The heading when there is nothing to practise. */
  'round.empty': 'Nothing to practise today',
  /** Under the heading: the positions that were not solved. */
  'round.returning':
    '{returning, plural, one {You can try # puzzle again another day.} other {You can try # puzzles again another day.}}',
  /** Under the heading: the positions left for today. */
  'round.waiting':
    '{waiting, plural, one {There is # more puzzle to try.} other {There are # more puzzles to try.}}',
  /** Under the heading, when none is left. */
  'round.noneWaiting': 'Play a game, and its mistakes will be here to try again.',
  /** Under the heading, while games are being searched for mistakes. */
  'round.reviewing':
    '{games, plural, one {Still looking through # game…} other {Still looking through # games…}}',
  /** A button that begins another round. */
  'round.more': 'Practise more',
  /** A button after a round that had only one kind. */
  'round.everyKind': 'Every kind of mistake',
  /** A button after a round. */
  'round.play': 'Play a game',
  /** A button after a round. */
  'round.statistics': 'Statistics',
} as const;
