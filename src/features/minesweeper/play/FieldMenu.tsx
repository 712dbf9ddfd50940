import { useId, type ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { Choice } from '@/components/Choice';
import { Switch } from '@/components/Switch';
import { Sentence, useSay } from '@/components/Words';
import styles from '@/features/minesweeper/board/FieldPanels.module.less';
import { useFieldSettings } from '@/features/minesweeper/board/useFieldSettings';
import { hrefOf } from '@/features/shared/routing/routing';
import { ExportButton } from '@/features/shared/share/ExportButton';
import { makeMbf, makeMineLayout, makeMinePosition } from '@/formats/minefield';
import { CELL_SIZES } from '@/formats/preferences';
import { download } from '@/services/files';
import { selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { markIfPlaying } from '@/store/minesweeper/fieldHint';
import { selectField, selectIsFieldOver } from '@/store/minesweeper/minefield';
import { paths } from '@/store/routes';
import own from './FieldOptions.module.less';

const FIRST_CHOSEN_SIZE = 24;

function CellSize(): ReactNode {
  const say = useSay();
  const [{ cellSize }, change] = useFieldSettings();
  const id = useId();
  return (
    <>
      <Switch
        label={say('mineOptions.fit')}
        checked={typeof cellSize !== 'number'}
        onChange={(fits) => change({ cellSize: fits ? 'medium' : FIRST_CHOSEN_SIZE })}
      />
      {typeof cellSize === 'number' && (
        <div className={own.size}>
          <label htmlFor={id}>{say('mineOptions.cellSize')}</label>
          <input
            id={id}
            type="range"
            min={CELL_SIZES.least}
            max={CELL_SIZES.most}
            value={cellSize}
            aria-valuetext={say('mineOptions.pixels', { size: cellSize })}
            onChange={({ target }) => change({ cellSize: target.valueAsNumber })}
          />
          <span aria-hidden>{say('mineOptions.px', { size: cellSize })}</span>
        </div>
      )}
    </>
  );
}

/** How every minefield looks, and what its buttons do. */
function FieldOptions(): ReactNode {
  const say = useSay();
  const [{ questionMarks, classicLook, chording }, change] = useFieldSettings();
  return (
    <>
      <Switch
        label={say('mineOptions.questionMarks')}
        checked={questionMarks}
        onChange={(on) => change({ questionMarks: on })}
      />
      <Switch
        label={say('mineOptions.classicLook')}
        checked={classicLook}
        onChange={(on) => change({ classicLook: on })}
      />
      <CellSize />
      <Choice
        label={say('mineOptions.chording')}
        options={{
          any: say('mineOptions.chording.any'),
          left: say('mineOptions.chording.left'),
          both: say('mineOptions.chording.both'),
        }}
        value={chording}
        onChange={(buttons) => change({ chording: buttons })}
        note={say(`mineOptions.chording.${chording}.note`)}
      />
      <p className={styles.note}>
        <Sentence
          id="mineOptions.flagMode"
          values={{ how: say('mineControl.flagMode.how'), b: (name) => <strong>{name}</strong> }}
        />
      </p>
    </>
  );
}

function FileButtons(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const field = useAppSelector(selectField);
  const step = useAppSelector(selectStep);
  const over = useAppSelector(selectIsFieldOver);
  const { rules, layout } = field;
  const name = `minefield-${rules.width}x${rules.height}x${rules.mines}`;

  function saveMines(extension: string, content: BlobPart): void {
    dispatch(markIfPlaying());
    download(`${name}.${extension}`, content);
  }

  return (
    <>
      <ButtonRow>
        {layout && (
          <Button onClick={() => saveMines('mbf', makeMbf(rules, layout))}>
            {say('mineOptions.exportMines', { ending: '.mbf' })}
          </Button>
        )}
        {layout && (
          <Button onClick={() => saveMines('mine', makeMineLayout(field))}>
            {say('mineOptions.exportMines', { ending: '.mine' })}
          </Button>
        )}
        <Button onClick={() => download(`${name}-position.mine`, makeMinePosition(field, step))}>
          {say('minefield.savePosition')}
        </Button>
      </ButtonRow>
      {layout && !over && <p className={styles.note}>{say('mineOptions.exportsAreHints')}</p>}
    </>
  );
}

export function FieldMenu(): ReactNode {
  const say = useSay();
  return (
    <>
      <FieldOptions />
      <FileButtons />
      <ButtonRow>
        <ExportButton label={say('mineOptions.exportGame')} />
        <ButtonLink href={hrefOf(paths.minesweeper())}>{say('mineOptions.otherLevel')}</ButtonLink>
      </ButtonRow>
    </>
  );
}
