/** Signing in and out, and a profile’s devices and games. */
export const account = {
  /** The title of the screen for signing in, and for a profile. */
  'profile.title': 'Profile',
  /** Under that title. */
  'profile.signedInAs': 'Signed in as {email}',
  /** Under that, when the browser's storage is full or blocked. */
  'profile.notRemembered':
    'This browser could not save your sign-in, so it will not remember you. If you close or reload this page, you must sign in again.',

  /** The heading of the form. */
  'signIn.title': 'Sign in or make a profile',
  /** Under that heading. */
  'signIn.purpose': 'With a profile, you can see your games on your other devices.',
  /** A field of the form. */
  'signIn.email': 'Email address',
  /** Under that field, when what was typed is no address. */
  'signIn.badEmail': 'An address looks like name@example.org.',
  /** A field that appears when the address already has a profile. */
  'signIn.code': 'Device code or recovery code',
  /** Above that field. */
  'signIn.codeNeeded': 'This address already has a profile. Type a code to open it.',
  /** Under the field for a code, when it is empty. */
  'signIn.notACode.nothing': 'Type a code first.',
  /** Under the field for a code, when it holds an invitation. */
  'signIn.notACode.invitation': 'That is an invitation to a match. To use it, paste it under Play a friend.',
  /** Under the field for a code, when it holds a room’s link. */
  'signIn.notACode.room': 'That is a link to a room. To use it, paste it under Play a friend.',
  /** Under the field for a code, when it holds some other link. */
  'signIn.notACode.otherLink': 'That is a link. A code looks like 7KQ2-M9XD.',
  /** Under the field for a code, when it holds too much. */
  'signIn.notACode.tooLong': 'That is too long. A code looks like 7KQ2-M9XD.',
  /** A switch in the form. */
  'signIn.addGames':
    '{count, plural, one {Add # game from this browser to the profile} other {Add # games from this browser to the profile}}',
  /** A note in the form. */
  'signIn.othersGames':
    '{count, plural, one {# game in this browser belongs to a profile that was signed in before. Signing in with another address will not move it.} other {# games in this browser belong to a profile that was signed in before. Signing in with another address will not move them.}}',
  /** The form’s button. */
  'signIn.submit': 'Sign in',
  /** Under the form. */
  'signIn.noPassword': 'There is no password, and no mail is ever sent.',
  /** Follows that note, on a server that asks for no code. */
  'signIn.mode.open':
    'Here, your address is all it takes. Anyone who types it can see and change your games.',
  /** Follows that note, on a server that asks for a code. */
  'signIn.mode.device':
    'A new address makes a profile. To open that profile on another device, you need a code.',
  /** Above a list, when a code is needed. */
  'signIn.ways': 'There are three ways to get a code:',
  /** The first way. The bold words are a screen and its button. */
  'signIn.wayByDevice': 'On a device that is signed in, open <b>Profile</b> and press <b>Add a device</b>.',
  /** The second way. */
  'signIn.wayByRecovery': 'Use the recovery code that you were shown when you made the profile.',
  /** The third way. `command` is typed in a terminal. */
  'signIn.wayByOwner':
    'Ask whoever runs this server for a new one. They make it with {command} and your address.',
  /** Under the three ways. `setting` is typed in a terminal. */
  'signIn.ownServer':
    'Is this your own server, and can nobody else reach it? Start it with {setting}, and it will ask for no code.',

  /** The heading of the card that shows a new recovery code. */
  'recovery.title': 'Keep your recovery code',
  /** Under that heading. */
  'recovery.purpose':
    'It lets you back in when no device is signed in. It is shown only this once, so put it somewhere safe.',
  /** The field that holds the code. */
  'recovery.code': 'Recovery code',
  /** A button that puts the card away. */
  'recovery.kept': 'I have kept it',
  /** A heading, for a player who left while the code was on show. */
  'recovery.unkept': 'Did you keep your recovery code?',
  /** Under that heading. */
  'recovery.unkeptNote':
    'You need it to get back in when no device is signed in, and it cannot be shown again. You can make a new one, and the old one then stops working.',
  /** A button on that card. */
  'recovery.makeNew': 'Make a new code',
  /** A button under the list of devices. */
  'recovery.replace': 'Replace the recovery code',
  /** The title of the dialog that it opens. */
  'recovery.replaceQuestion': 'Replace the recovery code?',
  /** In that dialog. */
  'recovery.replaceNote':
    'The code that you have kept will stop working, and the new one is shown only once.',
  /** The button that agrees. */
  'recovery.replaceAnswer': 'Replace it',

  /** The heading of the list of signed-in devices. */
  'devices.title': 'Devices',
  /** A device’s name: "Firefox on Android". */
  'devices.browserOnSystem': '{browser} on {system}',
  /** The name of a device whose browser is unknown. */
  'devices.programOnSystem': 'A program on {system}',
  /** The name of a device of which nothing is known. */
  'devices.program': 'A program',
  /** In the list: the device that the player is using. */
  'devices.thisOne': '{device} (this one)',
  /** Under a device’s name. `moment` is a day and a time. */
  'devices.signedIn': 'Signed in {moment}',
  /** A button beside another device. */
  'devices.remove': 'Remove',
  /** For screen readers: that button. */
  'devices.removeNamed': 'Remove {device}',
  /** The title of the dialog that it opens. */
  'devices.removeQuestion': 'Remove this device?',
  /** In that dialog. */
  'devices.removeNote':
    '{device} will be signed out. It keeps the games that it has, but no longer shares games with your profile.',
  /** The button that agrees. */
  'devices.removeAnswer': 'Sign it out',
  /** After a device is removed. */
  'devices.signedOut': '{device} is signed out.',
  /** Under the list, on a server that asks for no code. */
  'devices.noCode': 'On this server, another device signs in with your address alone.',
  /** A button that makes a code for another device. */
  'devices.add': 'Add a device',
  /** Under that code. */
  'devices.codeNote':
    'On the other device, sign in with your address and then this code. It works once, within ten minutes.',
  /** In place of that code, after ten minutes. */
  'devices.codeExpired': 'That code is too old now. Press Add a device for another.',
  /** In place of that code, once it is used. */
  'devices.joined': '{device} has joined your profile.',

  /** The heading of the card about the profile’s games. */
  'sync.title': 'Your games',
  /** While games go to and from the server. */
  'sync.working': 'Bringing your games up to date…',
  /** For screen readers: the bar that shows how far that has got. */
  'sync.progressBar': 'Bringing your games up to date',
  /** Beside that bar. */
  'sync.progress':
    '{total, plural, one {{done, number} of # game done} other {{done, number} of # games done}}',
  /** When the server cannot be reached. `problem` is a whole sentence. */
  'sync.waiting': '{problem} Play on: your games will catch up by themselves.',
  /** When this browser and the profile have the same games. */
  'sync.done': 'Up to date.',
  /** When syncing has ended. */
  'sync.held': '{count, plural, one {Your profile holds # game.} other {Your profile holds # games.}}',
  /** When one game could not be synced. `problem` is a whole sentence. */
  'sync.leftOut': 'A game was left out. {problem}',
  /** A note on the card. */
  'sync.unowned':
    '{count, plural, one {This browser also has # game that is not in any profile.} other {This browser also has # games that are not in any profile.}}',
  /** A note on the card, in a browser that several people use. */
  'sync.others':
    '{count, plural, one {This browser also has # game from another profile, which yours will not get.} other {This browser also has # games from another profile, which yours will not get.}}',
  /** A link to the list of games. */
  'sync.seeGames': 'See your games',
  /** A button, for the games that are in no profile. */
  'sync.addUnowned': '{count, plural, one {Add # game to my profile} other {Add # games to my profile}}',

  /** The heading of a list of unfinished games that only the server holds. */
  'serverGames.title': 'In play on the server',
  /** Under the name of such a game. */
  'serverGames.moves': '{count, plural, one {# move} other {# moves}}',
  /** A link that opens such a game. */
  'serverGames.continue': 'Continue',
  /** For screen readers: the button that deletes such a game. */
  'serverGames.delete': 'Delete {name}',
  /** The title of the dialog that it opens. */
  'serverGames.deleteQuestion': 'Delete this game?',
  /** In that dialog. `name` is the game’s. */
  'serverGames.deleteNote': '{name} is only on the server, so this cannot be undone.',

  /** A heading, when the server has ended this device’s session. */
  'signedOut.title': 'This device was signed out',
  /** Under that heading. */
  'signedOut.note':
    'Its games are safe here, but are no longer copied to {email}. Sign in again and they will catch up.',
  /** A link on that card. */
  'signedOut.signIn': 'Sign in again',
  /** A button that puts that card away. */
  'signedOut.stay': 'Stay signed out',

  /** The heading of the card for signing out, exporting and deleting. */
  'profile.data': 'Your data',
  /** Under that heading. */
  'profile.dataNote':
    'The server holds your address, your devices and your games. When you sign out, you choose whether your games stay in this browser.',
  /** A button on that card. */
  'profile.signOut': 'Sign out',
  /** A button that saves all that the server holds as a file. */
  'profile.export': 'Export everything',
  /** A button on that card. */
  'profile.delete': 'Delete the profile',
  /** The title of the dialog that it opens. */
  'profile.deleteQuestion': 'Delete the profile?',
  /** In that dialog. */
  'profile.deleteNote':
    'The server will forget {email} and all of its games. This cannot be undone. The games in this browser stay.',
  /** A switch in that dialog. "Them" is the games in this browser. */
  'profile.freeGames': 'Let another profile take them',
  /** The button that agrees. */
  'profile.deleteAnswer': 'Delete for good',

  /** The title of the dialog for signing out. */
  'signOut.question': 'Sign out?',
  /** In that dialog, on the profile’s only device. */
  'signOut.lastDevice':
    'No other device is signed in, so you will need your recovery code to get back in. If you have lost it, cancel and replace it first.',
  /** The same, when the server cannot be asked. */
  'signOut.maybeLastDevice':
    'If no other device is signed in, you will need your recovery code to get back in.',
  /** In that dialog, when the profile has games here. */
  'signOut.sharedBrowser':
    'Do other people use this browser? Then remove your games from it. Signing in brings them back.',
  /** In that dialog, for games that have not reached the server. */
  'signOut.unsent':
    '{count, plural, one {# game will stay here either way, because it is not fully saved in your profile yet.} other {# games will stay here either way, because they are not fully saved in your profile yet.}}',
  /** In that dialog, for unfinished online matches. */
  'signOut.matches':
    '{count, plural, one {You have # match under way.} other {You have # matches under way.}} To play on, you will need to sign in again in this browser. If a match has a clock, it keeps running.',
  /** A button that also takes the profile’s games out of this browser. */
  'signOut.removeGames':
    '{count, plural, one {Sign out and remove # game} other {Sign out and remove # games}}',
  /** A button that leaves them here. */
  'signOut.keepGames': 'Sign out and keep my games',
  /** The button when there are no games, after the warning about the recovery code. */
  'signOut.anyway': 'Sign out anyway',
  /** The button when there are no games and no warning. */
  'signOut.now': 'Sign out now',
} as const;
