import { useMemo, type ReactNode } from 'react';
import type { TrackMark } from '../../../components/TrackMarks';
import type { Game } from '../../../rules/battleship/types';
import { selectView } from '../../../store/battleship/viewSelectors';
import { useAppSelector } from '../../../store/hooks';
import { Timeline } from '../../shared/timeline/Timeline';

const KINDS = { miss: 'minor', hit: 'notable', sunk: 'major' } as const;

const SINGLE_KEYS = { 'Enter Space': 'Fire' };
const SALVO_KEYS = { 'Enter Space': 'Mark or unmark a target', F: 'Fire the volley' };

function trackMarksOf({ shots, rules }: Game): TrackMark[] {
  const twoSides = shots.some((shot) => shot.seat !== shots[0].seat);
  const marks: TrackMark[] = [];
  shots.forEach(({ seat, turn, outcome }, index) => {
    if (rules.salvo && turn !== shots[index - 1]?.turn) marks.push({ step: index + 1, kind: 'divider' });
    marks.push({ step: index + 1, kind: KINDS[outcome], lane: twoSides ? seat : undefined });
  });
  return marks;
}

export function ShotTimeline({ game, hidden }: { game: Game; hidden?: boolean }): ReactNode {
  const marks = useMemo(() => trackMarksOf(game), [game]);
  return (
    <Timeline unit="shot" marks={marks} keys={game.rules.salvo ? SALVO_KEYS : SINGLE_KEYS} hidden={hidden} />
  );
}

export function BattleTimeline({ hidden }: { hidden?: boolean }): ReactNode {
  return <ShotTimeline game={useAppSelector(selectView)} hidden={hidden} />;
}
