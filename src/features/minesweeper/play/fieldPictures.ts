import cells from '@/features/minesweeper/board/cells.module.less';
import {
  fill,
  newCanvas,
  offStage,
  roundedBox,
  themed,
  write,
  type Pen,
} from '@/features/shared/picture/canvas';
import type { Film } from '@/features/shared/picture/film';
import type { Pictures } from '@/features/shared/picture/makePicture';
import type { Poster } from '@/features/shared/picture/poster';
import { summarise } from '@/formats/record/summarise';
import { cellCount, cellName, columnOf, rowOf } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import type { IndexedField } from '@/rules/minesweeper/gameIndex';
import { minesLeft, safeCells, scoreOf, statusOf, timeAt } from '@/rules/minesweeper/standing';
import { faceOf, type Face } from '@/rules/minesweeper/view';
import { selectRecord } from '@/store/game/record';
import { selectField, selectWastedClicks } from '@/store/minesweeper/minefield';
import type { RootState } from '@/store/types';
import { durationText } from '@/words/figures';
import { figuresOf } from '@/words/minefieldReview';
import { variantName } from '@/words/names';
import type { Say } from '@/words/words';

/** A tile is drawn in a square of this many units, as the board's glyphs are. */
const TILE = 24;

function drawFace(pen: Pen, face: Face, colourOf: (name: string) => string): void {
  function glyph(colour: string, solid: string, lines: string): void {
    Object.assign(pen, { strokeStyle: colourOf(colour), lineWidth: 1.5, lineCap: 'round' });
    fill(pen, colourOf(colour), new Path2D(solid));
    pen.stroke(new Path2D(lines));
  }
  const tile = (colour: string): void => fill(pen, colourOf(colour), roundedBox(1, 1, 22, 22, 3));
  const flag = (colour: string): void => glyph(colour, 'M10 5.5l8 3.5-8 3.5z', 'M10 6v11.5M7.5 17.5h6');
  const mine = (colour: string): void =>
    glyph(colour, 'M12 7a5 5 0 1 0 .01 0', 'M12 4.5v15M4.5 12h15M7.3 7.3l9.4 9.4M16.7 7.3l-9.4 9.4');
  const letter = (text: string, colour: string): void =>
    write(pen, text, 12, 13, { size: 15, weight: 800, align: 'center', colour: colourOf(colour) });

  fill(pen, colourOf('seam'), new Path2D('M0 0h24v24H0z'));
  fill(pen, colourOf('ground'), new Path2D('M.5.5h23v23H.5z'));
  if (face === 'covered' || face === 'flagged' || face === 'question') tile('cover');
  switch (face) {
    case 0:
    case 'covered':
      return;
    case 'flagged':
      return flag('flag');
    case 'question':
      return letter('?', 'text');
    case 'mine':
      return mine('text');
    case 'exploded':
      tile('fire');
      return mine('on-fire');
    case 'wrong-flag':
      flag('muted');
      return glyph('danger', '', 'M5 5l14 14M19 5L5 19');
    default:
      return letter(`${face}`, `number-${face}`);
  }
}

/** Each face is drawn once, and then copied. */
function fieldPainter(field: IndexedField, cell: number): (pen: Pen, step: number) => void {
  const tiles = new Map<Face, HTMLCanvasElement>();
  function tileOf(face: Face): HTMLCanvasElement {
    if (!tiles.has(face)) {
      const pen = newCanvas({ width: cell, height: cell });
      pen.scale(cell / TILE, cell / TILE);
      offStage(cells.field, (element) => drawFace(pen, face, (name) => themed(name, element)));
      tiles.set(face, pen.canvas);
    }
    return tiles.get(face)!;
  }
  const { rules } = field;
  return (pen, step) => {
    for (const index of range(cellCount(rules))) {
      pen.drawImage(
        tileOf(faceOf(field, index, step)),
        columnOf(rules, index) * cell,
        rowOf(rules, index) * cell,
      );
    }
  };
}

const outcomeOf = (say: Say, field: IndexedField): string =>
  statusOf(field) === 'won'
    ? say('minePicture.won', { time: durationText(say, timeAt(field)) })
    : say('minePicture.lost', { cell: cellName(field.rules, field.exploded[0]) });

function titleOf(say: Say, state: RootState): string {
  const { rules, hinted, practice } = summarise(selectRecord(state)!);
  const help = hinted ? (practice ? 'both' : 'hints') : practice ? 'practice' : 'none';
  return say('minePicture.title', { variant: variantName(say, rules), help });
}

function posterOf(say: Say, state: RootState): Poster {
  const field = selectField(state);
  const { rules, moves, openCounts } = field;
  const covered = safeCells(rules) - openCounts[moves.length];
  const figures = field.layout
    ? Object.entries(figuresOf(say, scoreOf(field, selectWastedClicks(state))))
    : [];
  return {
    title: titleOf(say, state),
    headline: outcomeOf(say, field),
    detail: covered
      ? say('minePicture.cellsLeft', { cells: covered })
      : say('minePicture.found', { mines: rules.mines, moves: moves.length }),
    figures: figures.map(([caption, value]) => ({ caption, value })),
    size: rules,
    drawBoard: (pen, cell) => fieldPainter(field, cell)(pen, moves.length),
  };
}

function filmOf(say: Say, state: RootState): Film {
  const field = selectField(state);
  const [steps, title] = [field.moves.length, titleOf(say, state)];
  return {
    size: field.rules,
    steps,
    largestCell: Math.max(24, Math.min(48, 360 / field.rules.width)),
    boardCount: 1,
    boardsAt(cell) {
      const paint = fieldPainter(field, cell);
      return [{ labelAt: () => title, paint: (pen, { step }) => paint(pen, step) }];
    },
    captionAt: (step) =>
      step === steps
        ? outcomeOf(say, field)
        : `${say('mineStatus.minesLeft', { mines: minesLeft(field, step) })} · ${durationText(say, timeAt(field, step), 'whole')}`,
    weightOf: () => 'plain',
  };
}

export const fieldPictures: Pictures = { posterOf, filmOf };
