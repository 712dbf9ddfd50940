import type { ReactNode } from 'react';
import { Button, ButtonRow } from '@/components/Button';
import { CustomField } from '@/features/minesweeper/menu/CustomField';
import { Page, RefusalAlert } from '@/features/shared/page/Page';
import { positionText } from '@/formats/minefield';
import { cellCount } from '@/lib/coordinates';
import { capitalised } from '@/lib/words';
import { FIELD_LEVELS, LEVEL_NAMES } from '@/rules/minesweeper/layout';
import { COVERED, type FieldRules } from '@/rules/minesweeper/types';
import { navigate } from '@/services/navigate';
import { paths } from '@/store/routes';

function begin(rules: FieldRules): void {
  const cells = new Array<number>(cellCount(rules)).fill(COVERED);
  navigate(paths.position(positionText({ rules, cells, flags: [], shownMines: [], layout: null })));
}

export function BlankPosition(): ReactNode {
  return (
    <Page title="Set up a position">
      <h1>Set up a position</h1>
      <p>Choose a size, then copy in the numbers from any game. The odds follow each change.</p>
      <ButtonRow>
        {LEVEL_NAMES.map((level) => (
          <Button key={level} onClick={() => begin(FIELD_LEVELS[level])}>
            {capitalised(level)}
          </Button>
        ))}
      </ButtonRow>
      <CustomField action="Begin" onChoose={begin} />
      <RefusalAlert />
    </Page>
  );
}
