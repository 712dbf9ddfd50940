/** The frame around every screen: menus, the timeline and sharing. */
export const shell = {
  /** The name of the app: in the header, on the browser's tab and on pictures. */
  'page.appName': 'Hindsight',
  /** The browser's tab. `title` names the screen. */
  'page.tabTitle': '{title} · Hindsight',
  /** The header's switch for sounds. */
  'page.sound': 'Sound',
  /** A button in that switch's place, during the player's first game. */
  'page.soundOffer': 'Turn on sound',
  /** Shown while a screen is on its way. */
  'page.loading': 'Loading…',
  /** A button on a screen that could not be opened. It leads to the home page. */
  'page.backToMenu': 'Back to the menu',
  /** The button that opens the menu, and the menu's title. */
  'menu.title': 'Options',
  /** The button that opens the list of keyboard shortcuts, and the list's title. */
  'keys.title': 'Keys',
  /** Shown in place of the inspector when its code did not arrive. */
  'page.partNotFetched': 'This part of the page did not load. Check the connection, then reload.',

  /** The title of a screen for profiles or matches, on a site that has no server. */
  'page.noServerTitle': 'This needs a server',
  /** Under that title. "hindsight" is the command's name, and stays as it is. */
  'page.noServer':
    'This copy of Hindsight has no server, so you cannot sign in or play a friend online. Everything else works. To get a server, run the hindsight command.',
  /** The title for an address that leads nowhere. */
  'page.unknownTitle': 'Nothing here',
  /** Under that title. */
  'page.unknown': 'This address is not a page of Hindsight. It may have been cut short.',

  /** The title of the screen that is shown after a fault. */
  'crash.title': 'Something went wrong',
  /** Under that title, when a screen's code did not arrive. */
  'crash.notFetched': 'This screen did not load. Check the connection, then reload.',
  /** Under that title, after a bug. `fault` is the browser's own text. */
  'crash.fault': 'Your saved games are safe. Reload to carry on. What went wrong: {fault}',
  /** A button that loads the page again. */
  'crash.reload': 'Reload',
  /** A button that saves the open game as a file. */
  'crash.export': 'Export the game',

  /** The title of a game's screen when it holds no game. */
  'opening.noGameTitle': 'No game',
  /** Under that title. */
  'opening.noGame': 'No game is open.',
  /** The title for a saved game that is missing or damaged. */
  'opening.badGame': 'This game cannot be opened',
  /** The title for a shared link that cannot be read. */
  'opening.badLink': 'This link cannot be opened',
  /** The title for an address that asks for a game which cannot be played. */
  'opening.notStarted': 'The game could not start',
  /** A button that leads to the list of saved games. */
  'opening.yourGames': 'Your games',
  /** A button that leads to the player's profile, where a missing game may be found. */
  'opening.yourProfile': 'Your profile',

  /** The name, for screen readers, of the notice of a new version. */
  'update.label': 'New version',
  /** That notice. */
  'update.ready': 'A new version of Hindsight is ready.',
  /** The button that starts the new version. */
  'update.start': 'Update',
  /** The button that closes that notice. */
  'update.notNow': 'Not now',
  /** The title of a warning before an update that would lose games. */
  'update.unsavedTitle': 'Keep your games first',
  /** That warning. Update is a button, and Games a screen. */
  'update.unsaved':
    'This browser could not save all your games. Export them to a file, and then press Update again. If one is missing afterwards, import the file under Games. The file shows where the ships and mines are.',
  /** The title of a warning before an update that would lose something which the browser could not save. */
  'update.lossTitle': 'Update anyway?',
  /** In that warning. One or more of these three are shown together. */
  'update.loses.seat':
    'This browser could not save a match that you are playing. If you update now, you cannot finish it.',
  /** In that warning. */
  'update.loses.session':
    'This browser could not save your sign-in. If you update now, you must sign in again.',
  /** In that warning. */
  'update.loses.other':
    'Updating will lose any recent changes that could not be saved, such as settings or practice.',
  /** The button in that warning that starts the new version. */
  'update.anyway': 'Update anyway',
  /** The name, for screen readers, of the notice that a game is not being saved. */
  'saving.label': 'Saving',
  /** That notice. `cause` is a whole sentence. */
  'saving.failed': 'This game is not being saved. {cause}',
  /** That notice, after the use of Redux DevTools, a tool for developers. */
  'saving.paused':
    'This game is not being saved, since DevTools changed its history. Reload for the saved game.',
  /** That notice, when two tabs played one game. Games is a screen. */
  'saving.forked':
    'This game is open in another tab, which moved first. Your move is kept as a separate game in Games.',
  /** That notice, when the second game could not be saved. `cause` is a whole sentence, and Export all a button. */
  'saving.forkRefused':
    'Another tab moved first, and your move could not be saved. {cause} To keep it, open Games and press Export all.',

  /** A link, in the header and the menu, to the home page. */
  'menu.goTo.home': 'Battleship',
  /** A place in the menu: a series of ever harder opponents. */
  'menu.goTo.campaign': 'Campaign',
  /** A link to the screen where mistakes are tried again. */
  'menu.goTo.practice': 'Practice',
  /** A link to the other game. */
  'menu.goTo.minesweeper': 'Minesweeper',
  /** A link to the board that gives the odds of any position. */
  'menu.goTo.analysis': 'Analysis',
  /** A link to the list of saved games. */
  'menu.goTo.games': 'Games',
  /** A link to the screen that invites a friend to a match. */
  'menu.goTo.newMatch': 'Play a friend',
  /** A link to the player's profile. */
  'menu.goTo.profile': 'Profile',
  /** A heading in the menu, over what can be done with the open game. */
  'menu.thisGame': 'This game',
  /** A heading in the menu. */
  'menu.settings': 'Settings',
  /** A switch in the menu. */
  'menu.aimFirst': 'Tap to aim, tap again to fire',
  /** A switch in the menu. */
  'menu.sounds': 'Sounds',
  /** A choice in the menu: how soon the computer fires. */
  'menu.pace': 'How fast the computer fires',
  /** The computer fires at once. */
  'menu.pace.instant': 'At once',
  /** The computer fires after a short pause. */
  'menu.pace.brisk': 'Quickly',
  /** The computer counts down before it fires. */
  'menu.pace.countdown': 'Countdown',
  /** A list in the menu. */
  'menu.language': 'Language',
  /** The first choice in that list: the language that the browser asks for. */
  'menu.language.browser': 'Automatic',
  /** Under that list. The page is in English meanwhile. */
  'menu.language.notFetched':
    'That language could not be loaded. Check your connection, and load the page again.',
  /** A switch, for a language with its own letters for columns. The values are letters, such as A and J. */
  'menu.ownColumns': 'Columns {first} to {tenth}',
  /** A choice in the menu: the page's colours. */
  'menu.theme': 'Colours',
  /** The colours follow the device's own setting. */
  'menu.theme.system': 'Automatic',
  /** Dark text on a pale page. */
  'menu.theme.light': 'Light',
  /** Pale text on a dark page. */
  'menu.theme.dark': 'Dark',

  /** A cell, for screen readers: "B7, miss". */
  'grid.cell': '{cell}, {state}',
  /** A button beside a large board. `board` is its name, such as "Enemy waters". */
  'grid.zoomIn': 'Zoom in on {board}',
  /** A button beside a large board. `board` is its name. */
  'grid.zoomOut': 'Zoom out of {board}',
  /** A pin on a graph, for screen readers. `mark` is what is printed on it. */
  'graph.pin': '{mark}: {meaning}',
  /** Shown by the field in which cells are typed. */
  'typing.tooLong': 'A line can have at most {most, number} characters.',

  /** The name of the slider that rewinds a game. */
  'timeline.slider': 'Replay',
  /** On a phone, the button that shows the others. */
  'timeline.buttons': 'Replay buttons',
  /** Beside the slider, in a tight space: 12/40. */
  'timeline.count': '{step, number, ::group-off}/{total, number, ::group-off}',
  /** Where the slider stands in Battleship, for screen readers. */
  'timeline.position.shot': 'shot {step, number} of {total, number}',
  /** Where the slider stands in Minesweeper, for screen readers. */
  'timeline.position.move': 'move {step, number} of {total, number}',

  /** A replay button in Battleship. */
  'timeline.first.shot': 'First shot',
  /** A replay button in Battleship. */
  'timeline.previous.shot': 'Previous shot',
  /** A replay button in Battleship. */
  'timeline.next.shot': 'Next shot',
  /** A replay button in Battleship. */
  'timeline.last.shot': 'Last shot',
  /** A replay button in Minesweeper. */
  'timeline.first.move': 'First move',
  /** A replay button in Minesweeper. */
  'timeline.previous.move': 'Previous move',
  /** A replay button in Minesweeper. */
  'timeline.next.move': 'Next move',
  /** A replay button in Minesweeper. */
  'timeline.last.move': 'Last move',
  /** The button that plays a replay by itself. */
  'timeline.autoplay': 'Autoplay',
  /** The button that stops it. */
  'timeline.pause': 'Pause',
  /** The tooltip of the button for a replay's speed. */
  'timeline.changeSpeed': 'Change the speed',
  /** That button, for screen readers. `speed` is one of the next four. */
  'timeline.speed': 'Speed: {speed}',
  /** Half speed, on a small button. */
  'timeline.speed.slow': '½×',
  /** The usual speed. */
  'timeline.speed.normal': '1×',
  /** Three times the usual speed. */
  'timeline.speed.fast': '3×',
  /** The speed at which the game was really played. */
  'timeline.speed.played': 'Real',
  /** A button that goes from a rewound position to the latest one. */
  'timeline.backToLive': 'Back to live',
  /** A button in the header of a review. */
  'timeline.leaveReview': 'Leave the review',

  /** The button that shares a finished game, and its dialog's title. */
  'share.title': 'Share',
  /** Over the link to a replay. */
  'share.gameInLink': 'The link holds the whole game. Nothing is sent to a server.',
  /** Over the link to a replay of a daily puzzle. */
  'share.dailyInLink': 'The whole game is in the link, so it gives away that day’s fleet.',
  /** A field for the number of the shot at which a replay opens. */
  'share.openAtShot': 'Open at shot',
  /** The same field in Minesweeper. */
  'share.openAtMove': 'Open at move',
  /** Under that field, when its number cannot be used. */
  'share.badStep': 'Choose a whole number from 0 to {last, number}. Until then, the link opens at the end.',
  /** A button, for a game that does not fit in a link. */
  'share.saveFile': 'Save a file to send',

  /** The label of a link to copy. */
  'share.link': 'Link',
  /** In place of the link. `problem` is a whole sentence that says why there is none. */
  'share.noLink': '{problem} Send it as a file: your friend imports it on the Games screen.',
  /** A warning under a link. `hostname` is such as "localhost". */
  'share.localLink': '<b>This link works only on this computer.</b> Other devices cannot reach {hostname}.',
  /** A button that opens the device's own ways to share. */
  'share.send': 'Send…',
  /** Shown when those ways fail. */
  'share.notSent': 'This device could not send it.',

  /** A button that copies a link or a text. */
  'copy.button': 'Copy',
  /** Beside that button, once it has worked. */
  'copy.done': 'Copied.',
  /** Beside that button, when the browser would not copy. */
  'copy.byHand': 'It is selected, so you can copy it yourself.',

  /** A button that saves games as a file. */
  'export.button': 'Export',
  /** A button that saves a damaged game as a file. */
  'export.damaged': 'Export it as it is',
  /** The title of a warning before an unfinished game is saved as a file. */
  'export.secretsTitle': 'The file shows secrets',
  /** That warning, for one game. */
  'export.secretsOfGame':
    'This game is not finished. Anyone who reads the file can see where the hidden ships or mines are.',
  /** That warning, for a file of all the player's games. */
  'export.secretsOfGames':
    '{unfinished, plural, one {# game is not finished.} other {# games are not finished.}} Anyone who reads the file can see where the hidden ships or mines are.',
  /** The button that goes on after that warning. */
  'export.anyway': 'Export anyway',

  /** A button that saves a picture of the result. */
  'picture.saveImage': 'Save image',
  /** A button that saves a moving picture of the game. */
  'picture.saveGif': 'Save GIF',
  /** Under those buttons. */
  'picture.about': 'The image shows the result, and the GIF the whole game.',
  /** Under those buttons, while the picture is being made. */
  'picture.drawing': 'Drawing…',
  /** The name of the bar that shows how much of it is made. */
  'picture.progress': 'Drawing',
  /** Under those buttons afterwards. `file` is the file's name. */
  'picture.saved': 'Saved {file} ({size, number} kB).',
  /** A button that opens the device's own ways to share. */
  'picture.send': 'Send the picture…',
  /** Shown when the picture fails. */
  'picture.failed': 'The picture could not be made. Check the connection, and try again.',
} as const;
