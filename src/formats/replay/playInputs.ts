// Turns a mouse's events into moves, by playing them through the rules as the classic game reads its buttons.
import { cellName, neighbours, type Cell } from '@/lib/coordinates';
import { NEVER } from '@/lib/lists';
import { cellMarkAt, startField, type RunningField } from '@/rules/minesweeper/gameIndex';
import { MAX_MARKED_MOVES, playMove } from '@/rules/minesweeper/move';
import { isFieldOver } from '@/rules/minesweeper/standing';
import type { Action } from '@/rules/minesweeper/types';
import {
  giveUp,
  type MouseButton,
  type Input,
  type MouseOptions,
  type Recording,
  type Signal,
} from './recording';

export interface PlayedInputs {
  /** Its times are the recording's own. */
  game: RunningField;
  /** The clicks on the board that made no move, from the first opening on. */
  wastedClicks: number;
  /** How often the program says that it opened a cell which the clicks left covered. */
  missedOpenings: number;
}

class Hand implements PlayedInputs {
  wastedClicks = 0;
  missedOpenings = 0;

  private readonly held: Record<MouseButton, boolean> = { left: false, right: false, middle: false };
  private questionMarks: boolean;
  private withShift = false;
  /** After a chord, letting go of its other button does nothing. */
  private hasChorded = false;
  /** A right press that made no move is no click of its own if a chord follows. */
  private isRightWasted = false;
  private time = -Infinity;
  private cell: Cell | null = null;

  constructor(
    readonly game: RunningField,
    private readonly options: MouseOptions,
  ) {
    this.questionMarks = options.questionMarks;
  }

  take({ signal, time, cell }: Input): void {
    this.time = Math.max(this.time, time);
    this.cell = cell;
    const { opened } = this.game;
    const before = opened.length;
    this.follow(signal);
    if (!this.options.areasClearFlags) return;
    // Only a flag keeps a cell beside a zero covered. The list grows as those cells open.
    for (let index = before; index < opened.length; index++) {
      if (this.game.numbers[opened[index]] !== 0) continue;
      for (this.cell of neighbours(this.game.rules, opened[index])) this.uncover();
    }
  }

  /** Opens the cell, whatever mark it has. */
  private uncover(): boolean {
    if (!this.isCovered()) return false;
    if (this.nextMark() !== 'flag') this.move('clear');
    return this.move('open');
  }

  private follow(signal: Signal): void {
    const { held } = this;
    switch (signal) {
      case 'left changed':
        return this.follow(held.left ? 'left up' : 'left down');
      case 'right changed':
        return this.follow(held.right ? 'right up' : 'right down');
      case 'middle changed':
        return this.follow(held.middle ? 'middle up' : 'middle down');
      case 'left down':
      case 'shift-left down':
        held.left = true;
        this.withShift = signal === 'shift-left down';
        this.hasChorded = false;
        return;
      case 'right down':
        held.right = true;
        this.isRightWasted = !held.left && !this.click(this.nextMark()) && this.counts();
        return;
      case 'both down':
        held.left = held.right = true;
        return;
      case 'middle down':
        held.middle = true;
        return;
      case 'left up':
        return this.releaseLeft();
      case 'right up':
        if (held.right && held.left) this.chordWithBoth();
        held.right = this.isRightWasted = false;
        return;
      case 'middle up':
        held.middle = false;
        return void this.click('chord');
      case 'flag':
        return void this.move('flag');
      case 'question marks switched':
        this.questionMarks = !this.questionMarks;
        return;
      case 'opened':
        // Versions differ in small ways, such as whether an area opens under a flag. The program's word stands.
        if (this.uncover()) this.missedOpenings++;
    }
  }

  private releaseLeft(): void {
    const { held } = this;
    // Some programs start recording at the release that opens the first cell, and so miss its press.
    const wasHeld = held.left || this.game.opened.length === 0;
    held.left = false;
    if (!wasHeld) return;
    if (held.right) return this.chordWithBoth();
    if (this.hasChorded) return;
    this.click(this.withShift || (this.options.leftChords && !this.isCovered()) ? 'chord' : 'open');
  }

  private chordWithBoth(): void {
    if (this.isRightWasted) this.wastedClicks--;
    this.isRightWasted = false;
    this.hasChorded = true;
    this.click('chord');
  }

  private nextMark(): Action {
    const mark = this.cell === null ? 'clear' : cellMarkAt(this.game, this.cell);
    if (mark === 'clear') return 'flag';
    return mark === 'flag' && this.questionMarks ? 'question' : 'clear';
  }

  private isCovered(): boolean {
    return this.cell !== null && this.game.openedAt[this.cell] === NEVER;
  }

  private counts(): boolean {
    return this.cell !== null && this.game.opened.length > 0;
  }

  private click(action: Action): boolean {
    const moved = this.move(action);
    if (!moved && this.counts()) this.wastedClicks++;
    return moved;
  }

  private move(action: Action): boolean {
    const { game, cell, time } = this;
    if (cell === null) return false;
    const played = playMove(game, { action, cell: cellName(game.rules, cell), time });
    if (!played.ok && played.error.code === 'too-many-moves') {
      giveUp({ code: 'too-large', why: 'replayMoves', most: MAX_MARKED_MOVES });
    }
    return played.ok;
  }
}

export function playInputs({ rules, layout, inputs }: Recording, options: MouseOptions): PlayedInputs {
  const hand = new Hand(startField({ rules, dealer: 'fixed', layout, startedAt: null }), options);
  for (const input of inputs) {
    if (isFieldOver(hand.game)) break;
    hand.take(input);
  }
  return hand;
}
