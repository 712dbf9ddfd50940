import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Choice } from '@/components/Choice';
import { Dialog } from '@/components/Dialog';
import { useSay } from '@/components/Words';
import { LinkField, linkTo } from '@/features/shared/share/LinkField';
import { newSoloRecord } from '@/formats/record/record';
import type { Challenge, CheckedBattleship } from '@/formats/record/types';
import { enemyOf } from '@/rules/battleship/players';
import { shipsAfloat, shotsBy } from '@/rules/battleship/standing';
import type { Layout, Rules, Seat } from '@/rules/battleship/types';
import { forfeitFleet } from '@/store/battleship/attempts';
import { selectSeats } from '@/store/battleship/board';
import { selectViewer } from '@/store/battleship/viewer';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { teamName } from '@/words/names';

function FleetLink({
  rules,
  layout,
  challenge,
}: {
  rules: Rules;
  layout: Layout;
  challenge: Challenge;
}): ReactNode {
  const say = useSay();
  const { name, shots } = challenge;
  return (
    <>
      <p>
        {shots === null
          ? say('challenge.about')
          : say('challenge.aboutWithScore', { team: teamName(say, { name }), shots })}
      </p>
      <LinkField address={linkTo(paths.fleet, newSoloRecord(rules, layout, { challenge }))} />
    </>
  );
}

/** Only a fleet sunk without help sets a score to beat. */
function challengeOf({ record, game }: CheckedBattleship, hider: Seat): Challenge {
  const sender = record.mode === 'hotseat' ? enemyOf(hider) : (record.ownSeat ?? 0);
  const counts = sender !== hider && shipsAfloat(game, hider) === 0 && !record.hinted && !record.practice;
  const { name } = record.seats[sender];
  if (counts) return { name, shots: shotsBy(game, sender) };
  // A practice copy may have given the sender a fleet that another hid.
  const isOwn = sender === hider && !record.practice && !record.shared;
  return { name, shots: null, ...(!isOwn && { passedOn: true }) };
}

interface GameFleetProps {
  checked: CheckedBattleship;
  hider: Seat;
  onChoose: (hider: Seat) => void;
}

/** "Play this fleet", for either fleet of a finished game. */
export function GameFleetLink({ checked, hider, onChoose }: GameFleetProps): ReactNode {
  const say = useSay();
  const { rules, seats, mode } = checked.record;
  const { layout } = seats[hider];
  return (
    <>
      {mode !== 'solo' && (
        <Choice
          label={say('challenge.whoseFleet')}
          options={{ 0: teamName(say, seats[0]), 1: teamName(say, seats[1]) }}
          value={`${hider}`}
          onChange={(seat) => onChoose(seat === '0' ? 0 : 1)}
        />
      )}
      {layout ? (
        <FleetLink rules={rules} layout={layout} challenge={challengeOf(checked, hider)} />
      ) : (
        <p>{say('challenge.unknownFleet')}</p>
      )}
    </>
  );
}

interface SendProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'className'> {
  rules: Rules;
  layout: Layout;
}

/** "Play this fleet", for the fleet that the player is placing. */
export function SendFleetButton({ variant, className, ...fleet }: SendProps): ReactNode {
  const say = useSay();
  const name = useAppSelector((state) => selectSeats(state)[selectViewer(state) ?? 0].name);
  const dispatch = useAppDispatch();
  const [open, setOpen] = useState(false);

  function show(): void {
    dispatch(forfeitFleet(fleet.rules, fleet.layout));
    setOpen(true);
  }
  return (
    <>
      <Button variant={variant} className={className} aria-haspopup="dialog" onClick={show}>
        {say('challenge.button')}
      </Button>
      {open && (
        <Dialog title={say('challenge.playFleet')} onClose={() => setOpen(false)}>
          <FleetLink {...fleet} challenge={{ name, shots: null }} />
        </Dialog>
      )}
    </>
  );
}
