import { useState, type ReactNode } from 'react';
import { Choice } from '../../../components/Choice';
import { CopyField } from '../../../components/CopyField';
import { Dialog } from '../../../components/Dialog';
import type { CheckedBattleship, CheckedRecord } from '../../../formats/record/types';
import { selectIsFromLink, selectRecord } from '../../../store/game/record';
import { useAppSelector } from '../../../store/hooks';
import { GameFleetLink } from '../../battleship/challenge/FleetLink';
import { comparison, dailyResult } from '../../battleship/challenge/results';
import { addressOf } from './addresses';
import { ReplayLink } from './ReplayLink';

const WAYS = { replay: 'Replay', fleet: 'Play this fleet' };

function DailyResult({ checked }: { checked: CheckedBattleship }): ReactNode {
  const result = dailyResult(checked, addressOf('daily'));
  return (
    <CopyField label="Your result, with no spoilers" value={result} rows={result.split('\n').length + 1} />
  );
}

function BattleshipWays({ checked }: { checked: CheckedBattleship }): ReactNode {
  const { daily, practice, challenge } = checked.record;
  const isOwnGame = !useAppSelector(selectIsFromLink);
  const [way, setWay] = useState<keyof typeof WAYS>('replay');
  return (
    <>
      {challenge && (
        <p>
          <b>{comparison(checked, challenge, isOwnGame)}</b> The replay shows both scores.
        </p>
      )}
      {daily && practice && <p>Only the first attempt at a daily puzzle counts. This one was practice.</p>}
      {daily && isOwnGame ? (
        <DailyResult checked={checked} />
      ) : (
        <Choice label="What to share" hideLabel options={WAYS} value={way} onChange={setWay} />
      )}
      {way === 'replay' ? <ReplayLink record={checked.record} /> : <GameFleetLink checked={checked} />}
    </>
  );
}

const waysFor = (checked: CheckedRecord): ReactNode =>
  checked.kind === 'battleship' ? (
    <BattleshipWays checked={checked} />
  ) : (
    <ReplayLink record={checked.record} />
  );

export default function ShareDialog({ onClose }: { onClose: () => void }): ReactNode {
  const checked = useAppSelector(selectRecord);
  return (
    <Dialog title="Share" onClose={onClose}>
      {checked && waysFor(checked)}
    </Dialog>
  );
}
