import { at, fill, roundedBox, themed, type Pen } from '@/features/shared/picture/canvas';
import { cellCount, cellNamed, columnOf, rowOf, type Cell, type Size } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import type { IndexedGame } from '@/rules/battleship/gameIndex';
import { footprintOf } from '@/rules/battleship/placement';
import type { Placement, Rules, Seat } from '@/rules/battleship/types';
import { markAt } from '@/rules/battleship/view';
import { markSprite, shipSprite, type Sprite } from './sprites';

/** Below this, lines would hide the marks. */
const LEAST_RULED_CELL = 10;

/** Flat, as a GIF would show a gradient in bands. */
function waterPainter({ width, height }: Size, cell: number): (pen: Pen) => void {
  const [sea, shallows, line] = ['sea', 'shallows', 'sea-line'].map((name) => themed(name));
  const outline = roundedBox(0, 0, width * cell, height * cell, cell / 5);
  const rule = Math.ceil(cell / 64);
  return (pen) => {
    fill(pen, sea, outline);
    pen.globalAlpha = 0.55;
    fill(pen, shallows, outline);
    pen.globalAlpha = 1;
    pen.fillStyle = line;
    if (cell < LEAST_RULED_CELL) return;
    for (const column of range(width).slice(1)) pen.fillRect(column * cell, 0, rule, height * cell);
    for (const row of range(height).slice(1)) pen.fillRect(0, row * cell, width * cell, rule);
  };
}

/** In two halves, each turned a little from the break. */
function drawWreck(pen: Pen, sprite: Sprite, cell: number): void {
  const length = sprite.width / cell;
  const split = (Math.floor(length / 2) || 0.5) * cell;
  for (const [way, from, to] of [
    [-1, 0, split],
    [1, split, sprite.width],
  ]) {
    at(pen, split + way * cell * 0.05, cell / 2, () => {
      pen.rotate((-0.17 * way) / (length + 1));
      pen.drawImage(sprite, from, 0, to - from, cell, from - split, -cell / 2, to - from, cell);
    });
  }
}

function drawShip(pen: Pen, sprite: Sprite, placement: Placement, isWreck: boolean): void {
  const cell = sprite.height;
  const { column, row } = footprintOf(sprite.width / cell, placement);
  const upright = placement.direction === 'v';
  at(pen, (column + Number(upright)) * cell, row * cell, () => {
    if (upright) pen.rotate(Math.PI / 2);
    if (isWreck) drawWreck(pen, sprite, cell);
    else pen.drawImage(sprite, 0, 0);
  });
}

const fleetSprites = ({ ships }: Rules, look: 'afloat' | 'sunk', cell: number): Sprite[] =>
  ships.map((ship) => shipSprite(ship, look, cell));

interface Moment {
  step: number;
  /** Whether ships that are afloat can be seen. */
  uncovered: boolean;
  /** How the step's own shot stands out. */
  latest?: 'bracketed' | 'bursting';
}

const BRACKETS = 'M1.5 6.5v-3q0-2 2-2h3m11 0h3q2 0 2 2v3m0 11v3q0 2-2 2h-3m-11 0h-3q-2 0-2-2v-3';

type SeaPainter = (pen: Pen, seat: Seat, moment: Moment) => void;

/** Gives a function that draws either seat's waters at the origin. */
export function seaPainter(game: IndexedGame, cell: number): SeaPainter {
  const { rules, shots, layouts } = game;
  const [afloat, wrecks] = [fleetSprites(rules, 'afloat', cell), fleetSprites(rules, 'sunk', cell)];
  const marks: Partial<Record<string, Sprite>> = {
    miss: markSprite('miss', cell),
    hit: markSprite('hit', cell),
    sunk: markSprite('sunk', cell),
  };
  const burst = markSprite('hit', 2 * cell);
  const [drawWater, ink] = [waterPainter(rules, cell), themed('text')];
  const cornerOf = (index: Cell): [number, number] => [
    columnOf(rules, index) * cell,
    rowOf(rules, index) * cell,
  ];

  return (pen, seat, { step, uncovered, latest }) => {
    const waters = game.waters[seat];
    drawWater(pen);
    rules.ships.forEach((_, ship) => {
      const isWreck = waters.sunkAt[ship] <= step;
      const placement = layouts[seat]?.[ship] ?? waters.wrecks[ship];
      if (placement && (isWreck || uncovered))
        drawShip(pen, (isWreck ? wrecks : afloat)[ship], placement, isWreck);
    });
    for (const index of range(cellCount(rules))) {
      const mark = marks[markAt(waters, shots, index, step, true).state];
      if (mark) pen.drawImage(mark, ...cornerOf(index));
    }

    const shot = shots[step - 1];
    if (!latest || !shot || shot.seat === seat) return;
    at(pen, ...cornerOf(cellNamed(rules, shot.cell)), () => {
      if (latest === 'bursting') return pen.drawImage(burst, -cell / 2, -cell / 2);
      pen.scale(cell / 24, cell / 24);
      Object.assign(pen, { strokeStyle: ink, lineWidth: 1.5, lineCap: 'round' });
      pen.stroke(new Path2D(BRACKETS));
    });
  };
}

export const PARADE: Size = { width: 7, height: 7 };

/** The Classic ships in a row each, on a board of another size: a picture that tells nothing of any game. */
export function drawParade(pen: Pen, rules: Rules, cell: number): void {
  const sprites = fleetSprites(rules, 'afloat', cell);
  waterPainter(PARADE, cell)(pen);
  sprites.forEach((sprite, index) =>
    pen.drawImage(sprite, (PARADE.width * cell - sprite.width) / 2, (0.6 + 1.2 * index) * cell),
  );
}
