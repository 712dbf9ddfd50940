/** What a review of Battleship says of a shot, a side and a fleet. The command prints these too, so no figure is grouped. */
export const reportCard = {
  /** A price or a forecast, to a tenth. English says "0.4 shot" and "1.0 shot", which are `small`. */
  'report.shots':
    '{size, select, small {{shots, number, ::.0} shot} other {{shots, number, ::.0 group-off} shots}}',
  /** Under a review of a game with unusual rules. */
  'report.rough': 'These figures are rough: they were worked out for other rules.',
  /** What a shot cost, on average. `cost` is from 0 to 1. */
  'report.cost':
    '{size, select, tiny {{cell} wasted next to nothing.} whole {{cell} wasted a whole shot.} other {{cell} wasted about {cost, number, ::.0} of a shot.}}',
  /** The verdict on a shot. */
  'report.verdict':
    '{grade, select, best {{cell} was a great shot.} good {{cell} was a good shot.} weak {{cell} was a weak shot.} poor {{cell} was a poor shot.} other {{cell} could not have hit.}}',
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
  /** What one move did in a duel. The chances are like "12%" or "over 99%". */
  'report.chanceSwing': 'The chance of winning went from {before} to {after}.',
  /** What one move did in a solo game, in shots. */
  'report.scoreSwing':
    'The likely score went from {before, number, ::.0 group-off} to {after, number, ::.0 group-off}.',

  /** How a fleet fared in one trial. It is the player's (`own`), a solo game's (`hidden`) or a team's. */
  'report.fleetOnce':
    '{whose, select, own {In one game against the Admiral, your fleet lasted {shots}.} hidden {In one game against the Admiral, the hidden fleet lasted {shots}.} other {In one game against the Admiral, {team}’s fleet lasted {shots}.}}',
  /** The same for several trials. `shots` is the figure below. */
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
  /** Follows how long a fleet lasted: the Admiral knew the same player's earlier fleets. */
  'report.foreseen':
    '{fleets, plural, one {It was easy to guess from the fleet before it.} other {It was easy to guess from the # fleets before it.}}',
  /** Follows that. `repeats` is 2 or more. */
  'report.repeats': '{repeats, plural, other {# ships lay just where ships had been before.}}',
  /** Ends the report of a fleet's one trial. */
  'report.foundFirst': 'The {ship} was found first.',
  /** Ends the report of a fleet's trials. */
  'report.weakest': 'The weakest ship is the {ship}, found at about shot {shot, number, ::group-off}.',
  /** The same, where another ship was found almost as soon. */
  'report.maybeWeakest':
    'The weakest ship may be the {ship}, found at about shot {shot, number, ::group-off}.',
} as const;
