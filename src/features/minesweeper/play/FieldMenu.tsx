import type { ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import styles from '@/features/minesweeper/board/FieldPanels.module.less';
import { hrefOf } from '@/features/shared/routing/routing';
import { ExportButton } from '@/features/shared/share/ExportButton';
import { makeMbf, makeMineLayout, makeMinePosition } from '@/formats/minefield';
import { download } from '@/services/files';
import { selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { markIfPlaying } from '@/store/minesweeper/fieldHint';
import { selectField, selectIsFieldOver } from '@/store/minesweeper/minefield';
import { paths } from '@/store/routes';
import { FieldOptions } from './FieldOptions';

function FileButtons(): ReactNode {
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
        {layout && <Button onClick={() => saveMines('mbf', makeMbf(rules, layout))}>Export .mbf</Button>}
        {layout && <Button onClick={() => saveMines('mine', makeMineLayout(field))}>Export .mine</Button>}
        <Button onClick={() => download(`${name}-position.mine`, makeMinePosition(field, step))}>
          Save the position
        </Button>
      </ButtonRow>
      {layout && !over && (
        <p className={styles.note}>
          The exports show where the mines are, so they count as a hint. The position shows only what you see.
        </p>
      )}
    </>
  );
}

export function FieldMenu(): ReactNode {
  return (
    <>
      <FieldOptions />
      <FileButtons />
      <ButtonRow>
        <ExportButton label="Export the game" />
        <ButtonLink href={hrefOf(paths.minesweeper())}>Choose another level</ButtonLink>
      </ButtonRow>
    </>
  );
}
