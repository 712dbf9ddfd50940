/** What the command prints of levels and bots at play: in the arena, a duel, a match or a room. */
export const commandBots = {
  /** The arena's result for one game. */
  'arena.mean': '{level}: mean {mean} shots',
  /** The same for several. `mean` is like "43.91 ± 0.05". */
  'arena.meanWithError': '{level}: mean {mean} shots (standard error)',
  /** What was played, and the lowest and highest scores. `announce` is an option's value. */
  'arena.games':
    '{games, plural, one {# game} other {{games, number, ::group-off} games}}, announce {announce}, seed {seed, number, ::group-off}; fewest {fewest, number}, most {most, number}',
  /** The last line of the result. */
  'arena.withoutLuck': 'With luck taken out: {mean} shots',
  /** Which level hid the arena's fleets. */
  'arena.hider': 'Fleets hidden by: {level}',
  /** The arena's games came in runs, each against a new opponent. */
  'arena.series':
    '{games, plural, one {Each game is against a stranger.} other {Each series of # games starts against a stranger.}}',

  /** Under the arena's result. `name` is a bot's command. */
  'arena.forfeits':
    '{games, plural, one {{name} forfeited # game, which counts as {shots, number} shots.} other {{name} forfeited # games, which count as {shots, number} shots each.}}',

  /** Above the table of a shooter's kinds of mistake. */
  'mistakes.heading': 'Mistakes in an average game, costliest first:',
  /** Heads a column of that table. */
  'mistakes.kind': 'Kind',
  /** Heads a column of that table: how many mistakes. */
  'mistakes.count': 'Times',
  /** Heads a column of that table. */
  'mistakes.cost': 'Shots lost',
  /** In place of that table. */
  'mistakes.none': 'No shot was a mistake.',

  /** Heads a column of the duel's table. */
  'duel.column.player': 'Player',
  /** The same, in the table of pairs, whose figures are for the first of the two. */
  'duel.column.pair': 'Pair',
  /** Heads a column of the duel's table. */
  'duel.column.wins': 'Wins',
  /** Heads a column of the duel's table. */
  'duel.column.games': 'Games',
  /** Heads a column of the duel's table: the share of games won. */
  'duel.column.share': 'Won',
  /** Heads a column of the duel's table: the confidence interval of that share. */
  'duel.column.interval': '95% interval',
  /** Heads a column of the duel's table. */
  'duel.column.forfeits': 'Forfeits',
  /** Two players, in the table of pairs. */
  'duel.pair': '{first} against {second}',
  /** The share of games won. */
  'duel.share': '{share, number, ::percent .0}',
  /** Its confidence interval. */
  'duel.interval': '{least, number, ::percent .0} to {most, number, ::percent .0}',
  /** Under the table. `rules` is a preset or a file, as it was typed. */
  'duel.games':
    '{games, plural, one {# game} other {{games, number, ::group-off} games}} a pair, rules {rules}, seed {seed, number, ::group-off}',
  /** The duel is refused. The flags stay as they are. */
  'duel.tooFew': 'A duel needs at least two players. Add each with --level or --bot.',
  /** --rules is refused. `presets` is a list of names. */
  'duel.noRules': 'There is no preset or file called {name}. Give a rule file, or {presets}.',
  /** A warning about the rule file. */
  'duel.layoutUnused': "The file's layout is not used, as each player places its own fleet.",

  /** After --save. */
  'save.done': '{games, plural, one {Saved # game in {path}.} other {Saved # games in {path}.}}',
  /** A line under that. */
  'save.unplaced':
    '{games, plural, one {# game is left out, as it was} other {# games are left out, as they were}} forfeited before the fleets were placed.',

  /** A bot's name, where its command suggests none. */
  'bot.name': 'Bot',
  /** The command line is refused. The flags stay as they are. */
  'bot.noEntry': 'Say who plays, with --level or --bot.',
  /** An empty --bot is refused. The example stays as it is. */
  'bot.noCommand': 'It must be a command, such as "python3 bot.py".',
  /** The bot's own error is printed just above. */
  'bot.cannotStart': 'The bot did not start. Check that this command runs by itself: {command}',

  /** `name` is a bot's command, and `cause` is whole sentences from below. */
  'forfeit.heading': '{name} forfeits game {game, number, ::group-off}. {cause}',
  /** A line under that, which quotes the bot. */
  'forfeit.line': 'It wrote: {line}',
  /** A cause. A sentence follows that names the rule. */
  'forfeit.illegal': 'Its answer is illegal.',
  /** A cause. `cause` names the part at fault, and ends with a full stop. */
  'forfeit.misshapen': 'Its answer has the wrong shape: {cause} It should be like {example}',
  /** A cause. */
  'forfeit.not-json': 'Its answer is not JSON.',
  /** A cause. */
  'forfeit.unasked': 'It wrote when no answer was due.',
  /** A cause. */
  'forfeit.flooded': 'It flooded its output, with over {most, number} characters for one answer.',
  /** Advice after any of those three. */
  'forfeit.notes':
    'Standard output is for one line of JSON an answer, so print anything else to standard error.',
  /** A cause. */
  'forfeit.timedOut':
    'It ran out of time, with no answer in {seconds, plural, one {# second} other {# seconds}}.',
  /** Advice after that, where the bot wrote nothing. The code and the flag stay as they are. */
  'forfeit.flush':
    'If it did print one, it must flush its output: in Python, print(answer, flush=True). If it needs longer, raise --move-time.',
  /** Advice after that, where the bot wrote part of a line. */
  'forfeit.endTheLine': 'An answer must end with a newline.',
  /** A cause. */
  'forfeit.exited':
    '{status, plural, =0 {It exited before it answered. A bot must keep reading until its input closes.} other {It crashed, with exit code {status, number, ::group-off}.}}',
  /** A cause. `signal` is like SIGSEGV. */
  'forfeit.killed': 'It crashed, with {signal}.',

  /** The play command refuses its link. The examples stay as they are. */
  'play.notInvitation':
    'That is not an invitation link. Give the whole link, in quotes: "http://…/#/join/…" for a match, or "http://…/#/room/…/join/…" for a room.',
  /** Nothing answers at the link's address, which is `server`. */
  'play.noServer': 'No Hindsight server answers at {server}. Check the link and the connection.',
  /** The play command stops before it takes a seat. The bot's own error is printed just above. */
  'play.endedEarly': 'The bot stopped before its first answer. Mend it, and use the same link again.',
  /** The play command refuses a room. */
  'play.minesweeper': '{room} is a Minesweeper room, and levels and bots play only Battleship.',
  /** `name` is the bot's, and `host` is the other team's. */
  'play.joinedMatch': '{name} has joined the match against {host}.',
  /** `name` is the bot's. */
  'play.joinedRoom': '{name} has joined {room}, and plays each round that the host starts.',
  /** In a room. */
  'play.round': 'Round {round, number} has started.',
  /** `cause` is a whole sentence. */
  'play.cutOff': '{cause} Trying again…',
  /** After that. */
  'play.back': 'The server is answering again.',
  /** A match has ended. `own` is the bot's name, and `shots` are its own. */
  'play.won':
    '{ending, select, sunk {{own} beat {enemy} in {shots, plural, one {# shot} other {# shots}}.} resigned {{own} beat {enemy}, who resigned.} other {{own} beat {enemy}, who ran out of time.}}',
  /** The same. Here `shots` are the enemy's. */
  'play.lost':
    '{ending, select, sunk {{own} lost to {enemy}, who took {shots, plural, one {# shot} other {# shots}}.} resigned {{own} forfeited to {enemy}.} other {{own} ran out of time, and lost to {enemy}.}}',
  /** The same, where both players ran out of time. */
  'play.noWinner': 'The match ended with no winner.',
  /** A round of a race has ended for the bot. */
  'play.raceWon': 'Round {round, number}: sank the fleet in {shots, plural, one {# shot} other {# shots}}.',
  /** The same, after a forfeit or when the time ran out. */
  'play.raceLost':
    'Round {round, number}: did not finish, after {shots, plural, one {# shot} other {# shots}}.',
  /** The bot's part in a room is over. */
  'play.rank':
    '{name} came {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players, number}, with {points, plural, one {# point} other {# points}}.',
} as const;
