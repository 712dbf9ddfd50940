/** A review, as the command prints it. */
export const commandReview = {
  /** In place of a review. */
  'printed.noShots': 'No shot has been fired in this game.',
  /** Under a review. */
  'printed.notOver': 'The game is not over yet.',
  /** Under the review of a game that ended before a fleet was sunk. */
  'printed.endedEarly': '{why, select, time {{team} ran out of time.} other {{team} gave up or forfeited.}}',
  /** What a review's odds rest on. `fleets` is how many of that hider's earlier fleets had been seen. */
  'printed.against':
    "{against, select, random {Judged against a random fleet.} admiral {{fleets, plural, =0 {Judged against the Admiral's way of hiding.} one {Judged against the Admiral's way of hiding, after # earlier game.} other {Judged against the Admiral's way of hiding, after # earlier games.}}} other {{fleets, plural, =0 {Judged against how people hide.} one {Judged against a person, with # earlier fleet seen.} other {Judged against a person, with # earlier fleets seen.}}}}",
  /** Heads a side's worst shots. */
  'printed.moments': 'The costliest moments:',
  /** One of those. `verdict` is whole sentences. */
  'printed.moment': 'Shot {number, number, ::group-off}: {verdict}',
  /** How a fleet fared in one trial. `shots` is like "47 shots". */
  'printed.fleetOnce': "In one game against the Admiral, {team}'s fleet lasted {shots}.",
  /** The same for several. `shots` is like "47 shots, give or take 2". */
  'printed.fleetMean': "In {games, number} games against the Admiral, {team}'s fleet lasted about {shots}.",
  /** Heads the table of a side's shots. */
  'printed.everyShot': 'Every shot, with its cost:',
  /** A column of that table. */
  'printed.hit': 'hit',
  /** A column of that table. */
  'printed.miss': 'miss',
  /** A shot's grade, in that table. */
  'printed.grade': '{grade, select, best {best} good {good} weak {weak} poor {poor} other {wasted}}',
  /** A shot whose chances were not counted. `verdict` is whole sentences. */
  'printed.estimate': '{verdict} (estimate)',
  /** Hits above or below what the chances promised. */
  'printed.luck':
    '{sign, select, plus {+{size, number, ::.0 group-off}} minus {−{size, number, ::.0 group-off}} other {{size, number, ::.0}}}',
  /** Under the table. */
  'printed.accuracy': 'Accuracy {accuracy}, luck in hits {luck}.',
  /** The same with par, the Admiral's mean score against this fleet. */
  'printed.accuracyAndPar': 'Accuracy {accuracy}, luck in hits {luck}, par {par, number, ::.0 group-off}.',
  /** How many shots had each grade. */
  'printed.grades':
    '{best, number, ::group-off} best, {good, number, ::group-off} good, {weak, number, ::group-off} weak, {poor, number, ::group-off} poor, {wasted, number, ::group-off} wasted.',
  /** Heads a review of Minesweeper. `name` is the game's. */
  'printed.field':
    '{status, select, won {{name}: won in {moves, plural, one {# move} other {{moves, number, ::group-off} moves}}.} lost {{name}: lost after {moves, plural, one {# move} other {{moves, number, ::group-off} moves}}.} other {{name}: unfinished after {moves, plural, one {# move} other {{moves, number, ::group-off} moves}}.}}',
  /** Under that. `figures` is a list of the labels below. */
  'printed.score': 'Score: {figures}.',
  /** A figure after its name: "time 12.34 s". */
  'printed.figure': '{name} {figure}',
  /** Ends the verdict on the move that lost. */
  'printed.fatal': 'It hit a mine.',
  /** How many openings had each verdict. All but the first are kinds of guess. */
  'printed.openings':
    'Openings: {certain, number, ::group-off} certain, {forced, number, ::group-off} forced, {worse, number, ::group-off} worse, {needless, number, ::group-off} needless. Accuracy {accuracy}.',
} as const;
