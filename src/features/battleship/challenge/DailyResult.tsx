import type { ReactNode } from 'react';
import { CopyField } from '@/components/CopyField';
import { dailyText } from '@/features/battleship/daily/dailyText';
import { useStreak } from '@/features/battleship/daily/useStreak';
import { useToday } from '@/features/battleship/daily/useToday';
import cards from '@/features/shared/page/cards.module.less';
import { addressOf, LoopbackWarning, SendButton } from '@/features/shared/share/LinkField';
import type { CheckedBattleship } from '@/formats/record/types';
import { selectJudgedShots, selectReportCard, selectReviewProblem } from '@/store/battleship/review';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { inEnglish } from '@/words/inEnglish';

export function DailyResult({ checked }: { checked: CheckedBattleship }): ReactNode {
  const { daily } = checked.record;
  const shots = useAppSelector((state) => selectReportCard(state) && selectJudgedShots(state)[0]);
  const problem = useAppSelector(selectReviewProblem);
  const streak = useStreak();
  const address = addressOf(paths.daily(useToday() === daily ? undefined : daily));
  if (!shots && !problem) return <p>Working out your score…</p>;

  const text = `${dailyText(checked, shots, streak)}\n${address}`;
  return (
    <>
      <CopyField label="Your result, with no spoilers" value={text} rows={text.split('\n').length + 1}>
        <SendButton data={{ text }} />
      </CopyField>
      <p className={cards.note}>
        {(problem ? inEnglish(problem) : undefined) ??
          'Each square is a tenth of your shots, from best (green) to wasted (red).'}
      </p>
      <LoopbackWarning address={address} />
    </>
  );
}
