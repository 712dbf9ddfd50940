import { useState, type FormEvent, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../components/Button';
import { Dialog } from '../../components/Dialog';
import { Field } from '../../components/Field';
import { MAX_TITLE_LENGTH } from '../../formats/record/schema';
import type { GameSummary } from '../../formats/record/types';
import { withLibrary } from '../../store/api/library';
import { useAppDispatch } from '../../store/hooks';

const selectAll = (field: HTMLInputElement | null): void => {
  // The dialog opens after this, and gives focus to whatever has the attribute.
  field?.setAttribute('autofocus', '');
  field?.select();
};

export function RenameDialog({ game, onClose }: { game: GameSummary; onClose: () => void }): ReactNode {
  const dispatch = useAppDispatch();
  const [title, setTitle] = useState(game.name);
  const [problem, setProblem] = useState<string | null>(null);

  async function rename(event: FormEvent): Promise<void> {
    event.preventDefault();
    const typed = title.trim().slice(0, MAX_TITLE_LENGTH) || null;
    const renamed = await dispatch(withLibrary((library) => library.rename(game.id, typed)));
    if (renamed.ok) onClose();
    else setProblem(renamed.error.message);
  }

  return (
    <Dialog title="Rename" onClose={onClose}>
      <form id="rename" onSubmit={rename}>
        <Field
          ref={selectAll}
          label="Name"
          placeholder="The usual name"
          maxLength={MAX_TITLE_LENGTH}
          value={title}
          problem={problem}
          onChange={(event) => setTitle(event.target.value)}
        />
      </form>
      <ButtonRow>
        <Button variant="primary" type="submit" form="rename">
          Save
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </ButtonRow>
    </Dialog>
  );
}
