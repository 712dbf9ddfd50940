import { useId, type ReactNode } from 'react';
import { Choice } from '@/components/Choice';
import { Switch } from '@/components/Switch';
import panels from '@/features/minesweeper/board/FieldPanels.module.less';
import { FLAG_MODE_HELP } from '@/features/minesweeper/board/moveText';
import { useFieldSettings } from '@/features/minesweeper/board/useFieldSettings';
import { CELL_SIZES } from '@/formats/preferences';
import styles from './FieldOptions.module.less';

const FIRST_CHOSEN_SIZE = 24;

function CellSize(): ReactNode {
  const [{ cellSize }, change] = useFieldSettings();
  const id = useId();
  return (
    <>
      <Switch
        label="Fit the cells to the window"
        checked={typeof cellSize !== 'number'}
        onChange={(fits) => change({ cellSize: fits ? 'medium' : FIRST_CHOSEN_SIZE })}
      />
      {typeof cellSize === 'number' && (
        <div className={styles.size}>
          <label htmlFor={id}>Cell size</label>
          <input
            id={id}
            type="range"
            min={CELL_SIZES.least}
            max={CELL_SIZES.most}
            value={cellSize}
            aria-valuetext={`${cellSize} pixels`}
            onChange={({ target }) => change({ cellSize: target.valueAsNumber })}
          />
          <span aria-hidden>{cellSize} px</span>
        </div>
      )}
    </>
  );
}

const CHORDING_NOTES = {
  any: 'The left button, the middle one, or left and right together.',
  left: 'Only the left button. The others never chord.',
  both: 'Left and right together, or the middle button. A finger still taps.',
};

/** How every minefield looks, and what its buttons do. */
export function FieldOptions(): ReactNode {
  const [{ questionMarks, classicLook, chording }, change] = useFieldSettings();
  return (
    <>
      <Switch
        label="Question marks"
        checked={questionMarks}
        onChange={(on) => change({ questionMarks: on })}
      />
      <Switch label="Classic look" checked={classicLook} onChange={(on) => change({ classicLook: on })} />
      <CellSize />
      <Choice
        label="Mouse buttons that chord"
        options={{ any: 'Any', left: 'Left', both: 'Both' }}
        value={chording}
        onChange={(buttons) => change({ chording: buttons })}
        note={CHORDING_NOTES[chording]}
      />
      <p className={panels.note}>
        <strong>Flag mode</strong>: {FLAG_MODE_HELP}
      </p>
    </>
  );
}
