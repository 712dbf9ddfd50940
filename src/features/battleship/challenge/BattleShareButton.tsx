import { useState, type ReactNode } from 'react';
import { Choice } from '../../../components/Choice';
import { CopyField } from '../../../components/CopyField';
import type { CheckedBattleship } from '../../../formats/record/types';
import { selectIsBattleOver } from '../../../store/battleship/selectors';
import { selectBattleshipRecord, selectIsFromLink } from '../../../store/game/record';
import { useAppSelector } from '../../../store/hooks';
import { paths } from '../../../store/routes';
import type { RootState } from '../../../store/types';
import { addressOf } from '../../shared/share/LinkField';
import { ReplayLink, ShareButton } from '../../shared/share/ShareButton';
import { GameFleetLink } from './FleetLink';
import { comparison, dailyResult } from './results';

const WAYS = { replay: 'Replay', fleet: 'Play this fleet' };

function DailyResult({ checked }: { checked: CheckedBattleship }): ReactNode {
  const result = dailyResult(checked, addressOf(paths.daily()));
  return (
    <CopyField label="Your result, with no spoilers" value={result} rows={result.split('\n').length + 1} />
  );
}

function WaysToShare(): ReactNode {
  const checked = useAppSelector(selectBattleshipRecord)!;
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
      {way === 'replay' ? <ReplayLink /> : <GameFleetLink checked={checked} />}
    </>
  );
}

/** There are scores to see when a daily or a challenge ends, and in a friend's answer to a challenge. */
function selectHasScoresToShow(state: RootState): boolean {
  const { daily, challenge } = state.board;
  return selectIsBattleOver(state)
    ? selectIsFromLink(state) && Boolean(challenge)
    : Boolean(daily ?? challenge);
}

export const BattleShareButton = ({ labelled }: { labelled?: boolean }): ReactNode => (
  <ShareButton labelled={labelled} opensItself={useAppSelector(selectHasScoresToShow)}>
    <WaysToShare />
  </ShareButton>
);
