/** Why a cell in Minesweeper is safe, or a mine, a step at a time. `cells` is a list of `count` cells. */
export const minefieldProof = {
  /** A small button beside a message that calls a cell safe, or a mine. */
  'proof.why': 'Why?',
  /** The title of the dialog that it opens. `other` is for while the answer is awaited. */
  'proof.title':
    '{fact, select, safe {Why is {cell} safe?} mine {Why is {cell} a mine?} other {Why {cell}?}}',
  /** Shown until the steps are ready. */
  'proof.working': 'Working it out…',
  /** In place of the steps, on a board that is too hard. */
  'proof.none': 'This board is too tangled for us to show why.',
  /** Over a step’s sentence. */
  'proof.step': 'Step {step, number} of {total, number}',
  /** Beside that: the name of a pattern of numbers, like "1-2-1". */
  'proof.name.pattern': 'The {pattern} pattern',
  /** Beside that: the name of a kind of step. */
  'proof.name.full': 'A number with all its mines',
  /** Beside that: the name of a kind of step. */
  'proof.name.fill': 'Only just enough room',
  /** Beside that: the name of a kind of step. */
  'proof.name.pair': 'Two numbers share cells',
  /** Beside that: the name of a kind of step. */
  'proof.name.count': 'Count the mines left',
  /** Beside that: the name of a step that stands for many easy ones. */
  'proof.name.found': 'Many easy steps in one',
  /** Beside that: the name of a step that is not easy. */
  'proof.name.together': 'A hard one',
  /** A button for the step before. */
  'proof.back': 'Back',
  /** A button for the step after. */
  'proof.next': 'Next',
  /** A button at the last step, where there is another cell to explain. */
  'proof.nextCell': 'Why {cell}?',
  /** A button at the last step, which closes the dialog. */
  'proof.done': 'Done',
  /** For screen readers: a cell that two numbers share. `state` is its label so far. */
  'proof.shared': '{state}, striped',
  /** For screen readers: a cell that this step settles. `state` is its label so far. */
  'proof.settled': '{state}, found in this step',

  /** A step. The cell `at` shows `number`. */
  'proof.full':
    '{number, plural, =0 {The blank cell at {at} touches no mines} one {The 1 at {at} already touches its mine} other {The # at {at} already touches its # mines}}, so {cells} {count, plural, one {is} other {are}} safe.',
  /** A step. The cell `at` shows `number`. */
  'proof.fill':
    'The {number, number} at {at} touches only {number, plural, one {one cell} other {# cells}} that could hide a mine, so {cells} {count, plural, one {is a mine} other {are mines}}.',
  /** A step with two numbers: `number` at `at`, and `second` at `secondAt`. */
  'proof.pairSafe':
    'The {number, number} at {at} must have {inShared, plural, one {a mine} other {# mines}} in the striped cells, which is all that the {second, number} at {secondAt} still needs, so {cells} {count, plural, one {is} other {are}} safe.',
  /** The same, for mines. */
  'proof.pairMine':
    'The {second, number} at {secondAt} allows only {inShared, plural, one {one mine} other {# mines}} in the striped cells, and the {number, number} at {at} needs more, so {cells} {count, plural, one {is a mine} other {are mines}}.',
  /** A step. `mines` is a list of two cells, and `cells` are safe. */
  'proof.oneTwoOne':
    'The 2 needs two mines, but each 1 can touch only one, so the mines are at {mines}{count, plural, =0 {} one {, and {cells} is safe} other {, and {cells} are safe}}.',
  /** A step. `mines` is a list of two cells, and `cells` are safe. */
  'proof.oneTwoTwoOne':
    'Each 2 needs two mines, but the 1 next to it can touch only one, so the mines are at {mines}{count, plural, =0 {} one {, and {cells} is safe} other {, and {cells} are safe}}.',
  /** A step, when `left` mines are still to be found. */
  'proof.countSafe':
    '{left, plural, =0 {Every mine on the board has been found} one {Only one mine is left to find, and it must be next to the outlined number} other {Only # mines are left to find, and they must all be next to an outlined number}}, so {cells} {count, plural, one {is} other {are}} safe.',
  /** A step. The numbers need `taken` of the mines that are `left`, and `rest` are over. */
  'proof.countMine':
    '{taken, plural, =0 {{left, plural, one {One mine is left to find, and only one cell can hide it} other {# mines are left to find, and only # cells can hide them}}} other {Of the {left, number} mines left, only # can be next to an outlined number, and that leaves {rest, plural, one {one mine for the one other cell} other {# mines for the # other cells}}}}, so {cells} {count, plural, one {is a mine} other {are mines}}.',
  /** A step that stands for many. `count` mines are marked. */
  'proof.found':
    'Going from one outlined number to the next, you can find {count, plural, =0 {the safe cells that are} one {the mine that is} other {the # mines that are}} marked here.',
  /** The only step, where there is no short chain. `count` numbers are outlined. */
  'proof.together':
    'We found no short way to show this, but the {count, number} outlined numbers can all be right only if {cell} is {fact, select, safe {safe} other {a mine}}.',
  /** The same, where the board’s count of `mines` is needed too. */
  'proof.togetherWithCount':
    'We found no short way to show this, but the board’s {mines, plural, one {one mine fits} other {# mines fit}} all the outlined numbers only if {cell} is {fact, select, safe {safe} other {a mine}}.',
} as const;
