/**
 * Why a shot in Battleship was good or bad. `cell` was fired at. `answer` says how to name the better cell: it is
 * the `star` on a board, `hidden` from a player who may try again, and otherwise `better`.
 */
export const reasons = {
  /** A kind of mistake, as a heading. */
  'reason.no-room': 'No ship fits there',
  /** A kind of mistake, as a heading. Under some rules ships never touch. */
  'reason.would-touch': 'Ships never touch',
  /** A kind of mistake, as a heading. */
  'reason.ruled-out': 'No ship can be there',
  /** A kind of mistake, as a heading. */
  'reason.left-hit': 'Too far from the hit',
  /** A kind of mistake, as a heading. */
  'reason.off-line': 'Off the line of hits',
  /** A kind of mistake, as a heading. The line is of hits. */
  'reason.wrong-end': 'The wrong end of a line',
  /** A kind of mistake, as a heading. */
  'reason.wrong-side': 'The wrong side of a hit',
  /** A kind of mistake, as a heading: firing at the rim of the board. */
  'reason.edge': 'Edges and corners',
  /** A kind of mistake, as a heading. */
  'reason.near-miss': 'Too close to a miss',
  /** A kind of mistake, as a heading. */
  'reason.near-wreck': 'Too close to a ship already found',
  /** A kind of mistake, as a heading. */
  'reason.cramped': 'Not much room',
  /** A kind of mistake, as a heading. The pattern is of evenly spaced shots. */
  'reason.off-pattern': 'Off the pattern',
  /** A kind of mistake, as a heading. It is about shots that are fired at once. */
  'reason.same-ships': 'Shots too close together',
  /** A kind of mistake, as a heading: not using what was known of how the fleet’s owner hides. */
  'reason.habit': 'Forgetting how they hide',
  /** A kind of mistake, as a heading. */
  'reason.less-likely': 'A smaller chance',
  /** A kind of mistake, as a heading. */
  'reason.slower': 'A slower search',

  /** Why a shot was a mistake: the last ship is too long for the gap. */
  'why.noRoomForLast':
    'Only the {ship} is left. It is {size, number} cells long, so it does not fit at {cell}.',
  /** Why a shot was a mistake. `ship` is the shortest afloat. */
  'why.noRoom': 'The gap at {cell} is too small. Even the {ship} needs {size, number} cells in a row.',
  /** Why a shot was a mistake. `mark` is a cell, such as B4. */
  'why.wouldTouch': 'A ship at {cell} would touch the one at {mark}, and these rules do not allow that.',
  /** Why a shot was a mistake. */
  'why.ruledOut': 'With a ship at {cell}, the rest of the fleet could not match the hits and misses.',
  /** Why a shot was a mistake. */
  'why.lastIsHit': 'Only the {ship} is left, and it was hit at {mark}. It cannot reach {cell} from there.',
  /** Why a shot was a mistake. */
  'why.lastIsElsewhere': 'Only the {ship} is left, and the earlier shots show that it is not at {cell}.',
  /** Why a shot was a mistake: it was in line with a hit, but not next to it. */
  'why.skipsAhead': '{cell} jumps too far from the hit at {hit}. Follow a ship one cell at a time.',
  /** Why a shot was a mistake. */
  'why.leftHit': 'The ship hit at {hit} was still afloat. This time it was quicker to go after it first.',
  /** Why a shot was a mistake. `marks` is a list of cells. */
  'why.offLine': 'The hits at {marks} make a line, and ships are straight.',
  /** Why a shot was a mistake. `marks` is a list of cells. */
  'why.wrongEnd': 'The hits at {marks} make a line. There was more room at its other end.',
  /** Why a shot was a mistake. `hit` is a cell. */
  'why.wrongSide': 'The ship hit at {hit} had less room on the side of {cell}.',
  /** Why a shot in a corner was a mistake. */
  'why.corner': 'Few ships can reach a corner.',
  /** Why a shot at the board's edge was a mistake. */
  'why.edge': 'Fewer ships fit at the edge.',
  /** Why a shot near the board's edge was a mistake. */
  'why.near-edge': 'Fewer ships fit so close to the edge.',
  /** Why a shot was a mistake. `marks` is a list of `count` cells. */
  'why.nearMiss':
    '{count, plural, one {The miss at {marks} gets in the way of ships at {cell}.} other {The misses at {marks} get in the way of ships at {cell}.}}',
  /** Why a shot was a mistake. */
  'why.nearWreck': 'The ship that was found leaves little room for another at {cell}.',
  /** Why a shot was a mistake. */
  'why.cramped': 'Ships are short of room at {cell}.',
  /** Why a shot was a mistake. `size` is the ship's length. */
  'why.pattern':
    '{size, plural, =2 {Fire at every other cell, and the {ship} cannot hide.} other {Fire once every # cells, and the {ship} cannot hide.}}',
  /** Why a shot was a mistake. `mark` is another shot of the same turn. */
  'why.sameShips': 'The shot at {mark} was already looking for ships near {cell}.',
  /** Why a shot was a mistake. */
  'why.slower': '{cell} had a fair chance.',

  /** Ends a reason. */
  'why.moreRoom':
    '{answer, select, star {The star had more room.} hidden {Another cell has more room.} other {{better} had more room.}}',
  /** Ends a reason about a line of hits. */
  'why.onLine':
    '{answer, select, star {The star carries the line on.} hidden {Carry the line on.} other {{better} carries the line on.}}',
  /** Ends a reason about a pattern of shots. */
  'why.offPattern':
    '{answer, select, star {The star is on that pattern, and {cell} is not.} hidden {{cell} is not on that pattern.} other {{better} is on that pattern, and {cell} is not.}}',
  /** Ends a reason about shots fired at once. */
  'why.spreadOut':
    '{answer, select, star {The star spreads the shots out.} hidden {Spread the shots out.} other {{better} spreads the shots out.}}',
  /** Ends a reason, or is the whole of it. */
  'why.lessLikely':
    '{answer, select, star {The star had a better chance than {cell}.} hidden {Another cell has a better chance than {cell}.} other {{better} had a better chance than {cell}.}}',
  /** Ends a reason. */
  'why.lessToSearch':
    '{answer, select, star {But the star leaves less sea to search.} hidden {But another cell leaves less sea to search.} other {But {better} leaves less sea to search.}}',
  /** Ends a reason about a habit. */
  'why.habitIgnored':
    '{answer, select, star {That made the star a better bet than {cell}.} hidden {That makes another cell a better bet than {cell}.} other {That made {better} a better bet than {cell}.}}',

  /** Of a shot that was no mistake. */
  'why.certain': 'It was sure to hit.',
  /** Of a shot in a volley that had more shots than there were useful cells. */
  'why.spareGun': 'No cell that could hold a ship was left for this shot.',
  /** Of a shot that was good, but not the best. */
  'why.good':
    '{answer, select, star {The star was only a little better.} hidden {Another cell is a little better.} other {{better} was only a little better.}}',
  /** Of a best shot. */
  'why.best': 'No other shot was clearly better.',
  /** Follows a habit, for a shot that used it. */
  'why.wellRead': 'That made {cell} a smart place to look.',
  /** The figures behind a reason: the ways that ships fit over the cell fired at (`here`) and the better one. */
  'why.ways':
    'Ways for a ship to fit: {here, number, ::group-off} at {cell}, {there, number, ::group-off} at {better}.',
  /** The figure behind a verdict. `chance` is like "12%" or "under 0.01%". */
  'why.chance': 'Its chance was {chance}.',

  /** How people hide on the whole, before anything is known of this one. */
  'read.people': 'People like to hide ships near the edges.',
  /** How the Admiral is known to hide. */
  'read.admiral':
    '{habit, select, late {The Admiral hides its ships where its opponent looks last.} other {The Admiral likes to hide ships near the edges.}}',
  /** A habit that this opponent’s earlier fleets showed. */
  'read.past':
    '{habit, select, edges {This opponent has been hiding ships along the edges.} outward {This opponent has been hiding ships near the edges.} middle {This opponent has been keeping ships off the edges.} across {This opponent has been laying ships from side to side.} down {This opponent has been laying ships up and down.} top {This opponent has been hiding ships near the top.} bottom {This opponent has been hiding ships near the bottom.} left {This opponent has been hiding ships on the left.} right {This opponent has been hiding ships on the right.} again {This opponent has been putting ships in the same places again.} favourite {This opponent has favourite parts of the sea.} elsewhere {This opponent has been moving ships to new places each game.} late {This opponent has been hiding ships where the shots came last.} apart {This opponent has been keeping ships apart.} other {This opponent has been putting ships close together.}}',
  /** A habit that only the shots of this game point to. */
  'read.game':
    '{habit, select, edges {So far, this fleet seemed to lie along the edges.} outward {So far, this fleet seemed to lie near the edges.} middle {So far, this fleet seemed to keep off the edges.} across {So far, these ships seemed to lie from side to side.} down {So far, these ships seemed to lie up and down.} top {So far, this fleet seemed to lie near the top.} bottom {So far, this fleet seemed to lie near the bottom.} left {So far, this fleet seemed to lie on the left.} right {So far, this fleet seemed to lie on the right.} again {So far, these ships seemed to lie where they did before.} favourite {So far, this fleet seemed to lie in the same parts of the sea as before.} elsewhere {So far, these ships seemed to have moved to new places.} late {So far, these ships seemed to lie where the shots came last before.} apart {So far, these ships seemed to keep apart.} other {So far, these ships seemed to lie close together.}}',
} as const;
