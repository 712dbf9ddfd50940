/** On the card after a game of Battleship. `whose` is `own` for the player’s side, and otherwise `team` names it. */
export const takeaways = {
  /** A badge over what went well: the player used a habit of whoever hid the ships. */
  'praise.badge.read': 'Well read',
  /** The same: the whole game. */
  'praise.badge.flawless': 'No mistakes',
  /** The same: the shots fired after a ship was hit. */
  'praise.badge.chase': 'Well chased',
  /** The same: the shots fired to find a ship. */
  'praise.badge.search': 'Well searched',
  /** The same: several good shots in a row. */
  'praise.badge.run': 'A good run',
  /** The same: one shot. */
  'praise.badge.shot': 'A good shot',
  /** What went well. `hider` is the name of whoever hid the ships, and `habit` is how they like to. */
  'praise.read.own':
    '{habit, select, people {People like to hide ships near the edges, and you looked there.} edges {{hider} liked the edges, and you looked there.} outward {{hider} often hides near the edges, and you looked there.} middle {{hider} liked the middle, and you looked there.} top {{hider} liked the top, and you looked there.} bottom {{hider} liked the bottom, and you looked there.} left {{hider} liked the left side, and you looked there.} right {{hider} liked the right side, and you looked there.} again {{hider} liked the same places as before, and you looked there.} favourite {{hider} had favourite places, and you looked there.} elsewhere {{hider} liked new places, and you looked there.} late {{hider} liked the places that get searched last, and you looked there.} across {{hider} liked ships that lie side to side, and you made use of that.} down {{hider} liked ships that lie up and down, and you made use of that.} apart {{hider} liked ships kept apart, and you made use of that.} other {{hider} liked ships close together, and you made use of that.}}',
  /** The same, of a team. */
  'praise.read.team':
    '{habit, select, people {People like to hide ships near the edges, and {team} looked there.} edges {{hider} liked the edges, and {team} looked there.} outward {{hider} often hides near the edges, and {team} looked there.} middle {{hider} liked the middle, and {team} looked there.} top {{hider} liked the top, and {team} looked there.} bottom {{hider} liked the bottom, and {team} looked there.} left {{hider} liked the left side, and {team} looked there.} right {{hider} liked the right side, and {team} looked there.} again {{hider} liked the same places as before, and {team} looked there.} favourite {{hider} had favourite places, and {team} looked there.} elsewhere {{hider} liked new places, and {team} looked there.} late {{hider} liked the places that get searched last, and {team} looked there.} across {{hider} liked ships that lie side to side, and {team} made use of that.} down {{hider} liked ships that lie up and down, and {team} made use of that.} apart {{hider} liked ships kept apart, and {team} made use of that.} other {{hider} liked ships close together, and {team} made use of that.}}',
  /** In place of that name, where it is not known. */
  'praise.hider': 'The hider',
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
  /** A tip, after a loss to someone who had seen the player's earlier fleets. */
  'tip.foreseen': 'Hide the ships in a new way. The enemy remembered where they were before.',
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
  /** A tip. A sentence follows, which says what the habit is. */
  'tip.habit': 'Think of how they like to hide.',
  /** A tip. */
  'tip.less-likely': 'Fire where ships have the most room.',
  /** A tip. */
  'tip.slower': 'Aim for the middle of the biggest gap.',
} as const;
