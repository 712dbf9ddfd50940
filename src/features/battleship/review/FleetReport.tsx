import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { useSay } from '@/components/Words';
import { SeaChart, ShipOnGrid } from '@/features/battleship/board/SeaChart';
import { capitalised, counted, isolated } from '@/lib/words';
import { emptyWaters } from '@/rules/battleship/gameIndex';
import type { FleetReview } from '@/rules/battleship/review';
import type { Layout } from '@/rules/battleship/types';
import { selectMode } from '@/store/battleship/board';
import { selectReviewedFleet, selectReviewedSide } from '@/store/battleship/review';
import { selectRules } from '@/store/battleship/selectors';
import { useAppSelector } from '@/store/hooks';
import { describeFleet } from '@/words/review';
import styles from './ReviewScreen.module.less';
import { selectSideNames } from './sideNames';

function FleetChart({ fleet, layout }: { fleet: FleetReview; layout: Layout }): ReactNode {
  const rules = useAppSelector(selectRules);
  const waters = useMemo(() => emptyWaters(rules, layout), [rules, layout]);
  const { ship } = fleet.weakest;
  const placement = layout[rules.ships.findIndex(({ name }) => name === ship.name)];
  return (
    <>
      <div className={styles.fleetChart}>
        <SeaChart
          label="Your fleet"
          rules={rules}
          waters={waters}
          reports={[]}
          step={0}
          layout={layout}
          readOnly
        >
          <ShipOnGrid ship={ship} placement={placement} look="selected" />
        </SeaChart>
      </div>
      <p className={styles.note}>
        The {isolated(ship.name)}, at {placement.at}, is picked out. A ship lasts longer where few ships fit,
        such as along an edge.
      </p>
    </>
  );
}

/** How the side's own fleet stands up to the Admiral. In solo it is the hidden fleet, and so the game's par. */
export function FleetReport(): ReactNode {
  const say = useSay();
  const fleet = useAppSelector((state) => selectReviewedSide(state)?.fleet);
  const layout = useAppSelector(selectReviewedFleet);
  const solo = useAppSelector((state) => selectMode(state) === 'solo');
  const { team, whoseWithin } = useAppSelector(selectSideNames);
  const [open, setOpen] = useState(false);
  const whose = solo ? 'the hidden' : whoseWithin;
  if (fleet === null || !layout) return null;
  if (!fleet) return <p className={styles.fleet}>The Admiral is trying {whose} fleet…</p>;
  return (
    <div className={styles.fleet}>
      <p>
        {capitalised(whose)} fleet lasts about <b>{counted(Math.round(fleet.shots), 'shot')}</b> against the
        Admiral.
      </p>
      <Button variant="soft" onClick={() => setOpen(true)}>
        See it
      </Button>
      {open && (
        <Dialog title={`${capitalised(whose)} fleet`} onClose={() => setOpen(false)}>
          <p>{describeFleet(say, fleet, solo ? 'hidden' : team === null ? 'own' : { team })}</p>
          <FleetChart fleet={fleet} layout={layout} />
        </Dialog>
      )}
    </div>
  );
}
