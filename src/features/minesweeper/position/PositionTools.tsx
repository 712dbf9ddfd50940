import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/Button';
import { Field } from '@/components/Field';
import { useKeys } from '@/components/input/keys';
import { readTypedRules } from '@/formats/addresses';
import { cellCount } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import type { FieldRules } from '@/rules/minesweeper/types';
import { inputRefused } from '@/store/game/refusal';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import {
  editUndone,
  positionEdited,
  selectIsPositionEdited,
  type PositionFace,
} from '@/store/minesweeper/position';
import styles from './Position.module.less';

const BRUSHES: PositionFace[] = [...range(9), 'covered', 'flagged', 'mine'];
const BRUSH_NAMES = { covered: 'Cover', flagged: 'Flag', mine: 'Mine' };

/** Buttons and not radios, which would keep the keys from reaching the cell under the mouse. */
export function Brushes({
  brush,
  onChoose,
}: {
  brush: PositionFace;
  onChoose: (brush: PositionFace) => void;
}): ReactNode {
  return (
    <div role="group" aria-label="What a tap puts in a cell" className={styles.brushes}>
      {BRUSHES.map((face) => (
        <Button
          key={face}
          repeats
          variant={face === brush ? 'primary' : 'soft'}
          aria-pressed={face === brush}
          onClick={() => onChoose(face)}
        >
          {typeof face === 'number' ? face : BRUSH_NAMES[face]}
        </Button>
      ))}
    </div>
  );
}

/** A typed count is taken on Enter or on leaving the field, so that its first digits are not edits of their own. */
export function MineCount({ rules }: { rules: FieldRules }): ReactNode {
  const dispatch = useAppDispatch();
  const [typed, setTyped] = useState<string | null>(null);
  const { width, height, mines } = rules;

  function change(text: string | null): void {
    setTyped(null);
    if (text === null) return;
    const next = readTypedRules({ width: `${width}`, height: `${height}`, mines: text });
    if (!next.ok) dispatch(inputRefused(next.error));
    else if (next.value.mines !== mines) dispatch(positionEdited({ mines: next.value.mines }));
  }

  return (
    <div className={styles.count}>
      <Field
        label="Mines"
        inputMode="numeric"
        enterKeyHint="done"
        value={typed ?? mines}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => change(typed)}
        onKeyDown={({ key }) => key === 'Enter' && change(typed)}
      />
      <IconButton
        icon="minus"
        label="One mine fewer"
        repeats
        disabled={mines === 1}
        onClick={() => change(`${mines - 1}`)}
      />
      <IconButton
        icon="plus"
        label="One mine more"
        repeats
        disabled={mines === cellCount(rules) - 1}
        onClick={() => change(`${mines + 1}`)}
      />
    </div>
  );
}

export function UndoButton(): ReactNode {
  const dispatch = useAppDispatch();
  const isEdited = useAppSelector(selectIsPositionEdited);
  useKeys({ undo: () => isEdited && dispatch(editUndone()) });
  return (
    <Button repeats disabled={!isEdited} onClick={() => dispatch(editUndone())}>
      Undo
    </Button>
  );
}
