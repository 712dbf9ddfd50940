/** The help of the `hindsight` command. */
export const commandHelp = {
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
} as const;
