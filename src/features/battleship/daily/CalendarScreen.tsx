import type { ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { ButtonLink, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { Stats } from '@/components/Stats';
import cards from '@/features/shared/page/cards.module.less';
import { Page } from '@/features/shared/page/Page';
import { hrefOf, useAddress } from '@/features/shared/routing/routing';
import { readDailyDate } from '@/formats/addresses';
import type { ListedGame } from '@/services/library/types';
import { navigate } from '@/services/navigate';
import { libraryApi } from '@/store/api/library';
import { paths } from '@/store/routes';
import { inEnglish } from '@/words/inEnglish';
import { Calendar } from './Calendar';
import styles from './Calendar.module.less';
import { dailyScoreOf, describeAttempt } from './dailyScore';
import { dayText } from './month';
import { longestStreak, type DailyRecord } from './streak';
import { useDailyRecord } from './useStreak';
import { useToday } from './useToday';

function Figures({ attempts, streak }: DailyRecord): ReactNode {
  const scores = [...attempts.values()].flatMap((game) => (game.hinted ? [] : (dailyScoreOf(game) ?? [])));
  return (
    <div className={styles.figures}>
      <Stats
        figures={{
          'days in a row': streak,
          'longest streak': longestStreak(attempts),
          'best score': scores.length > 0 ? Math.min(...scores).toFixed(1) : '–',
        }}
      />
    </div>
  );
}

interface DayProps {
  date: string;
  isToday: boolean;
  /** Whether today's one try is used up. */
  isOver: boolean;
  attempt?: ListedGame;
  /** The latest practice on this day's fleet. */
  practice?: ListedGame;
}

function Day({ date, isToday, isOver, attempt, practice }: DayProps): ReactNode {
  const isFinished = attempt && attempt.status !== 'playing';
  const isUnderway = [attempt, practice].some((game) => game?.status === 'playing');
  const start = isToday && !isOver ? 'Play today’s puzzle' : 'Play as practice';
  return (
    <Card title={isToday ? 'Today' : dayText(date, { weekday: 'long', day: 'numeric', month: 'long' })}>
      <p>{isToday && isOver && !attempt ? 'You have had your one try today' : describeAttempt(attempt)}.</p>
      {practice && <p className={cards.note}>Practice: {describeAttempt(practice)}.</p>}
      <ButtonRow>
        {!(isToday && isFinished) && (
          <ButtonLink variant="primary" href={hrefOf(paths.daily(isToday ? undefined : date))}>
            {isUnderway ? 'Continue' : start}
          </ButtonLink>
        )}
        {isFinished && <ButtonLink href={hrefOf(paths.game(attempt.id))}>See your game</ButtonLink>}
      </ButtonRow>
    </Card>
  );
}

export default function CalendarScreen(): ReactNode {
  const today = useToday();
  const { data: games = [], error } = libraryApi.useAllGamesQuery();
  const asked = readDailyDate(useAddress().route.query, today);
  const chosen = asked.ok ? asked.value : today;
  const record = useDailyRecord(games, today);

  return (
    <Page title="Daily puzzle">
      <h1>Daily puzzle</h1>
      {error && <Alert>{inEnglish(error)} You can play, but your streak cannot be kept.</Alert>}
      {!asked.ok && <Alert>{inEnglish(asked.error)}</Alert>}
      <div className={cards.cards}>
        <Calendar
          today={today}
          chosen={chosen}
          attempts={record.attempts}
          onChoose={(date) => navigate(paths.calendar(date), { replace: true })}
        />
        <div className={cards.stack}>
          <Day
            date={chosen}
            isToday={chosen === today}
            isOver={record.isOver}
            attempt={record.attempts.get(chosen)}
            practice={games.find(({ daily, practice }) => practice && daily === chosen)}
          />
          <Figures {...record} />
          <Card title="How it is scored">
            <p>
              Everyone hunts the same fleet each day. Your score is the shots that you lost to your choices,
              so lower is better. Each shot is judged before you know whether it hit, so luck does not count.
            </p>
            <p>
              Sink the fleet to add a day to your streak. Only your first try counts, and a day that you
              missed is practice.
            </p>
          </Card>
        </div>
      </div>
    </Page>
  );
}
