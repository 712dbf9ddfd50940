/** Rooms: races and tournaments for many players. */
export const room = {
  /** The title of the page where a room is made or joined, and a link to it. */
  'newRoom.title': 'Rooms',
  /** Under that title. */
  'newRoom.about': 'One link for a family, a class or an office. Nobody needs an account.',
  /** The heading over the field for a room’s code. */
  'newRoom.gotCode': 'Got a room’s code?',
  /** The button beside that field. */
  'newRoom.find': 'Find the room',
  /** The heading of the form that makes a room. */
  'newRoom.heading': 'New room',
  /** The label of a field. */
  'newRoom.name': 'Name of the room',
  /** The name of a room whose host typed none. At most 30 characters. */
  'newRoom.usualName': 'Our room',
  /** The label of the choice between a race and a tournament. */
  'newRoom.kind': 'Kind of room',
  /** In that choice. */
  'newRoom.kind.race': 'Race',
  /** In that choice. */
  'newRoom.kind.tournament': 'Tournament',
  /** Explains a race. */
  'newRoom.about.race': 'Everyone plays the same board at the same time.',
  /** Explains a tournament. */
  'newRoom.about.tournament': 'Players meet in duels. The room makes the pairs.',
  /** The label of the choice of what is played. */
  'newRoom.board': 'Game',
  /** In that choice. */
  'newRoom.board.usual': 'Battleship',
  /** In that choice: Battleship on a small board, short enough for a lesson. */
  'newRoom.board.small': 'Small board',
  /** In that choice. */
  'newRoom.board.minefield': 'Minesweeper',
  /** The label of the choice of a minefield’s size. */
  'newRoom.level': 'Level',
  /** Of a race’s minefield. */
  'newRoom.noGuess': 'It can always be cleared without guessing.',
  /** The label of the choice of how many rounds there are. */
  'newRoom.rounds': 'Rounds',
  /** In that choice: as many as it takes for everyone to play everyone. */
  'newRoom.allRounds': 'All',
  /** In that choice, for a race: rounds go on until the host stops. */
  'newRoom.anyRounds': 'No limit',
  /** The label of the choice of a race’s length. */
  'newRoom.seconds': 'Time for each round',
  /** A short label in that choice. */
  'newRoom.minutes': '{minutes, number} min',
  /** The label of the choice of how a tournament pairs its players. */
  'newRoom.format': 'Who plays whom',
  /** In that choice: everyone plays everyone. */
  'newRoom.format.round-robin': 'Round robin',
  /** In that choice: losers drop out. */
  'newRoom.format.knockout': 'Knockout',
  /** The button that makes the room. */
  'newRoom.create': 'Make the room',
  /** In the rules editor: the button that goes back to that form. */
  'newRoom.useRules': 'Use for the room',

  /** The heading over the rooms that this browser is in. */
  'roomList.title': 'Your rooms',
  /** Under a room’s name there. */
  'roomList.host': 'You are the host',
  /** Under a room’s name there. */
  'roomList.player': 'You are a player',
  /** Under the name of a room whose last round is over. */
  'roomList.over': 'Finished',
  /** The name, for screen readers, of the button that opens a room. */
  'roomList.open': 'Open {name}',

  /** How a race of Battleship is won. */
  'room.about.battleship': 'Everyone hunts the same fleet, with no hints. The fewest shots wins.',
  /** How a race of Minesweeper is won. */
  'room.about.minesweeper': 'Everyone clears the same minefield, with no hints. The fastest wins.',
  /** How a round robin goes. */
  'room.about.round-robin': 'You play someone new in each round. The most wins comes first.',
  /** How a knockout goes. */
  'room.about.knockout': 'Win your duel to go on. The last one left wins.',
  /** In a race’s rules. */
  'room.roundTime': '{minutes, plural, one {A round lasts # minute.} other {A round lasts # minutes.}}',
  /** In a race’s rules: the minefield. */
  'room.field': '{width, number}×{height, number} with {mines, plural, one {# mine} other {# mines}}.',
  /** Under the standings of a race of Battleship. */
  'room.tieBreak.battleship':
    'Sink the fleet for 1 point, and get 1 more for each player you beat. With equal points, less time in all comes first.',
  /** Under the standings of a race of Minesweeper. */
  'room.tieBreak.minesweeper':
    'Clear the field for 1 point, and get 1 more for each player you beat. With equal points, less time in all comes first.',
  /** Under the standings of a round robin. */
  'room.tieBreak.round-robin':
    'A win is 1 point. With equal points, whoever beat the players with more points comes first.',
  /** Under the standings of a knockout. */
  'room.tieBreak.knockout':
    'Whoever gets further comes first. If that is equal, more wins counts, and then beating players with more wins.',

  /** The heading when a room cannot be shown. */
  'room.failed': 'This room is not open to you',
  /** The button that takes a place in a room. */
  'room.join': 'Join the room',
  /** Under that button. */
  'room.playersSoFar':
    '{count, plural, =0 {Nobody has joined yet.} one {# player has joined.} other {# players have joined.}}',
  /** The heading over the QR code and the spoken code. */
  'room.invite': 'To join, scan or type',
  /** Under the spoken code. `address` is a web address. */
  'room.typeAt': 'Type it at {address}',
  /** Storage is full or blocked. */
  'room.unkept': 'This browser could not save your place. Keep this page open, or you will lose it.',
  /** Beside a room’s name, before the first round. */
  'room.notStarted': 'Not started yet',
  /** Beside a room’s name. */
  'room.round': 'Round {round, number}',
  /** Beside a room’s name. */
  'room.roundOf': 'Round {round, number} of {rounds, number}',
  /** Beside a room’s name, between rounds. */
  'room.afterRound': 'After round {round, number}',
  /** Beside a room’s name, between rounds. */
  'room.afterRoundOf': 'After round {round, number} of {rounds, number}',
  /** Beside a room’s name, after the last round. */
  'room.final': 'Final results',
  /** The name, for screen readers, of the race’s clock. */
  'room.timeLeft': 'Time left',
  /** The name, for screen readers, of the line over a game that tells of its room. */
  'room.bar': 'The room',
  /** A button in a game. */
  'room.back': 'Back to the room',
  /** A link back to the room, at the end of a crowded line over a duel. One short word. */
  'room.link': 'Room',
  /** On the line over a race: the player’s place, of all the players. About 10 characters. */
  'race.place': '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count, number}',
  /** There, until the player finishes. `score` is the leader’s, such as "12 shots" or a time. */
  'race.best': 'Best: {score}',
  /** The headline once the player has sunk a race’s fleet. Others may have done better. */
  'race.youFinished': 'You finished in {shots, plural, one {# shot} other {# shots}}!',
  /** The same, in the replay of somebody else’s game. */
  'race.teamFinished': '{team} finished in {shots, plural, one {# shot} other {# shots}}!',
  /** The same for a race’s minefield, whoever cleared it. */
  'race.cleared': 'Cleared in {time}!',
  /** A button in the room. */
  'room.yourGame': 'Go to your game',
  /** A link to the scores, maps and replays of a round. */
  'room.lookBack': 'See round {round, number}',
  /** A player’s button, and the title of its question. */
  'room.leave': 'Leave the room',
  /** In that question. */
  'room.leave.about': 'You lose your place. Your finished games stay in this browser.',
  /** The answer that leaves. */
  'room.leave.yes': 'Yes, leave',

  /** To a player who has just joined. */
  'room.news.joined': 'You are in, as {team}.',
  /** To anyone but the host, between rounds. */
  'room.news.waiting': 'Waiting for the host to start round {round, number}.',
  /** To the host of an empty room. */
  'room.news.invite': 'Share the link or the code, and players appear here.',
  /** To the host, between rounds. */
  'room.news.hostStarts': 'Start the round when everyone is ready.',
  /** To a player who has left their game to look at the room. */
  'room.news.playing': 'Your game is on, and the clock is running.',
  /** To a player who has no opponent in this round. */
  'room.news.bye': 'There is nobody for you to play in this round, so you rest. You are still in.',
  /** To a player who joined during a round. */
  'room.news.late': 'This round began without you. You play from the next one.',
  /** To a player who has lost in a knockout. */
  'room.news.out': 'You are out of the knockout. You can still watch.',
  /** During a round. */
  'room.news.stillPlaying':
    '{count, plural, one {# player is still playing.} other {# players are still playing.}}',
  /** After the last round. `teams` is one name, or a list. */
  'room.news.winners': '{count, plural, one {{teams} won!} other {{teams} share first place!}}',
  /** After that, to a player. */
  'room.news.yourRank':
    '{rank, selectordinal, one {You came #st.} two {You came #nd.} few {You came #rd.} other {You came #th.}}',

  /** The list of players with their scores, and a link to it. */
  'room.standings': 'Standings',
  /** Beside that heading. */
  'room.playerCount': '{count, plural, one {# player} other {# players}}',
  /** A number by itself: a place, a score or a count. */
  'room.number': '{number, number}',
  /** A small mark beside the name of a player that is a program. */
  'room.bot': 'bot',
  /** In the standings. This and those below have room for about 14 characters. */
  'room.points': '{count, plural, one {# point} other {# points}}',
  /** In the standings: a finished hunt. */
  'room.shots': '{count, plural, one {# shot} other {# shots}}',
  /** In the standings: a hunt under way. */
  'room.toGo.battleship': '{count, plural, one {# hit to go} other {# hits to go}}',
  /** In the standings: the safe cells still to open. */
  'room.toGo.minesweeper': '{count, plural, one {# cell to go} other {# cells to go}}',
  /** In the standings: their page is open. */
  'room.status.here': 'ready',
  /** In the standings: their page is closed. */
  'room.status.away': 'away',
  /** In the standings: of a duel. */
  'room.status.won': 'won',
  /** In the standings: of a duel. */
  'room.status.lost': 'lost',
  /** In the standings: they resigned from a race. */
  'room.status.lost.battleship': 'gave up',
  /** In the standings. */
  'room.status.lost.minesweeper': 'hit a mine',
  /** In the standings. */
  'room.status.timedOut': 'out of time',
  /** In the standings: they joined late. */
  'room.status.waiting': 'next round',
  /** In the standings: they have no opponent in this round. */
  'room.status.bye': 'resting',
  /** In the standings: of a knockout. */
  'room.status.out': 'out',
  /** In the standings: they are no longer in the room. */
  'room.status.left': 'left',

  /** The heading over the duels that can be watched. */
  'room.duels': 'Watch a duel',
  /** Of a duel in which both players ran out of time. */
  'room.nobodyCame': 'Both players ran out of time.',
  /** Over a watched duel. */
  'watch.placing': 'The fleets are being placed',
  /** Over a watched duel. */
  'watch.won': '{team} won',
  /** Over a team’s board there: the hits that would sink its fleet. */
  'watch.lives': '{count, plural, one {# life} other {# lives}}',

  /** The heading of a chart of scores. */
  'spread.battleship': 'Round {round, number}: shots needed',
  /** The heading of a chart of times. */
  'spread.minesweeper': 'Round {round, number}: time needed',
  /** Under that chart: the shots that the strongest computer needs on the same fleet, on average. */
  'spread.admiral': 'Admiral: {shots, number}',
  /** One bar of that chart, for screen readers. `from` and `to` are scores. */
  'spread.bar': '{from} to {to}: {count, plural, one {# player} other {# players}}',
  /** In place of that chart, and of the winners of a race in which nobody scored. */
  'spread.nobody': 'Nobody finished.',
  /** In place of that chart, when every duel ended on time or by giving up. */
  'spread.noneSunk': 'No duel went on until a whole fleet was sunk.',
  /** The heading and the name of a map. */
  'round.firstShots': 'Everyone’s first shots',
  /** Under that map. */
  'round.firstShots.about': 'How many players began at each cell.',
  /** A cell of that map, for screen readers. */
  'round.firstShots.cell': '{count, plural, =0 {no first shots} one {# first shot} other {# first shots}}',
  /** The heading and the name of the map beside it. */
  'round.odds': 'The true odds',
  /** Under that map. */
  'round.odds.about': 'Each cell’s chance in 100 of holding a ship, when the fleet is laid at random.',
  /** Under that map, where there are too many fleets to count. */
  'round.odds.estimated':
    'An estimate of each cell’s chance in 100 of holding a ship, when the fleet is laid at random.',
  /** The heading over a round’s games. */
  'round.games': 'Every game',
  /** The button that shows one. */
  'round.replay': 'Replay',
  /** Its name for screen readers. */
  'round.replayOf': 'Replay the game of {team}',

  /** The host’s main button. */
  'host.start': 'Start round {round, number}',
  /** The host’s button during a race, and the title of its question. */
  'host.end.round': 'End the round now',
  /** In that question. */
  'host.end.round.about': 'Anyone who has not finished gets no points for this round.',
  /** The host’s button between rounds, and the title of its question. */
  'host.end.room': 'Finish here',
  /** In that question. */
  'host.end.room.about': 'There will be no more rounds, and these standings will be final.',
  /** The answer that goes on, to either question. */
  'host.end.yes': 'Yes, end it',
  /** The heading over the host’s other controls. */
  'host.tools': 'For the host',
  /** A switch. */
  'host.lock': 'Lock the room, so nobody else can join',
  /** A button, and the title of its dialog: the host joins as a player. */
  'host.play': 'Play too',
  /** A button, and the title of its dialog. */
  'host.watch': 'Show on a projector',
  /** In that dialog. */
  'host.watch.about': 'This link shows the standings in large letters, and the code for joining.',
  /** In that dialog. */
  'host.watch.open': 'Open in a new tab',
  /** A button, and the title of its dialog. */
  'host.host': 'Move to another device',
  /** In that dialog. */
  'host.host.about':
    'Open this link on your other device. Keep it to yourself: anyone who has it is the host.',
  /** A button. CSV is a kind of file for spreadsheets. */
  'host.download': 'Download results (CSV)',
  /** Under the host’s controls. */
  'host.expiry': 'If nobody plays, this room is deleted on {time, date, medium}.',
  /** The name of the button at the end of a player’s row. */
  'host.editPlayer': 'Rename or remove {team}',
  /** In the dialog that it opens. */
  'host.rename': 'Rename',
  /** In that dialog. */
  'host.remove': 'Remove from the room',
  /** The button that appears beside that one, and does it. */
  'host.remove.yes': 'Yes, remove {team}',

  /** A room’s own address was opened in a browser that never joined it. */
  'problem.not-in-room': 'This browser is not in that room. Ask the host for the link or the code.',
  /** A host’s link was opened in a browser that plays in the same room. */
  'problem.in-room-already':
    'This browser is a player in that room, and would lose its place. Open the link in another browser, or leave the room first.',
} as const;
