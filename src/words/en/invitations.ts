/** Before a live match: finding someone to play, the rules, joining and waiting. */
export const invitations = {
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
  /** Under the button that makes it. */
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
} as const;
