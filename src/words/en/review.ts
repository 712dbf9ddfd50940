/** The review of a game of Battleship. `whose` is `own` for the player’s side, and otherwise `team` names it. */
export const review = {
  /** The screen’s title. */
  'review.title': 'Review',
  /** A button that plays on from the shot on screen. */
  'review.retry': 'Try again from here',
  /** Under the best and worst shots: whose habits the advice went by. */
  'review.assumes.random': 'Nobody chose where these ships went, so there was no habit to spot.',
  /** The same. */
  'review.assumes.admiral': 'The advice goes by how the Admiral likes to hide its ships.',
  /** The same. `hider` hid the fleet, and showed others in so many earlier games. */
  'review.assumes.person':
    '{games, plural, =0 {The advice goes by where people like to hide ships.} one {The advice goes by where people like to hide ships, and where {hider} hid them in # earlier game.} other {The advice goes by where people like to hide ships, and where {hider} hid them in # earlier games.}}',
  /** The same, on a very large board. */
  'review.assumes.nothing': 'This board is too big for the advice to use anyone’s habits.',
  /** Small print under the sum. */
  'review.tapToExplain': 'Tap a number to see what it means.',
  /** The heading of the list of shots. */
  'review.everyShot': 'Every shot',
  /** Beside that heading. `accuracy` is like "87%". */
  'review.accuracy': 'Choices rated {accuracy}',
  /** In that list: how much of a shot was wasted. */
  'review.cost': 'cost {cost, number, ::.00}',
  /** In that list: how good a shot was. */
  'review.grade': '{grade, select, best {great} good {good} weak {weak} poor {poor} other {wasted}}',

  /** A button, and the headline once it is pressed. */
  'review.findBetter': 'Find a better shot',
  /** Before the reason why a shot was a mistake, where it hit all the same. */
  'review.luckyHit': 'A lucky hit!',
  /** Under that headline: the shot that was played. */
  'review.firedAt': '{whose, select, own {You fired at {cell}.} other {{team} fired at {cell}.}}',
  /** Follows that. */
  'review.tryAnother': 'Tap a cell to try another. The game stays as it was.',
  /** The headline when the review fails. */
  'review.stopped': 'The review stopped',
  /** The headline until a review or an analysis is ready. */
  'review.working': 'Working out the odds…',
  /** Under that headline. */
  'review.fillsIn': 'The review fills in from the first shot.',
  /** Under the result: `good` of the shots were no mistake. */
  'review.wellChosen': 'Well chosen: {good, number} out of {shots, plural, one {# shot} other {# shots}}.',
  /** Follows that, for a side that lost. */
  'review.restNeeded':
    'Sinking the rest would have taken about {shots, plural, one {# more shot} other {# more shots}}.',
  /** Under the result of a side with no shots. */
  'review.neverFired': 'This side never fired.',
  /** A button that goes to the next shot that is worth a look. */
  'review.next': 'Next',
  /** A button that stops trying shots. */
  'review.done': 'Done',
  /** Under the board, with Numbers on. `chance` is like "12%". */
  'review.chanceAt': 'Chance of a hit at {cell}: {chance}.',
  /** Follows that, where the best shot, at `cell`, is not the highest number on the board. */
  'review.notLikeliest':
    '{mark, select, star {{likeliest} has a higher number ({chance}), but a miss can help too, by showing where ships are not. That makes the star a good shot.} other {{likeliest} has a higher number ({chance}), but a miss can help too, by showing where ships are not. That makes {cell} just as good.}}',
  /** The same, where the highest number is 100. */
  'review.sureHitCanWait': '{likeliest} is a sure hit, so it can wait: that ship is not going anywhere.',

  /** The report’s heading, until it is ready. */
  'review.thisGame': 'This game',
  /** The spoken name of the choice between the two teams. */
  'review.side': 'Side to review',
  /** Beside a progress bar. The numbers count shots. */
  'review.progress': 'Reviewed {reviewed, number} of {total, number}',
  /** Beside a bar: how well the shots were chosen. */
  'review.choices': '{whose, select, own {Your choices} other {Choices}}',
  /** Explains that bar. `accuracy` is like "87%". */
  'review.choices.meaning':
    'These shots were rated {accuracy}. A game gets 100% if every shot is as good as the Admiral’s, whether it hits or not.',
  /** After that bar: the best of four. */
  'review.choices.great': 'Great',
  /** After that bar: the second of four. */
  'review.choices.good': 'Good',
  /** After that bar: the third of four. */
  'review.choices.fair': 'Not bad',
  /** After that bar: the last of four. */
  'review.choices.hasty': 'Keep trying',
  /** Beside a bar: how lucky the shots were. */
  'review.luck': '{whose, select, own {Your luck} other {Luck}}',
  /** Explains that bar. */
  'review.luck.meaning':
    'Whether the ships turned up sooner or later than usual. Half a bar is ordinary luck.',
  /** After that bar. */
  'review.luck.good': 'Lucky',
  /** After that bar. */
  'review.luck.ordinary': 'Ordinary',
  /** After that bar. */
  'review.luck.bad': 'Unlucky',
  /** Under the bars. `level` is a computer opponent, and `wins` is from 5 to 10. */
  'review.recentLevel':
    'In your last {wins, plural, one {# win} other {# wins}}, you shot most like the {level}.',
  /** A button that shows the figures behind the bars. */
  'review.showSum': 'Show the sum',
  /** The same button, once they are shown. */
  'review.hideSum': 'Hide the sum',
  /** The heading of a list of up to three good shots. */
  'review.bestShots': '{whose, select, own {Your best shots} other {{team}’s best shots}}',
  /** In that list: a shot that used a habit of whoever hid the ships. */
  'review.merit.read': 'Knew where they hide',
  /** In that list: a good shot that hit a new ship. */
  'review.merit.found': 'Found a ship',
  /** In that list. */
  'review.merit.sank': 'Sank a ship',
  /** In that list: a good shot while a ship lay hit. */
  'review.merit.chased': 'A good try after a hit',
  /** In that list: a good shot that missed. */
  'review.merit.searched': 'A good place to look',
  /** The heading of a list of up to three mistakes. */
  'review.worstShots': 'Shots to learn from',
  /** In that list: a mistake’s place, from 1. */
  'review.place': '{place, number}',
  /** Which shot: under the graph, and over the analysis board. */
  'review.shotNumber': 'Shot {number, number}',

  /** The title of a duel’s graph. */
  'review.graph.winChance':
    '{whose, select, own {Your chance of winning} other {{team}’s chance of winning}}',
  /** The title of a solo game’s graph. */
  'review.graph.score': '{whose, select, own {Your likely score} other {{team}’s likely score}}',
  /** Explains a duel’s graph. */
  'review.graph.winMeaning':
    'The chance of winning before each shot, if both sides play well from there. It moves with luck as well as with choices. Tap the graph to go to a shot.',
  /** Explains a solo game’s graph. */
  'review.graph.scoreMeaning':
    'How many shots the whole game was likely to take. Fewer is better, so the line goes up when things go well. Tap the graph to go to a shot.',
  /** The graph’s value before a shot and after it. It is always drawn left to right. */
  'review.graph.swing': '{before} → <b>{after}</b>',
  /** Explains those two figures. */
  'review.graph.swingMeaning': 'Just before the shot at {cell}, and just after it.',
  /** The graph, read aloud. `title` is its title, and the others are its first and last values. */
  'review.graph.spoken': '{title}, by shot: from {first} at the start to {last} at the end',
  /** A number of shots, on an axis. */
  'review.graph.whole': '{shots, number, ::.}',
  /** A likely score, in shots. */
  'review.graph.tenths': '{shots, number, ::.0}',
  /** Under the graph’s last point. */
  'review.graph.end': 'End',
  /** At the top or the foot of a duel’s graph: who is likelier to win. */
  'review.graph.ahead': '{whose, select, own {You ahead} other {{team} ahead}}',
  /** At the top of a solo game’s graph. */
  'review.graph.fewer': 'Fewer shots',
  /** At the foot of a solo game’s graph. */
  'review.graph.more': 'More shots',
  /** Spoken after the number of a pin on the graph. */
  'review.graph.goTo': 'go to {cell}',

  /** While the computer fires at a fleet to test it. A solo game’s fleet is `hidden`. */
  'review.fleet.trying':
    '{whose, select, own {Testing your fleet…} hidden {Testing the hidden fleet…} other {Testing {team}’s fleet…}}',
  /** The result of that test. */
  'review.fleet.lasts':
    '{whose, select, own {Your fleet lasts about <b>{shots, plural, one {# shot} other {# shots}}</b> against the Admiral.} hidden {The hidden fleet lasts about <b>{shots, plural, one {# shot} other {# shots}}</b> against the Admiral.} other {{team}’s fleet lasts about <b>{shots, plural, one {# shot} other {# shots}}</b> against the Admiral.}}',
  /** A button that shows the fleet. */
  'review.fleet.open': 'See it',
  /** The title of the dialog that shows it. */
  'review.fleet.title': '{whose, select, own {Your fleet} hidden {The hidden fleet} other {{team}’s fleet}}',
  /** Under the fleet, whose weakest ship is marked. */
  'review.fleet.weakest': 'The {ship}, at {cell}, is marked. The Admiral tends to find it first.',
} as const;
