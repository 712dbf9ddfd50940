/** Playing Battleship, and the pictures of a game. */
export const battle = {
  /** The tab’s title during a game of two sides. */
  'battle.title': 'Battleship',
  /** The tab’s title during a game that nobody fires back in. */
  'battle.solo': 'Solo',
  /** The tab’s title while the player is to fire. */
  'battle.yourTurn': 'Your turn',
  /** The name of the player’s own board. */
  'battle.yourFleet': 'Your fleet',
  /** The heading over the player’s own board. */
  'battle.yourTeamsFleet': 'Your fleet · {team}',
  /** The name of the board that the player fires at. */
  'battle.enemyWaters': 'Enemy waters',
  /** The heading over the board that the player fires at, and over both in somebody else’s game. */
  'battle.teamsWaters': '{team}’s waters',
  /** The spoken name of the list of a team’s ships, in somebody else’s game. */
  'battle.teamsShips': '{team}’s ships',
  /** The heading over the ships that the player must find. */
  'battle.enemyFleet': 'Enemy fleet',
  /** The spoken name of the list of the player’s ships. */
  'battle.yourShips': 'Your ships',
  /** The spoken name of the list of the enemy’s ships. */
  'battle.enemyShips': 'Enemy ships',
  /** How many cells of a fleet have not been hit. */
  'battle.lives': '{lives, plural, one {<b>#</b> life} other {<b>#</b> lives}}',
  /** Under a board: how often its fleet was hit. */
  'battle.hitsBy': '{hits, plural, one {# hit} other {# hits}} by {team}',
  /** A switch that uncovers the enemy’s fleet after the game. */
  'battle.showShips': 'Show ships',
  /** A button that makes the small board the large one. */
  'battle.swap': 'Swap the boards',
  /** Under the number of shots fired. */
  'battle.figure.shots': 'shots',
  /** Under the number of hits. */
  'battle.figure.hits': 'hits',
  /** Under the number of ships left to sink. */
  'battle.figure.afloat': 'ships afloat',
  /** Spoken of a cell: the player took this shot out, to see what would have happened. */
  'battle.cell.skipped': 'skipped',
  /** Spoken of a cell: it is aimed at. */
  'battle.cell.targeted': 'targeted',
  /** Spoken of a cell: the hint points to it. */
  'battle.cell.advised': 'advised',

  /** A button that opens the list of shots. */
  'battle.shotList': 'Shot list',
  /** The heading of that list. */
  'battle.shots': 'Shots',
  /** In that list, while it is empty. */
  'battle.noShots': 'Each shot will be listed here. Pick one to go back to it.',
  /** In that list: which turn of a salvo game a shot was in. */
  'battle.volley': 'turn {turn, number}',

  /** A button that names a good shot. */
  'battle.hint': 'Hint',
  /** The same button, pressed once: it shows every cell’s chance. */
  'battle.heatMap': 'Show odds',
  /** The same button, pressed twice. */
  'battle.hideOdds': 'Hide odds',
  /** A button that shows the field for typing a target. */
  'battle.keyboard': 'Keyboard',
  /** The spoken name of that field. */
  'battle.typeTarget': 'Type a target',
  /** Shown in that field while it is empty. */
  'battle.typeTargetExample': 'Type a target, like B7',
  /** The button that fires a volley: targets marked, out of those allowed. */
  'battle.fire': 'Fire {marked, number}/{size, number}',
  /** A link to the home page. */
  'battle.newGame': 'New game',
  /** In the header of a game that does not count. */
  'battle.practice': 'Practice',
  /** The same, where it links back to a review. */
  'battle.practiceLink': '← Practice',
  /** The spoken name of that link. */
  'battle.practiceLinkName': 'Practice: back to the review',
  /** The tooltip of that link. */
  'battle.backToReview': 'Back to the review',
  /** In the menu: the label of the field for one of two names. */
  'battle.numberedTeamName': 'Team {number, number} name',
  /** In the menu: a switch that puts costs in place of chances. */
  'battle.costs': 'Show wasted shots, not odds',
  /** In the menu: a button that asks whether to give up. */
  'battle.resign': 'Give up',
  /** The answer no. */
  'battle.playOn': 'Keep playing',
  /** The answer yes. */
  'battle.youResign': 'Yes, give up',
  /** The answer yes, where two share a device. */
  'battle.teamResigns': 'Yes, {team} gives up',
  /** In the menu: a link to the home page. */
  'battle.quit': 'Quit to menu',

  /** A button, and the tab’s title, between the turns of two players at one device. */
  'handOver.title': 'Pass the device',
  /** The heading between their turns. */
  'handOver.passTo': 'Pass the device to {team}',
  /** Under that heading. */
  'handOver.toFire': 'It is your turn to fire.',
  /** Under that heading, before the first shot. */
  'handOver.toPlace': 'It is your turn to place your fleet.',
  /** The button that the next player presses. */
  'handOver.ready': 'I’m ready',

  /** The headline before the first shot at a fleet that a friend has sunk. */
  'solo.beat': 'Beat {name}’s {shots, plural, one {# shot} other {# shots}}',
  /** The headline before the first shot at a friend’s fleet. */
  'solo.findFriends': 'Find the fleet from {name}',
  /** The headline before the first shot. `date` is such as 2026-03-14. */
  'solo.daily': 'Daily puzzle, {date}',
  /** The headline before the first volley. */
  'solo.markTargets': 'Mark your targets, then fire',
  /** The headline before the first shot. */
  'solo.find': 'Find the hidden fleet',
  /** The line under the headline. */
  'solo.score':
    '{shots, plural, one {# shot} other {# shots}} · {hits, plural, one {# hit} other {# hits}} · {afloat, plural, one {# ship} other {# ships}} afloat',
  /** The headline at the end. */
  'solo.youGaveUp': 'You gave up',
  /** The headline at the end of somebody else’s game, and in a picture. */
  'solo.teamGaveUp': '{team} gave up',
  /** The headline at the end. */
  'solo.youWon': 'You won in {shots, plural, one {# shot} other {# shots}}!',
  /** The headline at the end of somebody else’s game. */
  'solo.teamWon': '{team} won in {shots, plural, one {# shot} other {# shots}}!',
  /** A label on a game in which the player took a hint. */
  'solo.withHints': 'with hints',

  /** The headline while the player is to fire. */
  'duel.yourTurn': 'Your turn, {team}',
  /** The headline after the player’s shot. */
  'duel.yourShot': '{outcome, select, miss {You missed at {cell}} other {You hit a ship at {cell}!}}',
  /** The same, where a hit names its ship. */
  'duel.yourNamedHit': 'You hit the {ship} at {cell}!',
  /** The headline after the player loses a ship. */
  'duel.shipLost': 'Your {ship} was sunk at {cell}',
  /** The headline after the player loses two or more. */
  'duel.shipsLost': '{count, number} of your ships were sunk',
  /** Under one of those headlines, once the other side has fired. */
  'duel.fireNow': 'Your turn.',
  /** Under the headline, when a hit has earned another shot. */
  'duel.fireAgain': 'Your turn again.',
  /** Says that the other side is to fire: under the headline, or as the headline before the player has fired. */
  'duel.teamsTurn': '{team}’s turn',
  /** The same for a long name, whose end may be cut off. */
  'duel.theirTurn': 'Their turn: {team}',
  /** Whose turn it is, and the seconds until the computer fires. */
  'duel.countdown': '{turn}: {seconds, number}…',
  /** Under the headline, before the player’s first volley. */
  'duel.markTargets': 'Mark your targets, then fire.',
  /** Under the headline, before the player’s first shot. */
  'duel.chooseCell': 'Choose a cell to fire at.',
  /** Under the headline, while the other side is to fire first. */
  'duel.noShots': 'No shots yet.',
  /** The headline at the start of somebody else’s game, or when two at one device rewind to it. */
  'duel.notBegun': 'Before the first shot',
  /** Under that headline. */
  'duel.firesFirst': '{team} fires first.',
  /** Under the headline, before the device is passed. */
  'duel.isNext': '{team} is next.',
  /** The headline of a game that the other side did not finish. */
  'duel.youWon': 'You won!',
  /** The same, where neither side is "you". */
  'duel.teamWon': '{team} won!',
  /** The headline at the end. */
  'duel.youLost': 'You lost to {team}',
  /** Under the headline at the end: how near the loser came. Here and below, `who` is `you` if the player lost. */
  'duel.hitsNeeded':
    '{who, select, you {You needed {hits, plural, one {# more hit} other {# more hits}}.} other {{team} needed {hits, plural, one {# more hit} other {# more hits}}.}}',
  /** Under the headline of a game that ended early. */
  'duel.gaveUp': '{who, select, you {You gave up.} other {{team} gave up.}}',
  /** The same, where a clock ended it. */
  'duel.timedOut': '{who, select, you {You ran out of time.} other {{team} ran out of time.}}',

  /** The headline after a volley that sank two or more. */
  'battle.shipsSunk': '{count, number} ships sunk in one turn',
  /** A hint. */
  'battle.tryCell':
    '{odds, select, estimated {Try {cell}: about {chance} chance of a hit} other {Try {cell}: {chance} chance of a hit}}',
  /** A hint for a volley. */
  'battle.tryCells': '{odds, select, estimated {Maybe try {cells}} other {Try {cells}}}',
  /** A hint for a volley that is too long to list whole. */
  'battle.tryManyCells': '{odds, select, estimated {Maybe try {cells}…} other {Try {cells}…}}',

  /** The spoken name of the card that shows after a game. */
  'battleResult.title': 'Result',
  /** Its heading, while the player has taken shots out to see what would have happened. */
  'battleResult.asPlayed': 'As it was really played',
  /** On the card, where the game ended before the player’s first shot. */
  'battleResult.youDidNotFire': 'You did not fire.',
  /** The same, of a team. */
  'battleResult.teamDidNotFire': '{team} did not fire.',
  /** On the card: the player has beaten their record, which is given. */
  'battleResult.newBest': 'New best! The old one was {shots, plural, one {# shot} other {# shots}}',
  /** On the card: the player’s record. */
  'battleResult.best': 'Your best: {shots, plural, one {# shot} other {# shots}}',
  /** A button that opens the review of the game. */
  'battleResult.review': 'Review',
  /** On that button, after its name, where there is room. */
  'battleResult.aboutReview': '(best and worst shots)',
  /** A button that starts a game like this one. */
  'battleResult.playAgain': 'Play again',

  /** The headline of a picture of a game. */
  'battlePicture.won': '{team} won in {shots, plural, one {# shot} other {# shots}}',
  /** The same, where the game ended early. */
  'battlePicture.resigned': '{team} gave up',
  /** The same, where a clock ended it. */
  'battlePicture.timedOut': '{team} ran out of time',
  /** The title of that picture. `date` is such as 2026-03-14. */
  'battlePicture.daily': 'Daily puzzle {date}',
  /** The title of a picture of a solo game. `rules` is such as "Classic". */
  'battlePicture.solo': 'Solo, {rules}',
  /** The title of a picture of a game of two teams. */
  'battlePicture.duel': '{first} vs {second}, {rules}',
  /** A label after the title of a game that did not count. */
  'battlePicture.practice': 'practice',
  /** Under the headline. */
  'battlePicture.fired': '{team} hit with {hits, number} of {shots, plural, one {# shot} other {# shots}}',
  /** Under the one board in a picture of two teams. `team` fired at the ships of `owner`. */
  'battlePicture.whoseBoard': '{owner}’s ships, and {team}’s shots at them',
  /** A figure that is added in the sum that explains a score. */
  'battlePicture.plus': '+{shots, number, ::.0}',
  /** A figure that is taken away in that sum. */
  'battlePicture.minus': '−{shots, number, ::.0}',
  /** The total of that sum. */
  'battlePicture.total': '={shots, number}',
  /** Over the board in a moving picture of a solo game. */
  'battlePicture.hiddenFleet': 'The hidden fleet, after {shots, plural, one {# shot} other {# shots}}',
  /** Over a board in a moving picture of two teams. */
  'battlePicture.teamsFleet': '{team}’s fleet, after {shots, plural, one {# shot} other {# shots}}',
  /** A caption in a moving picture. */
  'battlePicture.sank': '{team} sank the {ship}',
} as const;
