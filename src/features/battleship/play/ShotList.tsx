import type { ReactNode } from 'react';
import { StepList } from '../../../components/StepList';
import { selectBoard } from '../../../store/battleship/gameSelectors';
import { resultOf } from '../../../store/battleship/narration';
import { selectView } from '../../../store/battleship/viewSelectors';
import { scrubTo } from '../../../store/game/replayThunks';
import { selectStep } from '../../../store/game/timeline';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';

const TONES = { miss: undefined, hit: 'warning', sunk: 'danger' };

export default function ShotList({ onDone }: { onDone?: () => void }): ReactNode {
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
    />
  );
}
