import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { Choice } from '../../../components/Choice';
import { Dialog } from '../../../components/Dialog';
import { newSoloRecord } from '../../../formats/record/record';
import type { Challenge, CheckedBattleship } from '../../../formats/record/types';
import { counted, isolated } from '../../../lib/words';
import { enemyOf } from '../../../rules/battleship/players';
import { shipsAfloat, shotsBy } from '../../../rules/battleship/standing';
import type { Layout, Rules, Seat } from '../../../rules/battleship/types';
import { libraryApi } from '../../../store/api/library';
import { selectViewer } from '../../../store/battleship/view';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { paths } from '../../../store/routes';
import { LinkField, linkTo } from '../../shared/share/LinkField';

function FleetLink({
  rules,
  layout,
  challenge,
}: {
  rules: Rules;
  layout: Layout;
  challenge: Challenge;
}): ReactNode {
  const dispatch = useAppDispatch();
  const { name, shots } = challenge;

  // Whoever sends a fleet knows where it lies. Only a press mounts this, while time travel changes its props.
  const forfeit = useEffectEvent(() => {
    const fleet = newSoloRecord(rules, layout, { challenge: { name, shots } });
    void dispatch(libraryApi.endpoints.forfeitAttempt.initiate(fleet, { track: false }));
  });
  useEffect(() => forfeit(), []);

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

/** "Play this fleet", for either fleet of a finished game. */
export function GameFleetLink({ checked }: { checked: CheckedBattleship }): ReactNode {
  const { rules, seats, mode, ownSeat = 0 } = checked.record;
  const [hider, setHider] = useState(enemyOf(ownSeat));
  const { layout } = seats[hider];
  return (
    <>
      {mode !== 'solo' && (
        <Choice
          label="Whose fleet"
          options={{ 0: isolated(seats[0].name), 1: isolated(seats[1].name) }}
          value={`${hider}`}
          onChange={(seat) => setHider(seat === '0' ? 0 : 1)}
        />
      )}
      {layout ? (
        <FleetLink key={hider} rules={rules} layout={layout} challenge={challengeOf(checked, hider)} />
      ) : (
        <p>This device does not know where that fleet lay.</p>
      )}
    </>
  );
}

/** "Play this fleet", for the fleet that the player is placing. */
export function SendFleetButton(fleet: { rules: Rules; layout: Layout }): ReactNode {
  const name = useAppSelector((state) => state.board.seats[selectViewer(state) ?? 0].name);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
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
