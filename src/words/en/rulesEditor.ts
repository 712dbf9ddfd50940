/** The editor of Battleship’s rules. */
export const rulesEditor = {
  /** The title of the page where Battleship’s rules are edited. */
  'rulesEditor.title': 'Rules',
  /** The heading and the name of a sample board. */
  'rulesEditor.preview': 'Preview',
  /** Over that board: its size in cells. */
  'rulesEditor.size': '{width, number} wide, {height, number} high',
  /** Beside the size. */
  'rulesEditor.ships': '{ships, plural, one {# ship} other {# ships}}',
  /** A button beside that heading. */
  'rulesEditor.swap': 'Swap width and height',
  /** Under the board, after such a file was read. */
  'rulesEditor.aboutLayout':
    'The file also says where the ships go. In Solo, you hunt for them. In other games, they are your ships.',
  /** The main button. */
  'rulesEditor.play': 'Play these rules',
  /** The main button, while making a match with a friend. */
  'rulesEditor.useForMatch': 'Use for the match',
  /** A button that saves the rules for later games. */
  'rulesEditor.keep': 'Keep for later',
  /** A button that downloads the rules as a file. */
  'rulesEditor.export': 'Export .ini',
  /** The heading of the first form. */
  'rulesEditor.options': 'Board and options',
  /** The label of the choice of ready-made rules. */
  'rulesEditor.preset': 'Ready-made rules',
  /** The label of the board’s width, in cells. */
  'rulesEditor.width': 'Width, 1 to {most, number}',
  /** The label of the board’s height, in cells. */
  'rulesEditor.height': 'Height, 1 to {most, number}',
  /** A switch: ships may lie side by side. */
  'rulesEditor.touching': 'Ships may touch',
  /** A switch. */
  'rulesEditor.salvo': 'Salvo: a shot for each ship afloat',
  /** A switch. */
  'rulesEditor.shootAgain': 'Another shot after a hit',
  /** The same switch, while salvo rules it out. */
  'rulesEditor.noShootAgain': 'Another shot after a hit (not with salvo)',
  /** The heading of the form for the ships. */
  'rulesEditor.fleet': 'Fleet',
  /** Beside that heading: how many ships there are. */
  'rulesEditor.shipCount': '{ships, number} (the most is {most, number})',
  /** The name, for screen readers, of a field in a ship’s row. */
  'rulesEditor.shipName': 'Name of ship {number, number}',
  /** The name, for screen readers, of a field in a ship’s row. */
  'rulesEditor.shipSize': 'Size of ship {number, number}',
  /** The name, for screen readers, of a button in a ship’s row. */
  'rulesEditor.removeShip': 'Remove ship {number, number}',
  /** A button under the ships. */
  'rulesEditor.addShip': 'Add a ship',
  /** The name that an added ship starts with. */
  'rulesEditor.newShip': 'ship',
  /** The heading of the card that reads rules from a file. */
  'rulesEditor.file': 'Rule file',
  /** A button beside that heading. */
  'rulesEditor.openFile': 'Open a file',
  /** The label of the box for a file’s text. */
  'rulesEditor.paste': 'Or drop a .ini or JSON file on this page, or paste its text',
  /** Shown in that box while it is empty. “Board” and “Boat:” are the file’s own words, and stay in English. */
  'rulesEditor.example': 'Board: 10x10\nBoat: Patrol Boat, 2',
  /** A button under the box. */
  'rulesEditor.readText': 'Read this text',
  /** Stands for a file’s name, when its text was pasted. */
  'rulesEditor.pasted': 'Pasted text',
  /** What a file held. `name` is the file’s. */
  'rulesEditor.fileRead': '{name}: {ships, plural, one {# ship} other {# ships}} on {width}×{height}.',
  /** The name, for screen readers, of the list of what was skipped or assumed in a file. */
  'rulesEditor.warnings': 'Warnings',
} as const;
