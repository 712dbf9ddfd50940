import { useState, type CSSProperties, type ReactNode } from 'react';
import { classNames } from '@/components/styling';
import { cellNamed, columnOf, rowOf } from '@/lib/coordinates';
import type { IndexedGame } from '@/rules/battleship/gameIndex';
import { enemyOf } from '@/rules/battleship/players';
import { lastRunBy, shotsBy } from '@/rules/battleship/standing';
import type { Seat } from '@/rules/battleship/types';
import { selectMode } from '@/store/battleship/board';
import { selectViewer } from '@/store/battleship/viewer';
import { selectIsAutoplaying } from '@/store/game/replay';
import { useAppSelector } from '@/store/hooks';
import styles from './Impacts.module.less';

/**
 * The step after which shots at a seat are seen to land: those just fired, or just reached by autoplay.
 * It is `Infinity` after a scrub or a reload, which show the last frame at once.
 */
export function useLandedAfter(view: IndexedGame, seat: Seat, step: number): number {
  const playing = useAppSelector(selectIsAutoplaying);
  // Whoever takes a shared device did not see the other's shots land.
  const missedThem = useAppSelector(
    (state) => selectMode(state) === 'hotseat' && selectViewer(state) === seat,
  );
  const total = view.shots.length;
  const shooter = enemyOf(seat);
  const [seen, setSeen] = useState(() => {
    const after = missedThem && step === total ? step - lastRunBy(view, shooter).length : Infinity;
    return { step, total, playing, after };
  });
  if (seen.step === step && seen.total === total && seen.playing === playing) return seen.after;

  const fired = total > seen.total && seen.step === seen.total;
  const played = seen.playing && step === seen.step + 1 && (playing || step === total);
  // A shot at the other board does not cut short what is happening on this one.
  const landedHere = shotsBy(view, shooter, step) > shotsBy(view, shooter, seen.step);
  const scrubbed = step !== seen.step && !fired && !played;
  const after = scrubbed ? Infinity : landedHere ? seen.step : seen.after;
  setSeen({ step, total, playing, after });
  return after;
}

interface Props {
  game: IndexedGame;
  /** Whose waters these are. */
  seat: Seat;
  after: number;
  step: number;
  /** The enemy's fire, which the player was not looking at and must be led to. */
  incoming: boolean;
}

/** Each is a layer for the browser to move, and a volley can have hundreds of shots. */
const MOST_SHOWN = 10;

/** A splash or a blast over each shot as it lands. They end invisible, over the marks that stay. */
export function Impacts({ game: { rules, shots, waters }, seat, after, step, incoming }: Props): ReactNode {
  const landing = waters[seat].shotSteps.filter((at) => at > after && at <= step).slice(-MOST_SHOWN);
  return landing.map((at) => {
    const { cell: name, outcome } = shots[at - 1];
    const cell = cellNamed(rules, name);
    return (
      <span
        key={at}
        className={classNames(styles.impact, styles[outcome], incoming && styles.incoming)}
        style={{ '--column': columnOf(rules, cell), '--row': rowOf(rules, cell) } as CSSProperties}
        data-impact={outcome}
      >
        <i />
      </span>
    );
  });
}
