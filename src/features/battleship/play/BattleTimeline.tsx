import { memo, useMemo, useState, type ReactNode } from 'react';
import { IconButton } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { StepList } from '@/components/LongList';
import type { TrackMark } from '@/components/Scrubber';
import { useSay } from '@/components/Words';
import { OUTCOME_TONES, shotResult } from '@/features/battleship/board/shotText';
import { Timeline } from '@/features/shared/timeline/Timeline';
import type { Game, Rules, Shot } from '@/rules/battleship/types';
import { selectSeats } from '@/store/battleship/board';
import { selectView } from '@/store/battleship/viewer';
import { scrubTo } from '@/store/game/replay';
import { selectIsRewound, selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { teamName } from '@/words/names';

interface RowProps {
  rules: Rules;
  shot: Shot;
  /** Who fired it, where there are two sides. */
  team?: string;
}

/** A shot never changes, so its words are worked out once. */
const ShotRow = memo(function ShotRow({ rules, shot, team }: RowProps): ReactNode {
  const say = useSay();
  const notes = [team, rules.salvo && say('battle.volley', { turn: shot.turn })];
  return (
    <>
      <b>{say.cell(shot.cell)}</b>{' '}
      <span data-tone={OUTCOME_TONES[shot.outcome]}>{shotResult(say, rules, shot)}</span>{' '}
      <small>{notes.filter(Boolean).join(' · ')}</small>
    </>
  );
});

export function ShotList({ onDone }: { onDone?: () => void }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { rules, shots, solo } = useAppSelector(selectView);
  const seats = useAppSelector(selectSeats);
  const step = useAppSelector(selectStep);

  function renderRow(number: number): ReactNode {
    const shot = shots[number - 1];
    return <ShotRow rules={rules} shot={shot} team={solo ? undefined : teamName(say, seats[shot.seat])} />;
  }

  return (
    <StepList
      label={say('battle.shots')}
      count={shots.length}
      current={step}
      renderRow={renderRow}
      onPick={(number) => dispatch(scrubTo(number))}
      onDone={onDone}
      empty={say('battle.noShots')}
    />
  );
}

const KINDS = { miss: 'minor', hit: 'notable', sunk: 'major' } as const;

function trackMarksOf({ shots, rules }: Game): TrackMark[] {
  const twoSides = shots.some((shot) => shot.seat !== shots[0].seat);
  const marks: TrackMark[] = [];
  shots.forEach(({ seat, turn, outcome }, index) => {
    if (rules.salvo && turn !== shots[index - 1]?.turn) marks.push({ step: index + 1, kind: 'divider' });
    marks.push({ step: index + 1, kind: KINDS[outcome], lane: twoSides ? seat : undefined });
  });
  return marks;
}

export function ShotTimeline({ game, folded }: { game: Game; folded: boolean }): ReactNode {
  const marks = useMemo(() => trackMarksOf(game), [game]);
  return <Timeline unit="shot" marks={marks} folded={folded} />;
}

export function BattleTimeline(): ReactNode {
  return <ShotTimeline game={useAppSelector(selectView)} folded={!useAppSelector(selectIsRewound)} />;
}

/** The list, for where there is no room to keep it open. */
export function ShotListButton(): ReactNode {
  const say = useSay();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <IconButton icon="list" label={say('battle.shotList')} variant="quiet" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={say('battle.shots')} onClose={close}>
          <ShotList onDone={close} />
        </Dialog>
      )}
    </>
  );
}
