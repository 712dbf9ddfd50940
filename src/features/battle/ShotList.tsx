import { useState, type ReactNode } from 'react';
import { IconButton } from '../../components/Button';
import { Dialog } from '../../components/Dialog';
import { StepList } from '../../components/StepList';
import { selectBoard } from '../../store/battleship/gameSelectors';
import { resultOf } from '../../store/battleship/narration';
import { selectView } from '../../store/battleship/viewSelectors';
import { useAppDispatch, useAppSelector } from '../../store/hooks';
import { scrubTo } from '../../store/replay/replayThunks';
import { selectStep } from '../../store/replay/timelineSelectors';

const TONES = { miss: undefined, hit: 'warning', sunk: 'danger' };

export function ShotList({ onDone }: { onDone?: () => void }): ReactNode {
  const dispatch = useAppDispatch();
  const { rules, shots, solo } = useAppSelector(selectView);
  const { seats } = useAppSelector(selectBoard);
  const step = useAppSelector(selectStep);

  function renderRow(number: number): ReactNode {
    const shot = shots[number - 1];
    const notes = [!solo && seats[shot.seat].name, rules.salvo && `volley ${shot.turn}`];
    return (
      <>
        <b>{shot.cell}</b> <span data-tone={TONES[shot.outcome]}>{resultOf(rules, shot)}</span>{' '}
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </>
    );
  }

  return (
    <StepList
      label="Shots"
      count={shots.length}
      current={step}
      renderRow={renderRow}
      onPick={(number) => dispatch(scrubTo(number))}
      onDone={onDone}
      empty="Each shot will be listed here. Pick one to rewind to it."
    />
  );
}

/** The list, for where there is no room to keep it open. */
export function ShotListButton(): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <IconButton icon="list" label="Shot list" variant="quiet" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Shots" onClose={close}>
          <ShotList onDone={close} />
        </Dialog>
      )}
    </>
  );
}
