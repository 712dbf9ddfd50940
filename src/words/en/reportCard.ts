/** What a review of Battleship says of a shot, a side and a fleet. The command prints these too, so no figure is grouped. */
export const reportCard = {
  /** A kind of mistake, as a heading. */
  'reason.no-room': 'Firing where no ship fits',
  /** A kind of mistake, as a heading. Under some rules ships never touch. */
  'reason.would-touch': 'Firing where ships would touch',
  /** A kind of mistake, as a heading. */
  'reason.ruled-out': 'Firing where no ship can be',
  /** A kind of mistake, as a heading: not finishing a ship that was hit. */
  'reason.left-hit': 'Leaving a hit',
  /** A kind of mistake, as a heading. */
  'reason.off-line': 'Leaving a line of hits',
  /** A kind of mistake, as a heading. The line is of hits. */
  'reason.wrong-end': 'The wrong end of a line',
  /** A kind of mistake, as a heading. */
  'reason.wrong-side': 'The wrong side of a hit',
  /** A kind of mistake, as a heading: firing at the rim of the board. */
  'reason.edge': 'Edges and corners',
  /** A kind of mistake, as a heading. */
  'reason.near-miss': 'Too near a miss',
  /** A kind of mistake, as a heading. */
  'reason.near-wreck': 'Too near a sunk ship',
  /** A kind of mistake, as a heading. The pattern is of evenly spaced shots. */
  'reason.off-pattern': 'Off the pattern',
  /** A kind of mistake, as a heading. A volley is several shots fired at once. */
  'reason.same-ships': 'A volley too close together',
  /** A kind of mistake, as a heading. */
  'reason.less-likely': 'A less likely cell',
  /** A kind of mistake, as a heading. */
  'reason.slower': 'A slower search',

  /** Why a shot was a mistake: the last ship is too long for the gap. */
  'why.noRoomForLast': 'Only the {ship} is left, and its {size, number} cells do not fit there.',
  /** Why a shot was a mistake. `ship` is the shortest afloat. */
  'why.noRoom': 'No ship fits there. Even the {ship} needs {size, number} cells in a row.',
  /** Why a shot was a mistake. `mark` is a cell, such as B4. */
  'why.wouldTouch': 'Ships never touch, and a ship there would touch the one at {mark}.',
  /** Why a shot was a mistake. */
  'why.ruledOut': 'If a ship lay there, the others could not all be placed.',
  /** Why a shot was a mistake. `cell` was fired at. */
  'why.lastIsHit':
    'Only the {ship} is left. It must lie over the hit at {mark}, and cannot be at {cell} too.',
  /** Why a shot was a mistake. The answers are "hit", "miss" and "sunk". */
  'why.lastIsElsewhere': 'Only the {ship} is left, and the earlier answers show that it is not there.',
  /** Why a shot was a mistake. Here and below, the `better` cell is hidden from a player who may try again. */
  'why.leftHit':
    '{answer, select, hidden {The ship hit at {hit} was still afloat. More of it must be close by, so try another cell.} other {The ship hit at {hit} was still afloat. More of it must be close by, so try {better}.}}',
  /** Why a shot was a mistake. `marks` is a list of cells. */
  'why.offLine':
    '{answer, select, hidden {The hits at {marks} make a line. Ships are straight, so carry on to another cell.} other {The hits at {marks} make a line. Ships are straight, so carry on to {better}.}}',
  /** Why a shot was a mistake. The line is of hits. */
  'why.wrongEnd': 'There was more room at the other end of the line.',
  /** Why a shot was a mistake. `hit` is a cell. */
  'why.wrongSide':
    '{answer, select, hidden {The ship hit at {hit} had more room towards another cell.} other {The ship hit at {hit} had more room towards {better}.}}',
  /** Why a shot in a corner was a mistake. */
  'why.corner': 'Few ships can reach a corner.',
  /** Why a shot at the board's edge was a mistake. */
  'why.edge': 'Few ships can reach the edge.',
  /** Why a shot near the board's edge was a mistake. */
  'why.near-edge': 'Fewer ships fit so near the edge.',
  /** Why a shot was a mistake. `marks` is a list of `count` cells. */
  'why.nearMiss':
    '{count, plural, one {The miss at {marks} leaves little room.} other {The misses at {marks} leave little room.}}',
  /** Why a shot was a mistake. */
  'why.nearWreck': 'A ship already found leaves little room there.',
  /** Follows a reason: in how many ways ships fit over the cell fired at (`here`) and the better one (`there`). */
  'why.ways':
    '{answer, select, hidden {Ships fit over {cell} in {here, plural, one {# way} other {{here, number, ::group-off} ways}}, and over another cell in {there, number, ::group-off}.} other {Ships fit over {cell} in {here, plural, one {# way} other {{here, number, ::group-off} ways}}, and over {better} in {there, number, ::group-off}.}}',
  /** Why a shot was a mistake. `size` is the ship's length. */
  'why.pattern': 'The {ship} cannot slip through a pattern of shots {size, number} cells apart.',
  /** Follows the sentence above. `cell` was fired at. */
  'why.offPattern':
    '{answer, select, hidden {Another cell is on the quickest pattern, and {cell} is not.} other {{better} is on the quickest pattern, and {cell} is not.}}',
  /** Why a shot was a mistake. `mark` is another shot of the volley. */
  'why.sameShips':
    '{answer, select, hidden {{mark}, in the same volley, was already looking for ships there. Spread out, to another cell.} other {{mark}, in the same volley, was already looking for ships there. Spread out, to {better}.}}',
  /** Why a shot was a mistake. The chances are like "12%" or "under 0.01%". */
  'why.lessLikely':
    '{answer, select, hidden {A ship was likelier at another cell: {betterChance}, against {chance}.} other {A ship was likelier at {better}: {betterChance}, against {chance}.}}',
  /** Why a shot was a mistake. `cell` was fired at. */
  'why.slower':
    '{answer, select, hidden {{cell} was likely enough, but another cell would have left less to search.} other {{cell} was likely enough, but {better} would have left less to search.}}',
  /** Of a shot that was no mistake. */
  'why.certain': 'It was a certain hit.',
  /** Of a shot in a volley that had more shots than there were useful cells. */
  'why.spareGun': 'No cell that could hold a ship was left for this gun.',
  /** Of a shot that was good, but not the best. */
  'why.good': 'Its chance was {chance}. {better} was better.',
  /** Of a best shot. */
  'why.best': 'Its chance was {chance}. No shot was clearly better.',

  /** A price or a forecast, to a tenth. English says "0.4 shot" and "1.0 shot", which are `small`. */
  'report.shots':
    '{size, select, small {{shots, number, ::.0} shot} other {{shots, number, ::.0 group-off} shots}}',
  /** Under a review of a game with unusual rules. A price is what a shot cost. */
  'report.rough': 'These prices are rough: they were worked out for other rules.',
  /** The verdict on a shot. */
  'report.bestShot': '{cell} was a best shot.',
  /** The verdict on a shot. */
  'report.tinyCost': '{cell} cost almost nothing.',
  /** The verdict on a shot. `cost` is like "0.4 shot". */
  'report.cost': '{cell} cost {cost}.',
  /** The heading of the player's own report. `other` is for a game that goes on. */
  'report.yourOutcome':
    '{outcome, select, won {You won in {shots, plural, one {# shot} other {{shots, number, ::group-off} shots}}} lost {You lost after {shots, plural, one {# shot} other {{shots, number, ::group-off} shots}}} other {You fired {shots, plural, one {# shot} other {{shots, number, ::group-off} shots}}}}',
  /** The heading of a team's report. `other` is for a game that goes on. */
  'report.teamsOutcome':
    '{outcome, select, won {{team} won in {shots, plural, one {# shot} other {{shots, number, ::group-off} shots}}} lost {{team} lost after {shots, plural, one {# shot} other {{shots, number, ::group-off} shots}}} other {{team} fired {shots, plural, one {# shot} other {{shots, number, ::group-off} shots}}}}',
  /** The left side of a sum that explains a score. All three figures are in shots. */
  'report.ledgerTerms':
    '{kind, select, bad {{expected, number, ::.0 group-off} expected + {cost, number, ::.0 group-off} lost to choices + {luck, number, ::.0 group-off} bad luck} other {{expected, number, ::.0 group-off} expected + {cost, number, ::.0 group-off} lost to choices − {luck, number, ::.0 group-off} good luck}}',
  /** The whole sum. `terms` is the message above. */
  'report.ledger': '{terms} = {shots, plural, one {# shot} other {{shots, number, ::group-off} shots}}',
  /** The whole sum, for a side that did not sink the fleet. */
  'report.unfinishedLedger':
    '{terms} = {shots, plural, one {# shot} other {{shots, number, ::group-off} shots}} + {left, number, ::.0 group-off} still needed',
  /** Which computer opponent the player's choices were like. */
  'report.yourLevel': 'You shot like the {level}',
  /** Which computer opponent a team's choices were like. */
  'report.teamsLevel': '{team} shot like the {level}',
  /** What one move did in a duel. The chances are like "12%" or "over 99%". */
  'report.chanceSwing': 'The chance of winning went from {before} to {after}.',
  /** What one move did in a solo game, in shots. */
  'report.scoreSwing':
    'The likely score went from {before, number, ::.0 group-off} to {after, number, ::.0 group-off}.',

  /** How a fleet fared in one trial. It is the player's (`own`), a solo game's (`hidden`) or a team's. */
  'report.fleetOnce':
    '{whose, select, own {In one game against the Admiral, your fleet lasted {shots}.} hidden {In one game against the Admiral, the hidden fleet lasted {shots}.} other {In one game against the Admiral, {team}’s fleet lasted {shots}.}}',
  /** The same for several trials that all took as long. `shots` is the figure below. */
  'report.fleetMean':
    '{whose, select, own {In {games, number} games against the Admiral, your fleet lasted about {shots}.} hidden {In {games, number} games against the Admiral, the hidden fleet lasted about {shots}.} other {In {games, number} games against the Admiral, {team}’s fleet lasted about {shots}.}}',
  /** How long a fleet lasted, and by how many shots that may be out. */
  'report.lasted':
    '{margin, plural, =0 {{shots, plural, one {# shot} other {{shots, number, ::group-off} shots}}} other {{shots, plural, one {# shot} other {{shots, number, ::group-off} shots}}, give or take {margin, number}}}',
  /** Follows how long a fleet lasted. */
  'report.rankTop': 'That is longer than nearly every random fleet.',
  /** Follows how long a fleet lasted. */
  'report.rankBottom': 'That is shorter than nearly every random fleet.',
  /** Follows how long a fleet lasted. */
  'report.rank': 'That is longer than {low, number} in 10 random fleets.',
  /** The same, where the trials leave some doubt. */
  'report.rankRange': 'That is longer than {low, number} to {high, number} in 10 random fleets.',
  /** Ends the report of a fleet's one trial. */
  'report.foundFirst': 'The {ship} was found first.',
  /** Ends the report of a fleet's trials. */
  'report.weakest': 'The weakest ship is the {ship}, found at about shot {shot, number, ::group-off}.',
  /** The same, where another ship was found almost as soon. */
  'report.maybeWeakest':
    'The weakest ship may be the {ship}, found at about shot {shot, number, ::group-off}.',
} as const;
