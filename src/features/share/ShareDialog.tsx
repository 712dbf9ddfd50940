import { useState, type ReactNode } from 'react';
import { Choice } from '../../components/Choice';
import { CopyField } from '../../components/CopyField';
import { Dialog } from '../../components/Dialog';
import { Stats } from '../../components/Stats';
import type { Challenge, CheckedBattleship, CheckedRecord } from '../../formats/record/types';
import { useAppSelector } from '../../store/hooks';
import { selectIsFromLink, selectRecord } from '../../store/library/recordSelectors';
import { addressOf } from './addresses';
import { GameFleetLink } from './FleetLink';
import { ReplayLink } from './ReplayLink';
import { comparison, dailyResult } from './results';

function Comparison({ checked, friend }: { checked: CheckedBattleship; friend: Challenge }): ReactNode {
  const { game, record } = checked;
  const own = game.resigned === null ? game.shots.length : '–';
  return (
    <>
      {friend.shots !== null && (
        <Stats
          figures={{
            [`shots by ${record.seats[0].name}`]: own,
            [`to beat, from ${friend.name}`]: friend.shots,
          }}
        />
      )}
      <p>
        <b>{comparison(checked, friend)}</b> A replay shows both scores.
      </p>
    </>
  );
}

function DailyResult({ checked }: { checked: CheckedBattleship }): ReactNode {
  const result = dailyResult(checked, addressOf('daily'));
  return (
    <CopyField label="Your result, with no spoilers" value={result} rows={result.split('\n').length + 1} />
  );
}

function BattleshipWays({ checked }: { checked: CheckedBattleship }): ReactNode {
  const { daily, practice, challenge } = checked.record;
  const hasResult = !useAppSelector(selectIsFromLink) && daily !== undefined && !practice;
  const [way, setWay] = useState<'result' | 'replay' | 'fleet'>(hasResult ? 'result' : 'replay');
  const ways = { ...(hasResult && { result: 'Result' }), replay: 'Replay', fleet: 'Play this fleet' };
  return (
    <>
      {challenge && <Comparison checked={checked} friend={challenge} />}
      {daily && practice && <p>Only the first attempt at a daily puzzle counts. This one was practice.</p>}
      <Choice label="What to share" hideLabel options={ways} value={way} onChange={setWay} />
      {way === 'result' && <DailyResult checked={checked} />}
      {way === 'replay' && <ReplayLink record={checked.record} />}
      {way === 'fleet' && <GameFleetLink checked={checked} />}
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
