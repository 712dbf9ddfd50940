/** The boards of Battleship, their shots, and the choices before a game. */
export const battleBoard = {
  /** Spoken after a cell’s name: nobody has fired at it. */
  'sea.unknown': 'unknown',
  /** Spoken after a cell’s name: no ship lies there. */
  'sea.water': 'water',
  /** Spoken after a cell’s name: a shot there found nothing. */
  'sea.miss': 'miss',
  /** Spoken after a cell’s name: a ship lies there. */
  'sea.ship': 'ship',
  /** Spoken after a cell’s name: a shot there hit a ship. */
  'sea.hit': 'hit',
  /** Spoken after a cell’s name: it is part of a wreck. */
  'sea.sunk': 'sunk',
  /** Spoken after a cell’s name, where its ship is known. */
  'sea.named': '{state, select, hit {hit, {ship}} sunk {sunk {ship}} other {ship {ship}}}',
  /** What is spoken of a cell, and one more label, such as "advised" or "12%". */
  'sea.withNote': '{state}, {note}',
  /** What is spoken of a cell, and its chance of a hit where that is not exact. */
  'sea.withEstimate': '{state}, about {chance}',
  /** What is spoken of a cell, and how much of a shot firing there would waste. */
  'sea.withCost': '{state}, costs {cost, number, ::.00}',
  /** The same, where the cost is not exact. */
  'sea.withRoughCost': '{state}, costs roughly {cost, number, ::.00}',
  /** That cost, written in the cell. */
  'sea.cost': '{cost, number, ::.00}',
  /** A switch that puts costs in place of chances on the board. */
  'sea.costs': 'Costs',
  /** Explains the board while that switch is on. */
  'sea.costsMeaning':
    'Each number says how much of a shot you would waste there. 0 is the best place, and 1 wastes the whole shot.',

  /** A ship’s length, in a list of ships. */
  'fleet.cells': '{size, plural, one {# cell} other {# cells}}',
  /** The tooltip of a ship in a list. */
  'fleet.tip': '{ship}: {size, plural, one {# cell} other {# cells}}',
  /** After a length: how many such ships are afloat. */
  'fleet.count': '×{count, number}',
  /** A ship in a list. What is in the tag is only read aloud. */
  'fleet.afloat': '{ship}<spoken>, afloat</spoken>',
  /** A wreck in a list. What is in the tag is only read aloud. */
  'fleet.sunk': '{ship}<spoken>, sunk</spoken>',

  /** What a shot did, after its cell in a list or a sentence. */
  'shot.result': '{outcome, select, miss {miss} hit {hit} other {sunk}}',
  /** The same, where the ship is known. */
  'shot.namedResult': '{outcome, select, hit {hit {ship}} other {sunk {ship}}}',
  /** The headline after a shot. */
  'shot.headline': '{outcome, select, miss {Miss at {cell}} hit {Hit at {cell}} other {Sunk at {cell}}}',
  /** The same, where the ship is known. */
  'shot.namedHeadline': '{outcome, select, hit {Hit the {ship} at {cell}} other {{ship} sunk at {cell}}}',
  /** A label in a score, or in the tally of a volley: "2 hits, 3 misses, sunk cruiser". */
  'shot.hits': '{count, plural, one {# hit} other {# hits}}',
  /** A label in the tally of a volley. */
  'shot.misses': '{count, plural, one {# miss} other {# misses}}',
  /** A label in the tally of a volley, with a list of ships. */
  'shot.sunkShips': 'sunk {ships}',
  /** A label in the tally of a volley that sank too many ships to name. */
  'shot.sunkCount': '{count, number} sunk',
  /** The player’s last shot. `result` is a label such as "miss". */
  'shot.youFired': 'You fired at {cell}: {result}.',
  /** A team’s last shot. */
  'shot.teamFired': '{team} fired at {cell}: {result}.',
  /** The player’s last volley. `tally` is such as "2 hits, 3 misses". */
  'shot.yourVolley': 'You: {tally}.',
  /** A team’s last volley. */
  'shot.teamsVolley': '{team}: {tally}.',
  /** One shot of a volley, read aloud. */
  'shot.spoken': '{cell}, {result}.',

  /** Names the sum that explains a score: expected + lost to choices − luck = shots. */
  'ledger.title': 'Where the shots went',
  /** A figure in that sum. */
  'ledger.tenths': '{shots, number, ::.0}',
  /** The total of that sum. */
  'ledger.whole': '{shots, number}',
  /** Under a figure in the sum. */
  'ledger.expected': 'expected',
  /** Explains "expected". */
  'ledger.expected.meaning':
    'The Admiral, our best player, needs this many shots on average to sink a fleet like this.',
  /** Under a figure in the sum. */
  'ledger.cost': 'lost to choices',
  /** Explains "lost to choices". */
  'ledger.cost.meaning':
    'The extra shots that come from firing at one cell when another was better. It goes up and down from game to game, even for someone who always plays the same way.',
  /** Under a figure in the sum. */
  'ledger.luck': 'luck',
  /** Explains "luck". */
  'ledger.luck.meaning': 'The ships turned up sooner than usual, which saved this many shots.',
  /** Under a figure in the sum. */
  'ledger.badLuck': 'bad luck',
  /** Explains "bad luck". */
  'ledger.badLuck.meaning': 'The ships turned up later than usual, which added this many shots.',
  /** Under the total. */
  'ledger.shots': 'shots',
  /** Under the total, where ships were left afloat. */
  'ledger.fired': 'fired',
  /** Explains the total. */
  'ledger.shots.meaning': 'How many shots were really fired.',
  /** Under a figure in the sum, where ships were left afloat. */
  'ledger.left': 'still needed',
  /** Explains "still needed". */
  'ledger.left.meaning':
    'The game ended with ships afloat. Sinking them would have taken about this many more shots.',

  /** The title of the dialog that teaches Battleship. */
  'howTo.title': 'How to play',
  /** Its first step. */
  'howTo.hide': '<b>Hide your ships.</b> Your enemy hides ships just like yours.',
  /** Its second step. */
  'howTo.fire':
    '<b>Take turns to fire at a cell.</b> Each hit takes one life, and a ship sinks when all its cells are hit. Sink the whole fleet to win.',
  /** Its third step. Review is a button. */
  'howTo.lookBack':
    '<b>Look back.</b> Drag the slider to rewind at any time. After the game, Review shows where a better shot was.',
  /** A link that starts a game with a known fleet. */
  'howTo.sample': 'Try a sample game',
  /** A link in both games' How to play. The manual is only in English, so a translation should say that. */
  'howTo.manual': 'Read the manual',
  /** The spoken name of the key to the board’s marks. */
  'howTo.legend': 'What the marks mean',
  /** In that key: a shot that found nothing. */
  'howTo.miss': 'Miss',
  /** In that key: a shot that hit. */
  'howTo.hit': 'Hit',
  /** In that key: a wreck. */
  'howTo.sunk': 'Sunk',
  /** In that key: a ship afloat. */
  'howTo.ownShip': 'Your ship',
  /** In that key: a cell that is aimed at. */
  'howTo.target': 'Target',
  /** In that key: the newest shot. */
  'howTo.latest': 'Last shot',
  /** In that key: a cell that must be empty. */
  'howTo.water': 'No ship here',
  /** In that key: an untouched cell. */
  'howTo.unknown': 'Not fired at',
  /** The size of the board, as a large figure. */
  'howTo.size': '{width, number}×{height, number}',
  /** Under that figure. */
  'howTo.board': 'board',
  /** Under the number of ships. */
  'howTo.shipCount': 'ships',
  /** Under the number of cells that the ships cover. */
  'howTo.lives': 'lives',
  /** The spoken name of a list of ships. */
  'fleet.title': 'Ships',

  /** The title of the dialog that sets up the next game. */
  'setUp.title': 'Rules and names',
  /** The label of the field for the player’s name. */
  'setUp.teamName': 'Team name',
  /** The label of the field for the other player’s name. */
  'setUp.secondTeamName': 'Second team, for two players',
  /** After the reason why a new name was refused. */
  'setUp.nameKept': 'This team is still {team}.',
  /** The button that closes the dialog. */
  'setUp.done': 'Done',
  /** The spoken name of the choice of opponent. */
  'setUp.mode': 'Who plays',
  /** In that choice: nobody fires back. */
  'setUp.solo': 'Solo',
  /** In that choice: against the computer. */
  'setUp.versus': 'Computer',
  /** In that choice: two people at one device. */
  'setUp.hotseat': 'Two players',
  /** The spoken name of the choice of computer opponent. */
  'setUp.level': 'Level',
  /** Under that choice. */
  'setUp.about.cadet': 'The Cadet fires at random until it hits something.',
  /** Under that choice. */
  'setUp.about.captain': 'The Captain spreads its shots, then fires around a hit.',
  /** Under that choice. */
  'setUp.about.admiral': 'The Admiral works out the best place for every shot.',
  /** The label of the list of rules. */
  'setUp.rules': 'Rules',
  /** In that list: the player’s own rules. */
  'setUp.custom': 'Custom',
  /** A link to the editor of rules. */
  'setUp.editRules': 'Edit or open a file',
  /** The spoken name of the choice between single shots and salvo. */
  'setUp.firing': 'Firing',
  /** In that choice: one shot a turn. */
  'setUp.single': 'Single shots',
  /** Under that choice. */
  'setUp.aboutSalvo': 'Salvo means many shots a turn: one for each ship afloat.',
  /** The label of the choice of what a shooter is told. */
  'setUp.announce': 'What you are told',
  /** In that choice: a wreck is shown. */
  'setUp.announce.outline': 'Whole ship',
  /** In that choice: a wreck is only named. */
  'setUp.announce.name': 'Name only',
  /** In that choice: each hit names its ship. */
  'setUp.announce.hits': 'Every hit',
  /** Explains "Whole ship". */
  'setUp.about.outline': 'When a ship sinks, you learn its name and see where it was.',
  /** Explains "Name only". */
  'setUp.about.name': 'When a ship sinks, you learn its name, but not where it was.',
  /** Explains "Every hit". */
  'setUp.about.hits': 'Each hit tells you which ship you hit.',
} as const;
