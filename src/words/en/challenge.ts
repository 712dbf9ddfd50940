/** Challenges: a fleet that a friend hunts from a link. */
export const challenge = {
  /** A button that shares the fleet being placed, for a friend to hunt. */
  'challenge.button': 'Challenge a friend',
  /** The title of its dialog, and a way to share a finished game. */
  'challenge.playFleet': 'Play this fleet',
  /** Over the link to a fleet. */
  'challenge.about': 'A friend tries to find these ships, and can send you their score.',
  /** The same, with a score to beat. */
  'challenge.aboutWithScore':
    'A friend tries to find these ships, and to beat {team}’s {shots, plural, one {# shot} other {# shots}}.',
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
