/** On the card after a game of Battleship. `whose` is `own` for the player’s side, and otherwise `team` names it. */
export const takeaways = {
  /** A badge over what went well: the whole game. */
  'praise.badge.flawless': 'No mistakes',
  /** The same: the shots fired after a ship was hit. */
  'praise.badge.chase': 'Well chased',
  /** The same: the shots fired to find a ship. */
  'praise.badge.search': 'Well searched',
  /** The same: several good shots in a row. */
  'praise.badge.run': 'A good run',
  /** The same: one shot. */
  'praise.badge.shot': 'A good shot',
  /** What went well. */
  'praise.flawless':
    '{whose, select, own {You chose every shot well.} other {{team} chose every shot well.}}',
  /** What went well. */
  'praise.chase':
    '{whose, select, own {After a hit, you knew where to fire next.} other {After a hit, {team} knew where to fire next.}}',
  /** What went well. */
  'praise.search':
    '{whose, select, own {You picked good places to look for ships.} other {{team} picked good places to look for ships.}}',
  /** What went well. `length` is at least 4. */
  'praise.run':
    '{whose, select, own {You chose {length, plural, one {# good shot} other {# good shots}} in a row.} other {{team} chose {length, plural, one {# good shot} other {# good shots}} in a row.}}',
  /** What went well. `cell` is like B4. */
  'praise.shot': '{cell} was a good place to fire.',
  /** In place of what went well, until the game has been reviewed. */
  'praise.pending': 'Looking back over the shots…',

  /** Before one of the tips below. A tip is also shown to someone who only watched, so it never says "you". */
  'tip.label': '{whose, select, own {Next time:} other {Tip:}}',
  /** A tip, after a win with no mistake. */
  'tip.keepItUp': 'Play just like this.',
  /** A tip, after a loss with no mistake. */
  'tip.tryAgain': 'Keep going. Shots like these win in the end.',
  /** A tip. */
  'tip.no-room': 'Skip gaps that are too small for a ship.',
  /** A tip, under rules where ships never touch. */
  'tip.would-touch': 'Skip cells where two ships would touch.',
  /** A tip. */
  'tip.ruled-out': 'Check which ships are left, and where they can still be.',
  /** A tip. */
  'tip.left-hit': 'After a hit, fire right beside it.',
  /** A tip. */
  'tip.off-line': 'When hits make a line, follow the line.',
  /** A tip. */
  'tip.wrong-end': 'Follow a line of hits at the end with more room.',
  /** A tip. */
  'tip.wrong-side': 'After a hit, try the side with the most room.',
  /** A tip. */
  'tip.edge': 'Try open water before edges and corners.',
  /** A tip. */
  'tip.near-miss': 'Don’t fire so close to a miss.',
  /** A tip. */
  'tip.near-wreck': 'Look further away from sunk ships.',
  /** A tip. */
  'tip.off-pattern': 'Space shots evenly, so no ship can slip between.',
  /** A tip, under rules with several shots in a turn. */
  'tip.same-ships': 'Spread out the shots of each turn.',
  /** A tip. */
  'tip.cramped': 'Look in the biggest open spaces first.',
  /** A tip. */
  'tip.habit': 'Look first where this opponent likes to hide.',
  /** A tip. */
  'tip.less-likely': 'Fire where ships have the most room.',
  /** A tip. */
  'tip.slower': 'Aim for the middle of the biggest gap.',
} as const;
