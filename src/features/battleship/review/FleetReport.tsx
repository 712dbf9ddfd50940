import { useState, type ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { Sentence, useSay } from '@/components/Words';
import { FleetChart } from '@/features/battleship/board/FleetChart';
import { ShipOnGrid } from '@/features/battleship/board/SeaChart';
import { useSideNames } from '@/features/battleship/board/sideNames';
import { hrefOf } from '@/features/shared/routing/routing';
import type { FleetReview } from '@/rules/battleship/review';
import type { Layout } from '@/rules/battleship/types';
import { selectBoard, selectMode } from '@/store/battleship/board';
import { selectShowsFleet } from '@/store/battleship/judging';
import { selectReviewedFleet, selectReviewedSide } from '@/store/battleship/review';
import { selectRules } from '@/store/battleship/selectors';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { shipName } from '@/words/names';
import { describeFleet, describeForesight } from '@/words/review';
import styles from './ReviewScreen.module.less';

interface WeakestProps {
  label: string;
  fleet: FleetReview;
  layout: Layout;
}

function WeakestShip({ label, fleet, layout }: WeakestProps): ReactNode {
  const say = useSay();
  const rules = useAppSelector(selectRules);
  const { ship } = fleet.weakest;
  const placement = layout[rules.ships.findIndex(({ name }) => name === ship.name)];
  return (
    <>
      <div className={styles.fleetChart}>
        <FleetChart label={label} rules={rules} layout={layout} readOnly>
          <ShipOnGrid ship={ship} placement={placement} look="selected" />
        </FleetChart>
      </div>
      <p className={styles.note}>
        {say('review.fleet.weakest', { ship: shipName(say, ship.name, 'sentence'), cell: placement.at })}
      </p>
    </>
  );
}

/** How the side's own fleet stands up to the Admiral. In solo it is the hidden fleet. */
export function FleetReport(): ReactNode {
  const say = useSay();
  const fleet = useAppSelector((state) => selectReviewedSide(state)?.fleet);
  const layout = useAppSelector(selectReviewedFleet);
  const solo = useAppSelector((state) => selectMode(state) === 'solo');
  const isShown = useAppSelector(selectShowsFleet);
  const { side, team } = useSideNames();
  const level = useAppSelector((state) => selectBoard(state).seats[1].level);
  const [open, setOpen] = useState(false);
  const owner = solo ? { ...side, whose: 'hidden' } : side;
  if (!isShown || fleet === null || !layout) return null;
  if (!fleet) return <p className={styles.fleet}>{say('review.fleet.trying', owner)}</p>;
  return (
    <div className={styles.fleet}>
      <p>
        <Sentence id="review.fleet.lasts" values={{ ...owner, shots: Math.round(fleet.shots) }} />{' '}
        {describeForesight(say, fleet)}
      </p>
      <Button variant="soft" onClick={() => setOpen(true)}>
        {say('review.fleet.open')}
      </Button>
      {open && (
        <Dialog title={say('review.fleet.title', owner)} onClose={() => setOpen(false)}>
          <p>{describeFleet(say, fleet, solo ? 'hidden' : team === null ? 'own' : { team })}</p>
          <WeakestShip label={say('review.fleet.title', owner)} fleet={fleet} layout={layout} />
          {!solo && (
            <ButtonLink href={hrefOf(paths.scouting(level))} onClick={() => setOpen(false)}>
              {say('scouting.fromReview', { who: level ?? 'other' })}
            </ButtonLink>
          )}
        </Dialog>
      )}
    </div>
  );
}
