import { useState, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Choice } from '@/components/Choice';
import { Dialog } from '@/components/Dialog';
import { LinkField, linkTo } from '@/features/shared/share/LinkField';
import { newSoloRecord } from '@/formats/record/record';
import type { Challenge, CheckedBattleship } from '@/formats/record/types';
import { counted, isolated } from '@/lib/words';
import { enemyOf } from '@/rules/battleship/players';
import { shipsAfloat, shotsBy } from '@/rules/battleship/standing';
import type { Layout, Rules, Seat } from '@/rules/battleship/types';
import { selectSeats } from '@/store/battleship/board';
import { forfeitFleet } from '@/store/battleship/start';
import { selectViewer } from '@/store/battleship/viewer';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';

function FleetLink({
  rules,
  layout,
  challenge,
}: {
  rules: Rules;
  layout: Layout;
  challenge: Challenge;
}): ReactNode {
  const { name, shots } = challenge;
  return (
    <>
      <p>
        A friend hunts this fleet, hidden,{' '}
        {shots === null
          ? 'and can send you their score.'
          : `and tries to beat ${isolated(name)}'s ${counted(shots, 'shot')}.`}
      </p>
      <LinkField address={linkTo(paths.fleet, newSoloRecord(rules, layout, { challenge }))} />
    </>
  );
}

/** Only a fleet sunk without help sets a score to beat. */
function challengeOf({ record, game }: CheckedBattleship, hider: Seat): Challenge {
  const sender = record.mode === 'hotseat' ? enemyOf(hider) : (record.ownSeat ?? 0);
  const counts = sender !== hider && shipsAfloat(game, hider) === 0 && !record.hinted && !record.practice;
  return { name: record.seats[sender].name, shots: counts ? shotsBy(game, sender) : null };
}

interface GameFleetProps {
  checked: CheckedBattleship;
  hider: Seat;
  onChoose: (hider: Seat) => void;
}

/** "Play this fleet", for either fleet of a finished game. */
export function GameFleetLink({ checked, hider, onChoose }: GameFleetProps): ReactNode {
  const { rules, seats, mode } = checked.record;
  const { layout } = seats[hider];
  return (
    <>
      {mode !== 'solo' && (
        <Choice
          label="Whose fleet"
          options={{ 0: isolated(seats[0].name), 1: isolated(seats[1].name) }}
          value={`${hider}`}
          onChange={(seat) => onChoose(seat === '0' ? 0 : 1)}
        />
      )}
      {layout ? (
        <FleetLink rules={rules} layout={layout} challenge={challengeOf(checked, hider)} />
      ) : (
        <p>This device does not know where that fleet lay.</p>
      )}
    </>
  );
}

/** "Play this fleet", for the fleet that the player is placing. */
export function SendFleetButton(fleet: { rules: Rules; layout: Layout }): ReactNode {
  const name = useAppSelector((state) => selectSeats(state)[selectViewer(state) ?? 0].name);
  const dispatch = useAppDispatch();
  const [open, setOpen] = useState(false);

  function show(): void {
    dispatch(forfeitFleet(fleet.rules, fleet.layout));
    setOpen(true);
  }
  return (
    <>
      <Button aria-haspopup="dialog" onClick={show}>
        Challenge a friend
      </Button>
      {open && (
        <Dialog title="Play this fleet" onClose={() => setOpen(false)}>
          <FleetLink {...fleet} challenge={{ name, shots: null }} />
        </Dialog>
      )}
    </>
  );
}
