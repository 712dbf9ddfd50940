/** The review of a game of Battleship. `whose` is `own` for the player’s side, and otherwise `team` names it. */
export const review = {
  /** The screen’s title. */
  'review.title': 'Review',
  /** A switch that shows each cell’s chance of a hit. */
  'review.odds': 'Odds',
  /** A button that plays on from the shot on screen. */
  'review.retry': 'Try again from here',
  /** Small print under the report, and in the explanation of the odds. */
  'review.assumption': 'The odds assume a fleet placed at random. The Admiral hides its own on purpose.',
  /** Ends that small print. */
  'review.tapToExplain': 'Tap a figure or a mark to see what it means.',
  /** The heading of the list of shots. */
  'review.everyShot': 'Every shot',
  /** Beside that heading. `accuracy` is like "87%". */
  'review.accuracy': 'Choices rated {accuracy}',
  /** Explains that figure. */
  'review.accuracyMeaning':
    'How well the shots were chosen, whether or not they hit. 100% means that no shot cost anything, and a wasted shot scores 0%.',
  /** In that list: how much of a shot was wasted. */
  'review.cost': 'cost {cost, number, ::.00}',
  /** In that list: how good a shot was. */
  'review.grade': '{grade, select, best {best} good {good} weak {weak} poor {poor} other {wasted}}',

  /** A button, and the headline once it is pressed. */
  'review.findBetter': 'Find a better shot',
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
  /** Under the result. `counts` is a list of the labels below. */
  'review.grades': 'Shots: {counts}.',
  /** How many shots had one grade. */
  'review.gradeCount':
    '{grade, select, best {{count, number} best} good {{count, number} good} weak {{count, number} weak} poor {{count, number} poor} other {{count, number} wasted}}',
  /** Follows that list, for a side that lost. `shots` is like "5.2 shots". */
  'review.restNeeded': 'The rest of the fleet needed about {shots} more.',
  /** Under the result of a side with no shots. */
  'review.neverFired': 'This side never fired.',
  /** A button that goes to the next costly shot. */
  'review.nextMoment': 'Next moment',
  /** The same, after trying a shot. */
  'review.next': 'Next',
  /** A button that stops trying shots. */
  'review.done': 'Done',

  /** The report’s heading, until it is ready. */
  'review.reportCard': 'Report card',
  /** A label under that heading. */
  'review.against': 'Against {team}',
  /** A label under that heading, for a side that lost. */
  'review.moreNeeded': '{shots, plural, one {about # more shot needed} other {about # more shots needed}}',
  /** A label under that heading: the costs were worked out for other rules. */
  'review.rough': 'rough prices',
  /** The spoken name of the choice between the two teams. */
  'review.side': 'Side to review',
  /** Beside a progress bar. The numbers count shots. */
  'review.progress': 'Reviewed {reviewed, number} of {total, number}',
  /** Explains the bar that draws a score. `sum` is like "43.8 expected + … = 47 shots". */
  'review.bar.meaning':
    '{sum}. The bar grows with each poor choice, and luck then moves the result back or on, to the upright line.',
  /** Follows that. */
  'review.bar.cut': 'Its start is cut short to make room.',
  /** On the bar: the shots that the best player would need. */
  'review.bar.expected': 'The Admiral’s average',
  /** On the bar: the shots lost to choices. */
  'review.bar.choices': 'Choices',
  /** On the bar: the shots won or lost by luck. */
  'review.bar.luck': 'Luck',
  /** At the bar’s end: the score. */
  'review.bar.shots': '{shots, plural, one {# shot} other {# shots}}',
  /** At the bar’s end: the shots fired and those still needed. */
  'review.bar.inAll': '{shots, number, ::.0} in all',
  /** After "You shot like the Captain". */
  'review.levelNote': 'By choices, with luck left out',
  /** Explains the scale of levels. `lost` is like "5.2 shots", and the other two are in shots. */
  'review.levelMeaning':
    'Over a whole game these choices would lose {lost}. The Cadet loses about {cadet, number, ::.}, the Captain about {captain, number, ::.}, and the Admiral none.',
  /** In place of the costliest moments. */
  'review.flawless': 'No mistakes: every shot was a good one.',
  /** The heading of a list of one, two or three mistakes. */
  'review.moments':
    '{whose, select, own {{count, plural, =1 {Your costliest moment} =2 {Your two costliest moments} other {Your three costliest moments}}} other {{count, plural, =1 {{team}’s costliest moment} =2 {{team}’s two costliest moments} other {{team}’s three costliest moments}}}}',
  /** Which shot: in that list, under the graph, and over the analysis board. */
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
    'The shots fired so far, plus those that the Admiral would still need. Fewer is better, so the line rises when things go well. Tap the graph to go to a shot.',
  /** The graph’s value before a shot and after it. It is always drawn left to right. */
  'review.graph.swing': '{before} → <b>{after}</b>',
  /** Explains those two figures. */
  'review.graph.swingMeaning':
    'Just before {cell} was fired, and just after. Its luck counts in this as well as its cost.',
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
    '{whose, select, own {The Admiral is trying your fleet…} hidden {The Admiral is trying the hidden fleet…} other {The Admiral is trying {team}’s fleet…}}',
  /** The result of that test. */
  'review.fleet.lasts':
    '{whose, select, own {Your fleet lasts about <b>{shots, plural, one {# shot} other {# shots}}</b> against the Admiral.} hidden {The hidden fleet lasts about <b>{shots, plural, one {# shot} other {# shots}}</b> against the Admiral.} other {{team}’s fleet lasts about <b>{shots, plural, one {# shot} other {# shots}}</b> against the Admiral.}}',
  /** A button that shows the fleet. */
  'review.fleet.open': 'See it',
  /** The title of the dialog that shows it. */
  'review.fleet.title': '{whose, select, own {Your fleet} hidden {The hidden fleet} other {{team}’s fleet}}',
  /** Under the fleet, whose weakest ship is marked. */
  'review.fleet.weakest':
    'The {ship}, at {cell}, is picked out. A ship lasts longer where few ships fit, such as along an edge.',
} as const;
