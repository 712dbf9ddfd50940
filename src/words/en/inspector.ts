/** The inspector, which shows a game’s Redux actions and state. */
export const inspector = {
  /** The panel’s heading, and the button that opens it. */
  'inspector.title': 'Inspector',
  /** Beside the heading. Redux is the name of a library. */
  'inspector.count': '{count, plural, one {# Redux action} other {# Redux actions}}',
  /** A button that shrinks the panel, on a phone. */
  'inspector.shorter': 'Make it shorter',
  /** A button that enlarges the panel, on a phone. */
  'inspector.taller': 'Make it taller',
  /** The button that closes the panel. */
  'inspector.close': 'Close the inspector',
  /** Under the heading, once the game is over. Skip is the column of tick boxes. */
  'inspector.advice.allKnown': 'Tick Skip to see the game without that move.',
  /** The same, where a server kept the secrets. The file is the one for DevTools. */
  'inspector.advice.notTold':
    'Skip and the file need to know where everything was hidden, and this device was never told.',
  /** The same, while the game goes on. */
  'inspector.advice.playing': 'Skip and the file would spoil the game, so they only work once it is over.',
  /** Under the heading, while the board shows the game without some actions. */
  'inspector.whatIf': '{count, plural, one {What if: # action skipped.} other {What if: # actions skipped.}}',
  /** Follows that, until the board is ready. */
  'inspector.working': 'Playing it again…',
  /** Follows that, once the board is ready. */
  'inspector.unchanged': 'The real game is unchanged.',
  /** A button that puts the skipped actions back. */
  'inspector.reset': 'Reset',
  /** A link to the tour of the code. */
  'inspector.tour': 'How it works',
  /** A button that saves the actions for Redux DevTools, a programmer’s tool. */
  'inspector.file': 'File for DevTools',

  /** The spoken name of the list of actions. */
  'inspector.actions': 'Actions',
  /** The heading of a column in that list. */
  'inspector.column.action': 'Action',
  /** The heading of the column that says what each action did. */
  'inspector.column.result': 'Result',
  /** The heading of a narrow column of tick boxes. */
  'inspector.column.skip': 'Skip',
  /** The spoken name of a tick box. `cells` are the `count` cells that the action was aimed at. */
  'inspector.skip':
    '{count, plural, =0 {Skip action {number, number}} other {Skip action {number, number} {cells}}}',
  /** The result of an action that was left out. */
  'inspector.skipped': 'skipped',
  /** The result of an action that the rules did not allow. */
  'inspector.refused': 'refused',
  /** Under the list, when a skip has put later moves against the rules. One of the next three follows it. */
  'inspector.refusals':
    '{count, plural, one {# later move was refused.} other {# later moves were refused.}}',
  /** In salvo, a turn takes a set number of shots. `given` is how many the action has, and `size` how many it needs. */
  'inspector.why.volleySize':
    'Salvo has a shot for each ship afloat, so action {number, number} now needs {size, plural, one {# shot} other {# shots}}, not {given, number}.',
  /** The move before it was left out or refused, so the same side would move twice. */
  'inspector.why.outOfTurn': 'At action {number, number}, it is now the other side’s turn.',
  /** `problem` is a whole sentence. */
  'inspector.why.other': 'Action {number, number}: {problem}',

  /** The spoken name of the three tabs. */
  'inspector.tabs': 'What to show',
  /** The tab that shows what an action changed. */
  'inspector.tab.diff': 'Diff',
  /** The tab that shows all the data after an action. */
  'inspector.tab.state': 'State',
  /** The tab that shows the action itself. */
  'inspector.tab.action': 'Action',
  /** Beside the tabs: which action they show. */
  'inspector.selected': 'Action {number, number}',
  /** In the Diff tab. A reducer is the Redux function that applies an action. */
  'inspector.neverSeen': 'Skipped, so the reducer never saw it.',
  /** In the Diff tab. */
  'inspector.noChange': 'Nothing changed.',
  /** Stands in the data in place of a fleet or the mines. */
  'inspector.hidden': 'hidden until the game ends',
  /** After the name of a list in the data: its length. */
  'inspector.items': '{count, plural, one {[# item]} other {[# items]}}',
  /** A button that opens part of a long list. The numbers are places in it, as code writes them. */
  'inspector.range': '{first, number, ::group-off} to {last, number, ::group-off}',
} as const;
