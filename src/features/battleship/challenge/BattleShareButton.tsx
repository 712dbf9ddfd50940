import { useState, type ReactNode } from 'react';
import { Choice } from '@/components/Choice';
import { battlePictures } from '@/features/battleship/picture/battlePictures';
import { PictureButtons } from '@/features/shared/share/PictureButtons';
import { ReplayLink, ShareButton } from '@/features/shared/share/ShareButton';
import { enemyOf } from '@/rules/battleship/players';
import type { Seat } from '@/rules/battleship/types';
import { forfeitFleet } from '@/store/battleship/start';
import { selectBattleshipRecord, selectIsFromLink } from '@/store/game/record';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { DailyResult } from './DailyResult';
import { GameFleetLink } from './FleetLink';

const WAYS = { replay: 'Replay', fleet: 'Play this fleet' };

function WaysToShare(): ReactNode {
  const checked = useAppSelector(selectBattleshipRecord)!;
  const { daily, challenge, rules, seats, ownSeat = 0 } = checked.record;
  const dispatch = useAppDispatch();
  const isOwnDaily = !useAppSelector(selectIsFromLink) && Boolean(daily);
  const [hider, setHider] = useState<Seat | null>(null);

  /** `null` goes back to the replay. */
  function showFleet(seat: Seat | null): void {
    if (seat !== null) dispatch(forfeitFleet(rules, seats[seat].layout));
    setHider(seat);
  }

  const pictures = (
    <PictureButtons
      pictures={battlePictures}
      note={daily && 'The image has no spoilers. The GIF gives away the day’s fleet.'}
    />
  );
  if (isOwnDaily) {
    return (
      <>
        <DailyResult checked={checked} />
        {pictures}
        <ReplayLink warns={false} />
      </>
    );
  }
  return (
    <>
      {challenge && <p>Send the replay back: it shows both scores.</p>}
      <Choice
        label="What to share"
        hideLabel
        options={WAYS}
        value={hider === null ? 'replay' : 'fleet'}
        onChange={(way) => showFleet(way === 'fleet' ? enemyOf(ownSeat) : null)}
      />
      {hider === null ? (
        <ReplayLink />
      ) : (
        <GameFleetLink checked={checked} hider={hider} onChoose={showFleet} />
      )}
      {pictures}
    </>
  );
}

export const BattleShareButton = ({ labelled }: { labelled?: boolean }): ReactNode => (
  <ShareButton labelled={labelled}>
    <WaysToShare />
  </ShareButton>
);
