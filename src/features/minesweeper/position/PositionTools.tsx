import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/Button';
import { Field } from '@/components/Field';
import { useKeys } from '@/components/input/keys';
import { useSay } from '@/components/Words';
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

/** Buttons and not radios, which would keep the keys from reaching the cell under the mouse. */
export function Brushes({
  brush,
  onChoose,
}: {
  brush: PositionFace;
  onChoose: (brush: PositionFace) => void;
}): ReactNode {
  const say = useSay();
  return (
    <div role="group" aria-label={say('minePosition.brushes')} className={styles.brushes}>
      {BRUSHES.map((face) => (
        <Button
          key={face}
          repeats
          variant={face === brush ? 'primary' : 'soft'}
          aria-pressed={face === brush}
          onClick={() => onChoose(face)}
        >
          {typeof face === 'number' ? face : say(`minePosition.brush.${face}`)}
        </Button>
      ))}
    </div>
  );
}

/** A typed count is taken on Enter or on leaving the field, so that its first digits are not edits of their own. */
export function MineCount({ rules }: { rules: FieldRules }): ReactNode {
  const say = useSay();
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
        label={say('mineMenu.mines')}
        inputMode="numeric"
        enterKeyHint="done"
        value={typed ?? mines}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => change(typed)}
        onKeyDown={({ key }) => key === 'Enter' && change(typed)}
      />
      <IconButton
        icon="minus"
        label={say('minePosition.fewer')}
        repeats
        disabled={mines === 1}
        onClick={() => change(`${mines - 1}`)}
      />
      <IconButton
        icon="plus"
        label={say('minePosition.more')}
        repeats
        disabled={mines === cellCount(rules) - 1}
        onClick={() => change(`${mines + 1}`)}
      />
    </div>
  );
}

export function UndoButton(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const isEdited = useAppSelector(selectIsPositionEdited);
  useKeys({ undo: () => isEdited && dispatch(editUndone()) });
  return (
    <Button repeats disabled={!isEdited} onClick={() => dispatch(editUndone())}>
      {say('minePosition.undo')}
    </Button>
  );
}
