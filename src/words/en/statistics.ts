/** The tables and graphs of Statistics. */
export const statistics = {
  /** The heading of a card of statistics. */
  'statistics.section.battleship': 'Battleship',
  /** The heading of a card of statistics. */
  'statistics.section.minesweeper': 'Minesweeper',
  /** The heading of a card of statistics, for games of Minesweeper from other programs. */
  'statistics.section.imported': 'Imported replays',
  /** The heading of a card of statistics, for games that other people played. */
  'statistics.section.sharedBattleship': 'Shared Battleship replays',
  /** The heading of a card of statistics, for games that other people played. */
  'statistics.section.sharedMinesweeper': 'Shared Minesweeper replays',
  /** Beside that heading. */
  'statistics.games': '{count, plural, one {# game} other {# games}}',
  /** The same, when some of those games were left for a new one. */
  'statistics.gamesAndAbandoned':
    '{count, plural, one {# game, {abandoned, number} left unfinished} other {# games, {abandoned, number} left unfinished}}',
  /** A switch that counts those games, and no others. */
  'statistics.assisted': 'Show only practice and games with hints',
  /** Above the statistics, while games are being reviewed. */
  'statistics.rating':
    '{count, plural, one {Rating the choices in # more game…} other {Rating the choices in # more games…}}',
  /** In place of the statistics. */
  'statistics.none': 'You have not finished a game like this yet. When you do, it will show here.',
  /** The first heading of the table of games of Battleship. */
  'statistics.table.battles': 'Mode',
  /** The first heading of the table of games of Minesweeper. */
  'statistics.table.results': 'Results',
  /** The first heading of the table of wins in Minesweeper. */
  'statistics.table.times': 'Times',
  /** The first heading of the table of wins in which no flag was placed. */
  'statistics.table.noFlags': 'With no flags',
  /** The first heading of the table of runs of wins. */
  'statistics.table.streaks': 'Wins in a row',
  /** A column’s heading: how many were played. */
  'statistics.column.games': 'Games',
  /** A column’s heading: how many were won. */
  'statistics.column.wins': 'Wins',
  /** A column’s heading: the share that were won. */
  'statistics.column.winRate': 'Win rate',
  /** A column’s heading: the fewest shots in a win. */
  'statistics.column.bestShots': 'Fewest shots',
  /** A column’s heading: the average shots in a win. */
  'statistics.column.meanShots': 'Average shots',
  /** A column’s heading: the quickest win. */
  'statistics.column.bestTime': 'Best time',
  /** A column’s heading: the average time of a win. */
  'statistics.column.meanTime': 'Average time',
  /** A column’s heading: the highest speed. 3BV is the fewest clicks that clear a field. */
  'statistics.column.bestSpeed': 'Best speed (3BV/s)',
  /** A column’s heading: wins in a row, up to the latest game. */
  'statistics.column.streak': 'Streak now',
  /** A column’s heading: the most wins in a row. */
  'statistics.column.bestStreak': 'Best streak',
  /** A number of games in a table, or of shots beside a graph. */
  'statistics.count': '{count, number}',
  /** A number of shots in a table. */
  'statistics.shots': '{shots, number, ::.#}',
  /** The caption of a graph. `variant` names the rules, such as "Classic". */
  'statistics.lost': 'Shots wasted in each game, {variant}: {mean, number, ::.0} on average',
  /** Shown when that caption is tapped. */
  'statistics.lostMeaning':
    'How many extra shots a game took because there was a better cell to fire at. Lower is better. It jumps about from game to game, so look at several. The dashed lines show the computer players.',
  /** For screen readers: that graph, as a list of figures. */
  'statistics.lostGraph': 'Shots wasted, oldest first: {figures}',
  /** One of those figures. */
  'statistics.lostFigure': '{lost, number, ::.0}',
  /** A day, under that graph. */
  'statistics.day': '{time, date, ::dMMM}',
  /** Under that graph. */
  'statistics.lostNote':
    '{count, plural, one {# game, oldest first.} other {# games, oldest first.}} Lower is better.',
  /** The heading of a list of kinds of mistake. */
  'statistics.costliest': 'Where you waste the most shots',
  /** Beside a kind of mistake. `cost` is like "1.4 shots". */
  'statistics.cost': '{cost} a game',
  /** The same, when it costs less than a tenth of a shot. */
  'statistics.tinyCost': 'under {least, number} shot a game',
  /** A link beside a kind of mistake. */
  'statistics.practise': 'Practise',
  /** For screen readers: that link, with the name of the mistake. */
  'statistics.practiseMistake': 'Practise: {mistake}',
  /** The caption of Minesweeper’s graph. `mean` is a percentage. */
  'statistics.ratings': 'Your choices over time: rated {mean} on average',
  /** For screen readers: that graph, as a list of percentages. */
  'statistics.ratingsGraph': 'Ratings, oldest first: {ratings}',
  /** Under that graph. `moment` is a day and a time. */
  'statistics.ratingsNote':
    'Each bar is one game, since {moment}. A full bar means that every move was safe, or the best guess there was.',

  /** The first heading of the table of people who have been played. Each name in it leads to Scouting. */
  'statistics.table.opponents': 'Opponent',
  /** A column of that table. */
  'statistics.column.yourWins': 'Your wins',
  /** A column of that table: the reader's average shots in the games that they won. */
  'statistics.column.yourShots': 'Your average',
  /** A column of that table. */
  'statistics.column.theirWins': 'Their wins',
} as const;
