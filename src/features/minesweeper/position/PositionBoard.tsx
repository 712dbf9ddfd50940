import { useMemo, type ReactNode } from 'react';
import type { CellLook } from '@/components/Grid/Row';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import {
  facesOf,
  FieldGrid,
  lookOfFace,
  lookWithRisk,
  noted,
  shadeOfFace,
} from '@/features/minesweeper/board/FieldGrid';
import type { MinefieldFile } from '@/formats/minefield';
import { cellName, cellNamed, type Cell } from '@/lib/coordinates';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import {
  positionEdited,
  positionQuestion,
  selectIsPositionEdited,
  type PositionFace,
} from '@/store/minesweeper/position';
import styles from './Position.module.less';
import { cellsAtFault, selectPositionAdvice, selectPositionFarCells } from './positionStatus';

interface Props {
  position: MinefieldFile;
  /** What a tap puts in a cell. */
  brush: PositionFace;
  showsOdds: boolean;
}

export function PositionBoard({ position, brush, showsOdds }: Props): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const isEdited = useAppSelector(selectIsPositionEdited);
  const answer = useAppSelector(positionQuestion.selectAnswer);
  const shown = useAppSelector(selectPositionAdvice);
  const far = useAppSelector(selectPositionFarCells);
  const { rules } = position;
  const faceOf = useMemo(() => facesOf(position.cells, position), [position]);

  const { advice, conflict } = answer?.ok ? answer.value : {};
  const advised = advice?.cell ? cellNamed(rules, advice.cell) : null;
  const proof = (advice?.proof ?? []).map((name) => cellNamed(rules, name));
  const atFault = conflict ? cellsAtFault(conflict) : [];

  function lookOf(cell: Cell): CellLook {
    const face = faceOf(cell);
    const look =
      showsOdds && shown && face !== 'mine'
        ? lookWithRisk(say, face, shown.odds[cell], shown.exact, far?.cells.has(cell))
        : lookOfFace(say, face);
    if (atFault.includes(cell))
      return {
        text: `${face}`,
        state: say('mineCell.impossible', { state: look.state }),
        className: classNames(look.className, styles.atFault),
      };
    if (!showsOdds) return look;
    if (proof.includes(cell)) return noted(say, look, 'proof');
    return cell === advised ? noted(say, look, 'advised') : look;
  }

  function set(cell: Cell, face: PositionFace): void {
    if (faceOf(cell) !== face) dispatch(positionEdited({ cell: cellName(rules, cell), face }));
  }
  const toggle = (cell: Cell, face: PositionFace): void =>
    set(cell, faceOf(cell) === face ? 'covered' : face);

  return (
    <FieldGrid
      size={rules}
      lookOf={lookOf}
      shadeOf={(cell) => shadeOfFace(faceOf(cell))}
      // Once editing has begun, the view stays where the hand is.
      follow={isEdited ? null : (advised ?? atFault.at(0))}
      activation="setCell"
      onActivate={(cell, _, again) => again || toggle(cell, brush)}
      onMark={(cell) => toggle(cell, 'flagged')}
      keys={{
        setNumber: (cell, key) => set(cell, Number(key)),
        flag: (cell) => toggle(cell, 'flagged'),
        setMine: (cell) => toggle(cell, 'mine'),
        cover: (cell) => set(cell, 'covered'),
      }}
      keysFollowMouse
    />
  );
}
