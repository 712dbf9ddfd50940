// The lines of a `.rawvf`, and the events that they hold: the mouse's, the board's and the game's.
import { cellAt, cellNamed, isOnBoard } from '@/lib/coordinates';
import { quoted } from '@/lib/words';
import { numbersOf } from '@/rules/minesweeper/layout';
import type { Standing } from '@/rules/minesweeper/types';
import { cutOff, damaged, Inputs, otherRules, type Input, type Recording, type Signal } from './recording';

export interface Line {
  number: number;
  /** Trimmed, and in lower case. */
  text: string;
}

/** One at a time, as a long game has hundreds of thousands. */
export function* linesOf(text: string): Generator<Line> {
  let number = 1;
  let end = 0;
  for (const { 0: line, index } of text.matchAll(/\S[^\r\n]*/g)) {
    for (; end < index; end++) {
      if (text[end] === '\n' || (text[end] === '\r' && text[end + 1] !== '\n')) number++;
    }
    end += line.length;
    yield { number, text: line.trimEnd().toLowerCase() };
  }
}

export const keyOf = (words: string): string => words.toLowerCase().replace(/[\s_]/g, '');

export const isHeading = (line: Line, name: string): boolean =>
  line.text.startsWith(name) && keyOf(line.text) === `${name}:`;

const SIGNALS = new Map<string, Signal>([
  ['lc', 'left down'],
  ['lr', 'left up'],
  ['rc', 'right down'],
  ['rr', 'right up'],
  ['mc', 'middle down'],
  ['mr', 'middle up'],
  ['sc', 'shift-left down'],
]);

/** The words for a game's end, in the header or as an event, and the results that agree with each. */
export const ENDINGS = new Map<string, Standing[]>([
  ['won', ['won']],
  ['win', ['won']],
  ['lost', ['lost']],
  ['loss', ['lost']],
  ['boom', ['lost']],
  ['blast', ['lost']],
  ['defeat', ['playing', 'lost', 'won']], // An opponent did better
  ['nonstandard', ['playing', 'lost', 'won']],
]);

/** Scrolling, and what the program made of the clicks. */
const REMARKS = /^(s[xy]|start|solved|number\d|closed|flag|pressed|questionmark|pressedqm|blast)$/;

/** A time, a name and a place. A line may have only the time, or take its time from the lines above. */
const EVENT = /^(?:(-?\d+(?:[.,]\d+)?)(?:\s+|$))?(?:([a-z]\w*)\s*(.*))?/;
/** A column and a row may come before the pixels, and the state of the buttons after them. */
const PIXELS = /^(?:-?\d+\s+-?\d+\s*)?\(\s*(-?\d+)[\s,]+(-?\d+)\s*\)/;
const OPENING = /^number(\d) (\d+)\s+(\d+)$/;

export const isTimedEvent = ({ text }: Line): boolean => /^-?[\d.,]+\s+[a-z]/.test(text);

export const millisecondsOf = (seconds = ''): number =>
  Math.round(1000 * parseFloat(seconds.replace(',', '.')));

interface Events {
  inputs: Input[];
  lastTime: number;
  /** From the event that ends the game, if there is one. */
  endings?: Standing[];
}

export function readEvents(
  first: Line,
  lines: Iterator<Line>,
  { rules, layout }: Pick<Recording, 'rules' | 'layout'>,
  cellPixels: number,
): Events {
  const inputs = new Inputs(rules, cellPixels);
  const numbers = numbersOf(
    rules,
    layout.map((mine) => cellNamed(rules, mine)),
  );
  let [time, openingsFit] = [0, true];
  let endings: Standing[] | undefined;

  for (let line: Line | undefined = first, next; line; line = next) {
    next = lines.next().value as Line | undefined;
    if (isHeading(line, 'board') || isHeading(line, 'description')) otherRules('a mode with several boards');
    const [whole, seconds, name = '', place = ''] = EVENT.exec(line.text)!;
    if (seconds) time = millisecondsOf(seconds);
    const [pixels, signal] = [PIXELS.exec(place), SIGNALS.get(name)];
    const opening = OPENING.exec(`${name} ${place}`);

    if (signal && pixels) inputs.atPixel(signal, time, Number(pixels[1]), Number(pixels[2]));
    else if (name === 'mt') inputs.atCell('question marks switched', time, 0, 0);
    else if (name === 'reset') otherRules('a mode that lays mines again');
    else if (ENDINGS.has(name) && !place) endings = ENDINGS.get(name);
    else if (opening) {
      const [column, row] = [Number(opening[2]) - 1, Number(opening[3]) - 1];
      openingsFit &&=
        isOnBoard(rules, column, row) && numbers[cellAt(rules, column, row)] === Number(opening[1]);
      // A cell on show before any click is no move of the player's.
      if (inputs.list.length > 0) inputs.atCell('opened', time, column, row);
    } else if (signal || /^[-\d]/.test(line.text)) {
      // Other lines are a converter's own words for what the board showed.
      const isTimeAlone = whole === line.text && !name && /[.,]/.test(whole) && next;
      if (isTimeAlone || (name === 'mv' && pixels) || REMARKS.test(name)) continue;
      if (!pixels && !next) cutOff('mouse events');
      damaged(`line ${line.number}, ${quoted(line.text)}, is not an event such as "1.25 lc (40 24)"`);
    }
  }
  // Early converters counted these cells from 0, and then the clicks alone must do.
  const trusted = inputs.list.filter(({ signal }) => openingsFit || signal !== 'opened');
  return { inputs: trusted, lastTime: time, endings };
}
