import { useState, type ReactNode } from 'react';
import { Choice } from '@/components/Choice';
import { CopyField } from '@/components/CopyField';
import { useSay } from '@/components/Words';
import { useStreak, useToday } from '@/features/battleship/daily/dailyRecord';
import { dailyText } from '@/features/battleship/daily/dailyText';
import { battlePictures } from '@/features/battleship/picture/battlePictures';
import cards from '@/features/shared/page/cards.module.less';
import { addressOf, LoopbackWarning, SendButton } from '@/features/shared/share/LinkField';
import { PictureButtons } from '@/features/shared/share/PictureButtons';
import { ReplayLink, ShareButton } from '@/features/shared/share/ShareButton';
import type { CheckedBattleship } from '@/formats/record/types';
import { enemyOf } from '@/rules/battleship/players';
import type { Seat } from '@/rules/battleship/types';
import { forfeitFleet } from '@/store/battleship/attempts';
import { dailyParQuestion, selectDailyPar } from '@/store/battleship/judging';
import { selectReportCard } from '@/store/battleship/reportCard';
import { selectJudgedShots, selectReviewProblem } from '@/store/battleship/review';
import { selectBattleshipRecord, selectIsFromLink } from '@/store/game/record';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { describeProblem } from '@/words/problems';
import { GameFleetLink } from './FleetLink';

function DailyResult({ checked }: { checked: CheckedBattleship }): ReactNode {
  const say = useSay();
  const { daily } = checked.record;
  const shots = useAppSelector((state) => selectReportCard(state) && selectJudgedShots(state)[0]);
  const problem = useAppSelector(selectReviewProblem);
  const par = useAppSelector(selectDailyPar);
  const awaitsPar = useAppSelector(dailyParQuestion.selectKey) !== null;
  const streak = useStreak();
  const address = addressOf(paths.daily(useToday() === daily ? undefined : daily));
  if (awaitsPar || (!shots && !problem)) return <p>{say('daily.scoring')}</p>;

  const text = `${dailyText(say, checked, { shots, par, streak })}\n${address}`;
  return (
    <>
      <CopyField label={say('daily.result')} value={text} rows={text.split('\n').length + 1}>
        <SendButton data={{ text }} />
      </CopyField>
      <p className={cards.note}>{problem ? describeProblem(say, problem) : say('daily.aboutSquares')}</p>
      <LoopbackWarning address={address} />
    </>
  );
}

function WaysToShare(): ReactNode {
  const say = useSay();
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

  const pictures = <PictureButtons pictures={battlePictures} note={daily && say('daily.aboutPictures')} />;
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
      {challenge && <p>{say('challenge.sendBack')}</p>}
      <Choice
        label={say('challenge.whatToShare')}
        hideLabel
        options={{ replay: say('challenge.replay'), fleet: say('challenge.playFleet') }}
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
