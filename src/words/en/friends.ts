/** Live matches and challenges. */
export const friends = {
  /** The title of the page where a match with a friend is made or found. */
  'newMatch.title': 'Play a friend',
  /** The heading over the field for an invitation’s code. */
  'newMatch.gotCode': 'Got a code from a friend?',
  /** The name, for screen readers, of an invitation’s short code and of the field for it. */
  'newMatch.code': 'Invitation code',
  /** Shown in that field while it is empty. */
  'newMatch.codeOrLink': 'Code or link',
  /** The button beside that field. */
  'newMatch.find': 'Find the match',
  /** The button was pressed with the field empty. */
  'newMatch.notACode.nothing': 'Type the code from your friend’s screen first.',
  /** The field holds some other link. */
  'newMatch.notACode.otherLink':
    'That link is not an invitation to a match. Ask your friend to copy theirs again.',
  /** The field holds too much to be a code. */
  'newMatch.notACode.tooLong': 'That is too long. A code looks like 7KQ2-M9XD.',
  /** A link to Play a friend, after a match. */
  'newMatch.heading': 'New match',
  /** A link to rooms, where many people play at once. */
  'newMatch.room': 'Play in a room',
  /** Under that link. */
  'newMatch.aboutRoom': 'One link for a family or a class',
  /** Under the button `challenge.button`. */
  'newMatch.aboutChallenge': 'Hide a fleet for them to find',
  /** In place of the ways to play that need a server. */
  'newMatch.noServer':
    'This copy of Hindsight has no server, so it has no live matches and no rooms. A challenge needs only a link.',
  /** The heading over the choices that every way to play on this page uses, except a room. */
  'newMatch.setUp': 'Your name and rules',
  /** The heading of the form that makes a match. */
  'newMatch.invite': 'Invite a friend',
  /** Under that heading. */
  'newMatch.about': 'You get a link to send, and a code to read aloud. Neither of you needs an account.',
  /** The label of the choice of a clock. */
  'newMatch.timeLimit': 'Time for each move',
  /** A short label in that choice: no clock. */
  'newMatch.limit.none': 'No limit',
  /** A short label in that choice: 30 seconds. */
  'newMatch.limit.30': '30 s',
  /** A short label in that choice: 2 minutes. */
  'newMatch.limit.120': '2 min',
  /** A short label in that choice: one day. */
  'newMatch.limit.86400': '1 day',
  /** The button that makes the match. */
  'newMatch.create': 'Create the match',

  /** A button that finds a stranger to play, and the name of the notice about it. */
  'anyone.button': 'Play anyone',
  /** Under that button. */
  'anyone.about': 'Meet someone else who is waiting',
  /** The heading while the player waits, and a notice on every other screen. */
  'anyone.title': 'Waiting for a player',
  /** Under that heading, for the first few seconds. */
  'anyone.looking': 'Looking for someone who wants the same rules…',
  /** Under that heading, afterwards. */
  'anyone.alone': 'Nobody else is waiting for these rules right now.',
  /** Under that heading, or in the notice, while the server cannot take the player in. */
  'anyone.cutOff': 'Cannot look just now. Trying again…',
  /** A button that starts a game against the computer, while the wait goes on. */
  'anyone.meanwhile': 'Play the computer meanwhile',
  /** A button that ends the wait. */
  'anyone.stop': 'Stop waiting',
  /** Under those buttons. */
  'anyone.keepsLooking':
    'Hindsight keeps looking for {minutes, plural, one {# minute} other {# minutes}}, even while you play, and tells you if someone comes.',
  /** The notice, which is short, when someone has come. */
  'anyone.paired': '{team} is ready to play.',
  /** The link beside it, to the match. */
  'anyone.go': 'Play them',
  /** The notice, when the wait has ended by itself. */
  'anyone.timeUp': 'Nobody came in {minutes, plural, one {# minute} other {# minutes}}, so the wait is over.',

  /** The first sentence of a match’s rules. `touching` is whether ships may lie side by side. */
  'matchRules.board':
    '{touching, select, yes {{width}×{height} with {ships, plural, one {# ship} other {# ships}}, which may touch.} other {{width}×{height} with {ships, plural, one {# ship} other {# ships}}, which may not touch.}}',
  /** In a match’s rules: how many shots a turn has. */
  'matchRules.firing.salvo': 'Salvo: a shot for each ship afloat.',
  /** In a match’s rules: how many shots a turn has. */
  'matchRules.firing.shootAgain': 'A hit earns another shot.',
  /** In a match’s rules: how many shots a turn has. */
  'matchRules.firing.single': 'One shot a turn.',
  /** In a match’s rules: what a shot tells of the ship that it hit. */
  'matchRules.announce.outline': 'A sunk ship is named and shown.',
  /** In a match’s rules: what a shot tells of the ship that it hit. */
  'matchRules.announce.name': 'A sunk ship is only named.',
  /** In a match’s rules: what a shot tells of the ship that it hit. */
  'matchRules.announce.hits': 'Every hit names its ship.',
  /** In the rules of a match with a clock. */
  'matchRules.limit.30': 'You have <b>30 seconds</b> to place your fleet, and the same for each move.',
  /** In the rules of a match with a clock. */
  'matchRules.limit.120': 'You have <b>2 minutes</b> to place your fleet, and the same for each move.',
  /** In the rules of a match with a clock. */
  'matchRules.limit.86400': 'You have <b>1 day</b> to place your fleet, and the same for each move.',
  /** Follows that sentence. */
  'matchRules.clock': 'The clock starts when the other player joins, and whoever runs out of time loses.',
  /** In its place, for a tournament’s duel. */
  'matchRules.clockInRoom': 'The clock starts with the round, and whoever runs out of time loses.',
  /** The name, for screen readers, of the list of ships in a set of rules. */
  'matchRules.ships': 'Ships',

  /** The tab’s title for an invitation, and its name in a list of matches. */
  'join.title': 'Invitation',
  /** The heading of an invitation. */
  'join.heading': '{team} invites you to Battleship',
  /** The label of the field for the guest’s name. */
  'join.teamName': 'Your team name',
  /** The button that takes the seat. */
  'join.accept': 'Join the match',
  /** Under that button. */
  'join.noAccount': 'You need no account.',
  /** The title over the reason why. */
  'join.failed': 'This invitation cannot be used',
  /** A link under that reason. */
  'join.makeOwn': 'Make your own match',
  /** A button, after the server did not answer. */
  'match.tryAgain': 'Try again',

  /** The heading over an invitation’s link. */
  'lobby.sendLink': 'Send this link to your friend',
  /** Under the link. */
  'lobby.aboutLink': 'It works for one person, for seven days. They must open it in their own browser.',
  /** The name of the QR code, for screen readers. */
  'lobby.qrCode': 'The link as a QR code',
  /** Beside the QR code. */
  'lobby.aboutQrCode': 'If your friend is with you, they can point their camera at this square.',
  /** Under the short code. “Play a friend” is `newMatch.title`. */
  'lobby.readCode':
    'Or read out this code. Your friend types it under Play a friend, before {time, time, short}.',
  /** The same, where no other device can reach the server. */
  'lobby.typeCode':
    'Or, in another browser on this computer, type this code under Play a friend, before {time, time, short}.',
  /** A button, once the short code has expired. */
  'lobby.newCode': 'Get a new code to read out',
  /** The tab’s title while a player waits for a friend. */
  'lobby.title': 'Waiting',
  /** The heading until somebody joins. */
  'lobby.waitingForFriend': 'Waiting for your friend',
  /** The heading until the other player has placed a fleet. */
  'lobby.waitingFor': 'Waiting for {team}',
  /** Under the heading, before the player has placed a fleet. */
  'lobby.placeMeanwhile': 'You can place your fleet meanwhile.',
  /** Under the heading, afterwards. */
  'lobby.placed': 'Your fleet is placed. The battle starts when theirs is.',
  /** Under the heading, when whoever offered a rematch has left. */
  'lobby.accepted': 'You accepted the rematch. It starts when they come back.',
  /** Under the heading, until a rematch is taken up. */
  'lobby.offered': 'You asked for a rematch. They will see it on their home page too.',
  /** Follows any of those. */
  'lobby.youFirst': 'You fire first.',
  /** The same, when the other player starts. */
  'lobby.theyFirst': 'They fire first.',
  /** A button, to place a fleet while waiting. */
  'lobby.place': 'Place your fleet',
  /** The heading over the match’s rules. */
  'lobby.rules': 'The rules',

  /** A button that withdraws an invitation, or an offer of a rematch. */
  'leave.callOff': 'Call it off',
  /** The title of the dialog that it opens. */
  'leave.callOff.question': 'Call it off?',
  /** The answer yes. */
  'leave.callOff.yes': 'Yes, call it off',
  /** A button that gives up a match before its first shot. */
  'leave.resign': 'Give up',
  /** The title of the dialog that it opens. */
  'leave.resign.question': 'Give up?',
  /** The answer yes. */
  'leave.resign.yes': 'Yes, give up',
  /** In that dialog, for an invitation. */
  'leave.invitation': 'The link will stop working.',
  /** In that dialog, for a rematch. */
  'leave.offer': 'Nobody will win or lose.',
  /** In that dialog, for resigning. */
  'leave.match': '{team} will win the match.',
  /** A button that offers or accepts another match with the same player. */
  'rematch.button': 'Rematch',
  /** The title of a rematch that ended before it began. */
  'rematch.off': 'No rematch',
  /** Under that title. `declined` is for whoever was offered it. */
  'rematch.youEnded': '{how, select, declined {You turned it down.} other {You called it off.}}',
  /** The same, of the other player. */
  'rematch.teamEnded': '{how, select, declined {{team} turned it down.} other {{team} called it off.}}',
  /** Follows that sentence. */
  'rematch.noScore': 'Nobody wins or loses.',
  /** On the same page, when another rematch has been offered since. */
  'rematch.newOffer': 'A new one is on offer.',

  /** The title over the reason why. */
  'match.failed': 'This match cannot be opened',
  /** One such reason. */
  'match.gone': 'This match was not found. If nobody joins a match, it is deleted after seven days.',
  /** The heading of the list of matches with friends, and a link to it. */
  'matchList.title': 'Your matches',
  /** On an invitation and while waiting, when a program plays the other side. */
  'match.enemyIsBot': 'The other player is a bot: a computer program.',
  /** The name, for screen readers, of a notice at the foot of a match. */
  'match.notice': 'From the server',
  /** That notice, while the connection is lost. */
  'match.reconnecting': 'Reconnecting…',
  /** That notice, when the other player has stopped playing. */
  'match.idle': 'No move for seven days.',
  /** The button beside it. */
  'match.claim': 'Take the win',
  /** That notice, once the win has been claimed. */
  'match.claimed': 'Won because nobody moved for seven days.',
  /** That notice, when the browser would not store the player’s seat. */
  'match.unsaved': 'Match not saved. Do not close or reload this page.',

  /** The name, for screen readers, of the line under the header in a match. */
  'matchBar.name': 'The match',
  /** In that line, which is short: a label before the other player’s name, when a program plays for them. */
  'matchBar.bot': 'Bot',
  /** In that line, which is short: the other player has offered a rematch. */
  'matchBar.wantsRematch': '{team} <b>wants a rematch</b>',
  /** In that line, which is short: the player has offered a rematch. */
  'matchBar.offerSent': '<b>Offer sent</b> <span>to</span> {team}',
  /** In that line, which is short: whoever offered the rematch has left. */
  'matchBar.accepted': '<b>Accepted.</b> <span>Waiting for</span> {team}',
  /** In that line, which is short: the other player has the match open. */
  'matchBar.here': '{team} <span>is here</span>',
  /** In that line, which is short: they do not. */
  'matchBar.away': '{team} <span>is away</span>',
  /** In that line, which is short: the player’s own reaction. */
  'matchBar.youSaid': '<speaker>You:</speaker> <b>{reaction}</b>',
  /** In that line, which is short: the other player’s reaction. */
  'matchBar.teamSaid': '<speaker>{team}:</speaker> <b>{reaction}</b>',
  /** In that line, which is short: the label of the score in a run of rematches. */
  'matchBar.series': 'Series',
  /** That score. The player’s wins come first. */
  'matchBar.score': '{own, number}–{theirs, number}',
  /** The tooltip of that score. */
  'matchBar.aboutScore': 'You have won {own, number}. They have won {theirs, number}.',
  /** In that line, which is short: the label of the player’s clock. */
  'matchBar.yourTime': 'Your time',
  /** In that line, which is short: the label of the other player’s clock. */
  'matchBar.theirTime': 'Their time',
  /** That clock, with an hour or more left. */
  'matchBar.hours': '{hours, number} h',
  /** That clock, with less: 1:05. */
  'matchBar.minutes': '{minutes, number}:{seconds, number, ::00}',
  /** In that line, which is short: a button that accepts a rematch. */
  'matchBar.accept': 'Accept',
  /** Its name for screen readers, which must contain the label. */
  'matchBar.acceptName': 'Accept the rematch',
  /** In that line, which is short: a button that sends a few set words, and the title of its dialog. */
  'matchBar.react': 'React',
  /** A switch in that dialog. */
  'matchBar.mute': 'Mute their reactions',
  /** Friendly words to send to the other player. */
  'reaction.hello': 'Hello!',
  /** Friendly words to send to the other player. */
  'reaction.nice-shot': 'Nice shot!',
  /** Friendly words to send to the other player, after a near miss. */
  'reaction.so-close': 'So close!',
  /** Friendly words to send to the other player, after being hit. */
  'reaction.ouch': 'Ouch!',
  /** Friendly words to send to the other player. */
  'reaction.thinking': 'Let me think…',
  /** Friendly words to send to the other player, at the end. */
  'reaction.good-game': 'Good game!',

  /** The heading, on the home page, of the matches that need the player. */
  'matchList.waiting': 'Waiting for you',
  /** The name of a match in either list. */
  'matchList.against': 'Against {team}',
  /** Under that name: how the match stands. */
  'matchList.news.won': 'You won',
  /** Under that name: how the match stands. */
  'matchList.news.lost': 'You lost',
  /** Under that name: how the match stands. */
  'matchList.news.inviting': 'Nobody has joined yet',
  /** Under that name: how the match stands. */
  'matchList.news.placing': 'Place your fleet',
  /** Under that name: how the match stands. */
  'matchList.news.ownTurn': 'Your turn',
  /** Under that name: how the match stands. */
  'matchList.news.enemyTurn': 'Their turn',
  /** Under that name: what the other player has done. */
  'matchList.news.rematch': 'Offers a rematch',
  /** Under that name: what the other player has not done. */
  'matchList.news.offered': 'Has not said yes to the rematch yet',
  /** Under that name: how the match stands. */
  'matchList.news.accepted': 'The rematch starts when they come back',
  /** Under that name: how the match stands. */
  'matchList.news.declined': 'The rematch is off',
  /** Under that name: how the match stands. */
  'matchList.news.unanswered': 'The server did not answer',
  /** A link to a match in the list. */
  'matchList.open': 'Open',
  /** The name of the button that turns down a rematch. */
  'matchList.decline': 'No, thanks',
  /** The player accepted a rematch that was no longer on offer. */
  'matchList.withdrawn': 'They took back their offer of a rematch.',

  /** A button that shares the fleet being placed, for a friend to hunt. */
  'challenge.button': 'Challenge a friend',
  /** The title of its dialog, and a way to share a finished game. */
  'challenge.playFleet': 'Play this fleet',
  /** Over the link to a fleet. */
  'challenge.about': 'A friend tries to find these ships, and can send you their score.',
  /** The same, with a score to beat. */
  'challenge.aboutWithScore':
    "A friend tries to find these ships, and to beat {team}''s {shots, plural, one {# shot} other {# shots}}.",
  /** The label of the choice between a game’s two fleets. */
  'challenge.whoseFleet': 'Whose fleet',
  /** In place of the link. */
  'challenge.unknownFleet': 'This device does not know where that fleet lay.',
  /** The name, for screen readers, of the choice between a replay and a fleet. */
  'challenge.whatToShare': 'What to share',
  /** In that choice: a link that shows the whole game. */
  'challenge.replay': 'Replay',
  /** Over that choice, after playing a friend’s fleet. */
  'challenge.sendBack': 'Send the replay back: it shows both scores.',
  /** The result of hunting a friend’s fleet. Here and below, `who` is `you` for one’s own game, or `sameName` if both teams have one name. */
  'challenge.sank':
    '{who, select, you {You sank the fleet from {friend} in {shots, plural, one {# shot} other {# shots}}.} sameName {The player sank the fleet from the challenger in {shots, plural, one {# shot} other {# shots}}.} other {{player} sank the fleet from {friend} in {shots, plural, one {# shot} other {# shots}}.}}',
  /** The player took fewer shots than the friend. */
  'challenge.won':
    '{who, select, you {You beat {friend} by {margin, plural, one {# shot} other {# shots}}: {fewer, number} to {more, number}.} sameName {The player beat the challenger by {margin, plural, one {# shot} other {# shots}}: {fewer, number} to {more, number}.} other {{player} beat {friend} by {margin, plural, one {# shot} other {# shots}}: {fewer, number} to {more, number}.}}',
  /** The friend took fewer. */
  'challenge.lost':
    '{who, select, you {{friend} beat you by {margin, plural, one {# shot} other {# shots}}: {fewer, number} to {more, number}.} sameName {The challenger beat the player by {margin, plural, one {# shot} other {# shots}}: {fewer, number} to {more, number}.} other {{friend} beat {player} by {margin, plural, one {# shot} other {# shots}}: {fewer, number} to {more, number}.}}',
  /** Both took the same number. */
  'challenge.tie': 'A tie, at {shots, plural, one {# shot} other {# shots}} each.',
  /** The player did not finish. */
  'challenge.gaveUp':
    '{who, select, you {You gave up after {shots, plural, one {# shot} other {# shots}}.} sameName {The player gave up after {shots, plural, one {# shot} other {# shots}}.} other {{player} gave up after {shots, plural, one {# shot} other {# shots}}.}}',
  /** Follows that, with the friend’s number of shots. */
  'challenge.friendTook':
    '{who, select, sameName {The challenger took {shots, number}.} other {{friend} took {shots, number}.}}',
  /** Follows a result that does not count. */
  'challenge.practice': 'This was practice, on a fleet seen before.',
  /** Follows a result that had help. */
  'challenge.hinted': 'Hints were used.',
} as const;
