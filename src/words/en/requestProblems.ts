/** Why the server refuses a request, or storage or the network fails. */
export const requestProblems = {
  /** A request lacks a field. `field` is its name for programs, and is not translated. */
  'problem.bad-request.missingField':
    '{field, select, body {The body is missing.} other {{field} is missing.}}',
  /** A request lacks a field. `cause` is a sentence that says what the field may be. */
  'problem.bad-request.missingChoice':
    '{field, select, body {The body is missing. {cause}} other {{field} is missing. {cause}}}',
  /** A field of a request is wrong. `cause` is a sentence that says how. */
  'problem.bad-request.invalidField':
    '{field, select, body {The body is not valid. {cause}} other {{field} is not valid. {cause}}}',
  /** Why the id of a game or a match is not valid. */
  'problem.bad-request.id': 'It is not an id.',
  /** Why the field `kind` is not valid. The two values are not translated. */
  'problem.bad-request.kind': 'The kind is battleship or minesweeper.',
  /** Why a request for the next page of a list is not valid. `next` is a field. */
  'problem.bad-request.cursor': 'Use the `next` of the page before.',
  /** Why the secret of a seat is not valid. */
  'problem.bad-request.secret': 'A secret is 32 to 100 random letters, digits and dashes.',
  /** Under the field for an email address, when signing in. */
  'problem.bad-request.email': 'An address looks like name@example.org.',
  /** Why the field `rules` is not valid. Both values are lists of names for programs. */
  'problem.bad-request.rules': 'Rules are {presets}, or an object with any of {rules}.',
  /** Why the field `rename` is not valid. `choices` lists names for programs. */
  'problem.bad-request.rename': 'Use any of {choices}, with commas between.',
  /** A program put rules outside the field `rules`. `names` lists them. */
  'problem.bad-request.misplacedRules':
    '{count, plural, one {{names} belongs under rules.} other {{names} belong under rules.}}',
  /** A program sent keys that the route does not know. `names` and `choices` list names for programs. */
  'problem.bad-request.unknownKeys':
    '{count, plural, one {Unknown key: {names}.} other {Unknown keys: {names}.}} {field, select, body {The body may have {choices}.} query {The query may have {choices}.} other {{field} may have {choices}.}}',
  /** The same, where the route knows no keys at all. */
  'problem.bad-request.noKeys':
    '{count, plural, one {Unknown key: {names}.} other {Unknown keys: {names}.}} {field, select, query {This route takes no query.} other {This route takes no body.}}',
  /** Any other fault in the shape of a request. `detail` is English, for programmers. */
  'problem.bad-request.malformed': '{detail}.',
  /** A program sent a body that cannot be read. */
  'problem.bad-request.notJson': 'The body is not valid JSON.',
  /** A program uploaded a game to the address of another. */
  'problem.bad-request.otherId': 'The record’s id is not the id in the address.',
  /** A program sent a body of another type. */
  'problem.not-json-body': 'Send the body as JSON, with Content-Type: application/json.',
  /** A request is too long. */
  'problem.too-large': "The body is over this route's {bytes, number, ::group-off} bytes.",
  /** Requests came too fast. `s` is seconds. */
  'problem.too-many-requests':
    '{max, plural, one {The limit here is # request a minute.} other {The limit here is # requests a minute.}} Try again in {seconds, number} s.',
  /** One player follows a match in too many tabs. */
  'problem.too-many-streams.seat':
    'You can have this game open in at most {max, number} places. Close a tab.',
  /** Too many matches are being followed on this server. */
  'problem.too-many-streams.server':
    'The server is full: it has room for {max, number} at once. Try again later.',
  /** A profile is full. */
  'problem.too-many-games':
    '{max, plural, one {A profile holds at most # game.} other {A profile holds at most # games.}} Delete some first.',
  /** A player has sent too many reactions, such as "Nice shot". */
  'problem.too-many-reactions': 'A team may send {max, number} reactions in a match.',
  /** A player has changed their team’s name too often. */
  'problem.too-many-renames': 'A team may be renamed {max, number} times in a match.',
  /** A player asked for a new name, in a match that Play anyone found. */
  'problem.strangers': 'You cannot change your team’s name while you play a stranger.',
  /** The server has no game or match with this id. */
  'problem.not-found.game': 'There is no such game.',
  /** The device to sign out has gone already. */
  'problem.not-found.device': 'This profile has no such device.',
  /** The link to a match leads nowhere. */
  'problem.not-found.invitation':
    'There is no such invitation. It may have expired, or its link may be cut off.',
  /** The short code for a match, as typed, leads nowhere. */
  'problem.not-found.shortCode':
    'No invitation has this code. Check it with your friend: a code lasts an hour.',
  /** A game or a profile went while the request was under way. */
  'problem.not-found.justDeleted': 'This was deleted a moment ago.',
  /** A program asked for an unknown address. `method` is such as GET. */
  'problem.not-found.route': 'There is nothing to {method} here. /api/docs lists the routes.',
  /** A program asked for something of a profile. */
  'problem.not-signed-in.token': 'Sign in first: the token is missing, wrong or signed out.',
  /** The page needs a profile for this. */
  'problem.not-signed-in.here': 'This device is not signed in.',
  /** Signing in to a known address. The command and the setting are not translated. */
  'problem.code-needed':
    'This address already has a profile, so it needs a code: one from a device that is signed in, or the recovery code. Whoever runs the server can make a new recovery code with "hindsight reset-profile EMAIL", or let an address alone sign in with SIGN_IN=open.',
  /** Under the field for a code, when signing in. */
  'problem.wrong-code': 'That code is wrong, used or expired, or belongs to another address.',
  /** A program tried to sign out the only device of a profile. */
  'problem.last-device':
    'This is the last device: to sign in again you will need the recovery code. Add ?confirm=true to go on.',
  /** An upload of a game that the profile has deleted. */
  'problem.game-deleted': 'This game was deleted.',
  /** A program sent a move for a game that was uploaded. */
  'problem.played-on-device': 'This game is played on a device. Upload its record to add moves.',
  /** An upload over a game whose ships or mines the server chose. */
  'problem.played-on-server.drawn': 'The server drew the game with this id. Send it moves instead.',
  /** An upload of a game that is still being played through a server. */
  'problem.played-on-server.unfinished':
    'A match, or a game that a server drew, can be uploaded only once it is over.',
  /** Why one game could not be sent to the profile. */
  'problem.played-on-server.otherGame': 'The profile has another game with its id.',
  /** A move came late, or twice. */
  'problem.stale-move.moveCount':
    'The move count is {actual, number, ::group-off}, not {expected, number, ::group-off}. Fetch the game to catch up.',
  /** A game has changed since it was read. Its revision counts the changes. */
  'problem.stale-move.revision':
    'The revision is {actual, number, ::group-off}, not {expected, number, ::group-off}. Fetch the game to catch up.',
  /** A program sent a move of the other game. The actions are not translated. */
  'problem.wrong-action.battleship': "Battleship's actions are fire and resign, not {action}.",
  /** A program sent a move of the other game. `choices` lists the actions. */
  'problem.wrong-action.minesweeper': "Minesweeper's actions are {choices}, not {action}.",
  /** A program sent a Minesweeper move with no cell, or several. */
  'problem.wrong-cell-count': 'A move takes 1 cell, not {count, number}.',
  /** A request about a match came from neither of its players. */
  'problem.no-seat.secret': 'This needs the secret of a seat in this match.',
  /** A match was opened in a browser that does not play in it. */
  'problem.no-seat.here':
    'This browser does not know you as a player in this match. Open it in the browser where you made or joined it, signed in as you were then. Or ask for the invitation link.',
  /** The host tried to join their own match. */
  'problem.seat-taken.own': 'You are already in this match.',
  /** Joining a match that has two players. */
  'problem.seat-taken.used': 'Someone has already used this invitation.',
  /** Joining a match that its host has left. */
  'problem.seat-taken.calledOff': 'This match was called off.',
  /** Asking for a short code when nobody can join any more. */
  'problem.seat-taken.full': 'This match already has two players.',
  /** Why the field `kind` of a new room is not valid. The two values are not translated. */
  'problem.bad-request.roomKind': 'The kind is race or tournament.',
  /** A program asked for a race of both games. The two fields are not translated. */
  'problem.bad-request.twoGames': 'A race has rules or a minefield, not both.',
  /** A number of rounds was given for a knockout. */
  'problem.bad-request.knockoutRounds':
    'A knockout goes on until one team is left, so its rounds cannot be set.',
  /** The link to a room leads nowhere. */
  'problem.not-found.room': 'There is no such room. It may have expired, or its link may be cut off.',
  /** The link or the code for joining a room is wrong. */
  'problem.not-found.roomInvitation': 'This is not the room’s invitation. Its link may be cut off.',
  /** The host tried to rename or remove a team that has gone. */
  'problem.not-found.player': 'This room has no such team.',
  /** A round was asked for that has not been played. */
  'problem.not-found.round': 'This room has no such round.',
  /** A request about a room came from nobody who is in it. */
  'problem.no-seat.room': 'You are not in this room. Ask its host for the link.',
  /** Shown to a player who has left a room, or whom its host has removed. */
  'problem.no-seat.removed': 'You are no longer in this room.',
  /** A watcher, or a host who does not play, tried to make a move. */
  'problem.no-seat.player': 'You are not a player in this room.',
  /** A player asked for a room’s links. */
  'problem.no-seat.links': 'Only the host and the watchers are given the room’s links.',
  /** Joining a room that takes nobody new. */
  'problem.room-closed.locked': 'The host has locked this room.',
  /** Joining a room, or starting a round in it, after its last round. */
  'problem.room-closed.over': 'This room has played its last round.',
  /** Joining a room that has no place left. */
  'problem.room-closed.full': 'This room is full. It holds {max, number} teams.',
  /** A room with no name, or too long a one. */
  'problem.room-limit.name': 'A room’s name has 1 to {max, number} characters.',
  /** The rules for a room have too large a board. */
  'problem.room-limit.side': 'A board in a room has at most {max, number} cells along each side.',
  /** A room has been joined and changed too often. */
  'problem.room-limit.changes': 'A room can be joined or changed {max, number} times. Make a new one.',
  /** The host asked for fewer rounds than have begun. */
  'problem.room-limit.rounds':
    '{played, plural, one {# round has} other {# rounds have}} begun already, so there cannot be fewer.',
  /** The host started a round too soon. */
  'problem.too-few-players': '{least, plural, one {A round needs # team.} other {A round needs # teams.}}',
  /** A player or a watcher tried what only the maker of a room may do. */
  'problem.host-only': 'Only the room’s host can do this.',
  /** Starting a round, or asking for its results, while it is being played. */
  'problem.round-running': 'This round is not over yet.',
  /** Asking for a rematch, or a new name, in a duel of a tournament. */
  'problem.room-duel': 'In a tournament, the room chooses the duels and keeps the names.',
  /** A program asked a tournament for something that only a race has. */
  'problem.not-a-race':
    'This room is a tournament. Its duels are played as matches, and end by their own clocks.',
  /** A move from a player who joined after the round began, or before the first. */
  'problem.not-in-round': 'You will play when the next round starts.',
  /** Joining a room, or renaming a team in it. */
  'problem.name-taken': 'Another team in this room has that name.',
  /** Too many people follow one room, or one duel in it. */
  'problem.too-many-streams.watchers': 'At most {max, number} can watch this at once. Try again later.',
  /** A second fleet was sent for one player. */
  'problem.fleet-placed': 'Your fleet is already placed.',
  /** A program asked for the record of a match too soon. */
  'problem.match-not-over': 'A match has a record only once it is over.',
  /** A rematch was asked for too soon. */
  'problem.no-rematch': 'You can ask for a rematch once both players have finished a match.',
  /** Claiming the win when the other player is not the one who is late. */
  'problem.nothing-to-claim': 'The match is not waiting for your opponent.',
  /** Claiming the win too soon. `at` is a date and time, as programs write them. */
  'problem.too-early': 'You can take the win when nobody has moved for seven days, at {at}.',
  /** The database has no room. */
  'problem.database-unavailable.diskFull':
    'The server cannot use its database just now: its disk is full. Try again later.',
  /** The database cannot read or write its file. */
  'problem.database-unavailable.diskFailing':
    'The server cannot use its database just now: its disk is full or failing. Try again later.',
  /** The database’s file is in use. */
  'problem.database-unavailable.locked':
    'The server cannot use its database just now: another program has locked it. Try again later.',
  /** The database takes no changes. */
  'problem.database-unavailable.readOnly':
    'The server cannot use its database just now: it is read-only. Try again later.',
  /** The database is too busy. */
  'problem.database-unavailable.overloaded':
    'The server cannot use its database just now: it is short of memory or connections. Try again later.',
  /** The database cannot be reached. */
  'problem.database-unavailable.silent':
    'The server cannot use its database just now: it does not answer. Try again later.',
  /** A bug in the server. `requestId` marks the lines about it in the log. */
  'problem.server-error': 'The server made a mistake. Its log has the cause, under {requestId}.',
  /** The server is shutting down or restarting. */
  'problem.server-stopping': 'The server is stopping. Try again shortly.',
  /** A request got no answer. */
  'problem.unreachable': 'The server cannot be reached. Check the connection.',
  /** After the name of a file that the browser could not read. */
  'problem.unreadable-file': 'It could not be read. It may be a folder, or have been moved.',
  /** The address names a game that is not in Games. */
  'problem.no-such-game': 'This game is not saved in this browser. It may have been deleted.',
  /** Why games cannot be saved or read. */
  'problem.storage-blocked': 'This browser does not let Hindsight save anything.',
  /** Why games cannot be saved. */
  'problem.storage-full': 'This browser has no room left to save.',
  /** Why games cannot be saved or read. Update is a button. */
  'problem.storage-newer': 'Your games were saved by a newer version of Hindsight. Press Update to get it.',
  /** After the name of a minefield’s file that was imported into Games. */
  'problem.not-a-record.boardFile':
    'This is a board, and holds no game. Open it by itself from the Minesweeper menu.',
  /** After the name of a file of an unknown kind that was imported into Games. */
  'problem.not-a-record.foreignFile':
    'This is not a whole Hindsight game, nor a replay (.avf, .rmv, .evf or .rawvf).',

  /** Above an invitation's link that only this computer can open. The settings are not translated. */
  'invitation.thisComputerOnly':
    'This server listens only on its own computer, so the link will not work on another device. To let a friend on your network in, restart it with HOST=0.0.0.0. Behind a proxy, set PUBLIC_URL.',
} as const;
