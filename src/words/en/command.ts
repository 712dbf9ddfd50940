/** What the `hindsight` command prints. It is no part of `english`, so the page does not carry it. */
export const command = {
  /** The first line of the help. */
  'help.program': 'Battleship and Minesweeper that you can rewind.',
  /** Follows a mistake in the command line. */
  'help.hint': 'Run "hindsight --help" for the commands.',
  /** In its place, where a bot's command is one word. The example stays as it is. */
  'help.quoteBot': 'If the bot\'s command has a space in it, put it in quotes: {flag} "python3 bot.py"',
  /** Help for --help. */
  'help.help': 'display help for command',
  /** Help for --version. */
  'help.version': 'output the version number',
  /** Help for --port. PORT is a setting. */
  'help.port': 'the port to serve the app on (default: PORT, or 8080)',
  /** Help for the check command. */
  'help.check': 'read a rule file (.ini or JSON) and print its board and ships',
  /** Help for its file. */
  'help.check.file': 'the rule file',
  /** Help for its --json. */
  'help.check.json': 'print JSON',
  /** Help for the odds command. */
  'help.odds': "print each cell's chance of holding a ship or a mine",
  /** Help for its file. */
  'help.odds.file': 'a Battleship position (JSON, or one a line), or a .mine file',
  /** Help for its --json. */
  'help.odds.json': 'print a line of JSON for each position',
  /** Help for its --costs. */
  'help.odds.costs': 'for Battleship, add what a shot at each cell costs, in shots',
  /** Help for its --against. */
  'help.odds.against': 'for Battleship, who hid the fleet',
  /** Help for its --past. The example stays as it is. */
  'help.odds.past': "that person's earlier fleets, oldest first and one a line: C10h F3v I2v D1v A1h",
  /** Help for the arena command. */
  'help.arena': 'measure a level of the computer, or a bot, against standard fleets',
  /** Help for its --level. */
  'help.arena.level': 'who fires',
  /** Help for its --games. */
  'help.arena.games':
    'how many games (default: {games, number, ::group-off}, or one for each fleet in the file)',
  /** Help for its --seed. */
  'help.arena.seed': "fixes the fleets and the computer's choices",
  /** Help for its --announce. */
  'help.arena.announce': 'how much a shot is told',
  /** Help for its --fleets. The example stays as it is. */
  'help.arena.fleets': 'a fleet a line, largest ship first: C10h F3v I2v D1v A1h',
  /** Help for its --hider. */
  'help.arena.hider': 'the level that hides the fleets; in a series, it remembers how they were hunted',
  /** Help for its --series. */
  'help.arena.series':
    'the shooter takes the hider for a person, and remembers the fleets of each run of so many games',
  /** Help for its --threads. */
  'help.arena.threads': 'how many cores to use',
  /** Help for its --without-luck. */
  'help.arena.withoutLuck':
    'also give the mean with luck taken out, as the Admiral always does; other levels then take as long as it',
  /** Help for its --trace. */
  'help.arena.trace': 'print only the cells fired, a line a game',
  /** Help for its --json. */
  'help.arena.json': 'print the result as JSON',
  /** Help for its --bot. The example stays as it is. */
  'help.arena.bot': 'a program that fires in place of a level, such as "python3 bot.py"',
  /** Help for its --hider-bot. */
  'help.arena.hiderBot': 'a program that hides the fleets',
  /** Help for its --mistakes. */
  'help.arena.mistakes': 'review every shot, and say which kinds of mistake cost most; this is slow',
  /** Help for --move-time, in several commands. */
  'help.moveTime': 'how long a bot may take over each answer',
  /** Help for --save, in several commands. */
  'help.save': 'write the games to a library, which the page can import',
  /** Help for the duel command. */
  'help.duel': 'play levels and bots against each other',
  /** Help for its --level. */
  'help.duel.level': 'adds a level as a player',
  /** Help for its --bot. The example stays as it is. */
  'help.duel.bot': 'adds a program as a player, such as "python3 bot.py"',
  /** Help for its --games. */
  'help.duel.games': 'how many games each pair plays',
  /** Help for its --series. */
  'help.duel.series': 'the players remember each run of so many games, and then meet afresh',
  /** Help for its --seed. */
  'help.duel.seed': "fixes the levels' fleets and shots",
  /** Help for its --rules. `presets` is a list of names. */
  'help.duel.rules': 'a rule file, or a preset: {presets}',
  /** Help for the play command. */
  'help.play': 'seat a level or a bot in a match or a room, and play it out',
  /** Help for its link. */
  'help.play.link': 'the invitation link, in quotes',
  /** Help for its --level. */
  'help.play.level': 'the level that plays',
  /** Help for its --bot. The example stays as it is. */
  'help.play.bot': 'a program that plays, such as "python3 bot.py"',
  /** Help for its --name. */
  'help.play.name': "the name that the others see (default: the level, or the bot's file)",
  /** Help for the review command. */
  'help.review': 'grade every shot or opening of a game',
  /** Help for its file. */
  'help.review.file': 'an exported game or library, or a Minesweeper replay: .avf, .rmv, .evf or .rawvf',
  /** Help for its --json. */
  'help.review.json': 'print a line of JSON for each game',
  /** Help for its --no-par. Par is the Admiral's mean score against the same fleet. */
  'help.review.noPar': "leave out Battleship's par, which is slow to find",
  /** Help for its --fleet. */
  'help.review.fleet': "also review each side's own fleet, by playing the Admiral against it",
  /** Help for the reset-profile command. */
  'help.reset': "sign a profile's devices out, and print a new recovery code",
  /** Help for its email address. */
  'help.reset.email': "the profile's address",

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
  /** The play command stops before it joins a match. The bot's own error is printed just above. */
  'play.endedEarly': 'The bot stopped before it placed a fleet. Mend it, and use the same link again.',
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

  /** In place of a review. */
  'printed.noShots': 'No shot has been fired in this game.',
  /** Under a review. */
  'printed.notOver': 'The game is not over yet.',
  /** Under the review of a game that ended before a fleet was sunk. */
  'printed.endedEarly': '{why, select, time {{team} ran out of time.} other {{team} gave up or forfeited.}}',
  /** What a review's odds rest on. `fleets` is how many of that hider's earlier fleets had been seen. */
  'printed.against':
    "{against, select, random {Judged against a random fleet.} admiral {{fleets, plural, =0 {Judged against the Admiral's way of hiding.} one {Judged against the Admiral's way of hiding, after # earlier game.} other {Judged against the Admiral's way of hiding, after # earlier games.}}} other {{fleets, plural, =0 {Judged against how people hide.} one {Judged against a person, with # earlier fleet seen.} other {Judged against a person, with # earlier fleets seen.}}}}",
  /** Heads a side's worst shots. */
  'printed.moments': 'The costliest moments:',
  /** One of those. `verdict` is whole sentences. */
  'printed.moment': 'Shot {number, number, ::group-off}: {verdict}',
  /** How a fleet fared in one trial. `shots` is like "47 shots". */
  'printed.fleetOnce': "In one game against the Admiral, {team}'s fleet lasted {shots}.",
  /** The same for several. `shots` is like "47 shots, give or take 2". */
  'printed.fleetMean': "In {games, number} games against the Admiral, {team}'s fleet lasted about {shots}.",
  /** Heads the table of a side's shots. */
  'printed.everyShot': 'Every shot, with its cost:',
  /** A column of that table. */
  'printed.hit': 'hit',
  /** A column of that table. */
  'printed.miss': 'miss',
  /** A shot's grade, in that table. */
  'printed.grade': '{grade, select, best {best} good {good} weak {weak} poor {poor} other {wasted}}',
  /** A shot whose chances were not counted. `verdict` is whole sentences. */
  'printed.estimate': '{verdict} (estimate)',
  /** Hits above or below what the chances promised. */
  'printed.luck':
    '{sign, select, plus {+{size, number, ::.0 group-off}} minus {−{size, number, ::.0 group-off}} other {{size, number, ::.0}}}',
  /** Under the table. */
  'printed.accuracy': 'Accuracy {accuracy}, luck in hits {luck}.',
  /** The same with par, the Admiral's mean score against this fleet. */
  'printed.accuracyAndPar': 'Accuracy {accuracy}, luck in hits {luck}, par {par, number, ::.0 group-off}.',
  /** How many shots had each grade. */
  'printed.grades':
    '{best, number, ::group-off} best, {good, number, ::group-off} good, {weak, number, ::group-off} weak, {poor, number, ::group-off} poor, {wasted, number, ::group-off} wasted.',
  /** Heads a review of Minesweeper. `name` is the game's. */
  'printed.field':
    '{status, select, won {{name}: won in {moves, plural, one {# move} other {{moves, number, ::group-off} moves}}.} lost {{name}: lost after {moves, plural, one {# move} other {{moves, number, ::group-off} moves}}.} other {{name}: unfinished after {moves, plural, one {# move} other {{moves, number, ::group-off} moves}}.}}',
  /** Under that. `figures` is a list of the labels below. */
  'printed.score': 'Score: {figures}.',
  /** A figure after its name: "time 12.34 s". */
  'printed.figure': '{name} {figure}',
  /** Ends the verdict on the move that lost. */
  'printed.fatal': 'It hit a mine.',
  /** How many openings had each verdict. All but the first are kinds of guess. */
  'printed.openings':
    'Openings: {certain, number, ::group-off} certain, {forced, number, ::group-off} forced, {worse, number, ::group-off} worse, {needless, number, ::group-off} needless. Accuracy {accuracy}.',
} as const;
