import { useState, type FormEvent, type ReactNode } from 'react';
import { Button, ButtonRow } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { Field } from '@/components/Field';
import { useSay } from '@/components/Words';
import { MAX_TITLE_LENGTH } from '@/formats/record/schema';
import type { GameSummary } from '@/formats/record/types';
import { libraryApi } from '@/store/api/library';
import { inEnglish } from '@/words/inEnglish';
import { gameName } from '@/words/names';

const selectAll = (field: HTMLInputElement | null): void => {
  // The dialog opens after this, and gives focus to whatever has the attribute.
  field?.setAttribute('autofocus', '');
  field?.select();
};

export function RenameDialog({ game, onClose }: { game: GameSummary; onClose: () => void }): ReactNode {
  const say = useSay();
  const [renameGame, { error }] = libraryApi.useRenameGameMutation();
  const [title, setTitle] = useState(gameName(say, game));

  async function rename(event: FormEvent): Promise<void> {
    event.preventDefault();
    const typed = title.trim().slice(0, MAX_TITLE_LENGTH) || null;
    const renamed = await renameGame({ id: game.id, title: typed });
    if (!renamed.error) onClose();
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
          problem={error ? inEnglish(error) : undefined}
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
