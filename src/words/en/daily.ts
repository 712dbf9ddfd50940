/** The daily puzzle and its calendar. */
export const daily = {
  /** Under the result of a daily puzzle: how many days in a row it has been solved. */
  'daily.streak': 'Streak: {days, plural, one {# day} other {# days}}.',
  /** Before that: the score to beat, which is the Admiral’s mean. */
  'daily.par': 'The Admiral needs about {par, plural, one {# shot} other {# shots}} for this fleet.',
  /** A link beside that, to the calendar. */
  'daily.pastDays': 'Past days',
  /** In the Share dialog, until the daily puzzle has been reviewed. */
  'daily.scoring': 'The Admiral is trying this fleet…',
  /** The label of the text to share. */
  'daily.result': 'Your result, with no spoilers',
  /** Under that text. */
  'daily.aboutSquares': 'The squares show how well you chose your shots, from great (green) to wasted (red).',
  /** Under the buttons that make pictures of a daily puzzle. */
  'daily.aboutPictures': 'The image has no spoilers. The GIF gives away the day’s fleet.',
  /** The first line of the text to share. `date` is like 2027-01-31. */
  'daily.text.heading': '{help, select, hints {Hindsight {date}, with hints} other {Hindsight {date}}}',
  /** The same, for a game that does not count. */
  'daily.text.practice':
    '{help, select, hints {Hindsight {date}, with hints, practice} other {Hindsight {date}, practice}}',
  /** Its last line. */
  'daily.text.streak': '🔥 {days, plural, one {# day} other {# days}} in a row',
  /** How a day’s puzzle went. This and the next five have no full stop. */
  'daily.notPlayed': 'Not played',
  /** The day is still to come. */
  'daily.notOut': 'Not out yet',
  /** The game is under way. */
  'daily.unfinished':
    '{help, select, hints {Unfinished, after {shots, plural, one {# shot} other {# shots}}, with hints} other {Unfinished, after {shots, plural, one {# shot} other {# shots}}}}',
  /** The player gave up. */
  'daily.gaveUp':
    '{help, select, hints {Gave up after {shots, plural, one {# shot} other {# shots}}, with hints} other {Gave up after {shots, plural, one {# shot} other {# shots}}}}',
  /** The fleet was sunk. */
  'daily.sunk':
    '{help, select, hints {Sunk in {shots, plural, one {# shot} other {# shots}}, with hints} other {Sunk in {shots, plural, one {# shot} other {# shots}}}}',
  /** The fleet was sunk, and `par` is the Admiral’s mean score on it. */
  'daily.scored':
    '{help, select, hints {Sunk in {shots, plural, one {# shot} other {# shots}}, with hints. The Admiral needs about {par, number}} other {Sunk in {shots, plural, one {# shot} other {# shots}}. The Admiral needs about {par, number}}}',

  /** The title of the calendar’s page. */
  'calendar.title': 'Daily puzzle',
  /** The name of an arrow beside the month. */
  'calendar.earlier': 'Earlier month',
  /** The name of the other arrow. */
  'calendar.later': 'Later month',
  /** The name of a day, for screen readers. `about` is how its puzzle went. */
  'calendar.day': '{day}. {about}',
  /** The day of the month, in its square. */
  'calendar.dayNumber': '{day, number}',
  /** A day’s score in shots, in its square or as the best so far. */
  'calendar.score': '{score, number}',
  /** A day’s score, where it is as good as the Admiral’s or better. */
  'calendar.starredScore': '{score, number}★',
  /** The heading of the chosen day, when that is today. */
  'calendar.today': 'Today',
  /** Under that heading. It makes a sentence of how the puzzle went. */
  'calendar.outcome': '{about}.',
  /** The same, for a game that does not count. */
  'calendar.practice': 'Practice: {about}.',
  /** In its place, when today’s game was deleted. */
  'calendar.tried': 'You have had your one try today.',
  /** A link that starts the game. */
  'calendar.playToday': 'Play today’s puzzle',
  /** The same, for a game that will not count. */
  'calendar.playPractice': 'Play as practice',
  /** The same, for a game under way. */
  'calendar.continue': 'Continue',
  /** A link to the day’s finished game. */
  'calendar.seeGame': 'See your game',
  /** The caption under a figure: days running that the puzzle has been solved. */
  'calendar.streak': 'days in a row',
  /** The caption under a figure: the most such days ever. */
  'calendar.longest': 'longest streak',
  /** The caption under a figure: the lowest score. */
  'calendar.best': 'fewest shots',
  /** The heading of the puzzle’s rules. */
  'calendar.scoring': 'How it is scored',
  /** Their first paragraph. */
  'calendar.aboutScore':
    'Everyone hunts the same fleet each day. Your score is how many shots you need to sink it, so fewer is better. The Admiral, our best player, hunts it too. Do as well as the Admiral, and the day gets a star. A little luck helps!',
  /** Their second paragraph. */
  'calendar.aboutStreak':
    'Sink the fleet to add a day to your streak. Only your first try counts, and a day that you missed is practice.',
  /** Follows the reason why the saved games cannot be read. */
  'calendar.noStorage': 'You can play, but your streak cannot be kept.',
} as const;
