/** A live match: its bar and notices, leaving it, a rematch, and the list of matches. */
export const match = {
  /** A button, after the server did not answer. */
  'match.tryAgain': 'Try again',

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
} as const;
