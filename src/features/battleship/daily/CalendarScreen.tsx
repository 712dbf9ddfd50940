import type { ReactNode } from 'react';
import { Alert, ProblemAlert } from '@/components/Alert';
import { ButtonLink, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { Stats } from '@/components/Stats';
import { useSay } from '@/components/Words';
import cards from '@/features/shared/page/cards.module.less';
import { LoadingPage, Page } from '@/features/shared/page/Page';
import { hrefOf, useAddress } from '@/features/shared/routing/routing';
import { readDailyDate } from '@/formats/addresses';
import { setsScore } from '@/formats/record/summarise';
import type { ListedGame } from '@/services/library/types';
import { navigate } from '@/services/navigate';
import { libraryApi } from '@/store/api/library';
import { paths } from '@/store/routes';
import { describeProblem } from '@/words/problems';
import { sentences } from '@/words/words';
import { Calendar, dayText } from './Calendar';
import styles from './Calendar.module.less';
import { longestStreak, useDailyRecord, useToday, type DailyRecord } from './dailyRecord';
import { describeDay } from './dailyText';

function Figures({ attempts, streak }: DailyRecord): ReactNode {
  const say = useSay();
  const scores = [...attempts.values()].filter(setsScore).map(({ score }) => score);
  return (
    <div className={styles.figures}>
      <Stats
        figures={{
          [say('calendar.streak')]: streak,
          [say('calendar.longest')]: longestStreak(attempts),
          [say('calendar.best')]:
            scores.length > 0 ? say('calendar.score', { score: Math.min(...scores) }) : '–',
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
  const say = useSay();
  const isFinished = attempt && attempt.status !== 'playing';
  const isUnderway = [attempt, practice].some((game) => game?.status === 'playing');
  const start = isToday && !isOver ? say('calendar.playToday') : say('calendar.playPractice');
  return (
    <Card
      title={
        isToday
          ? say('calendar.today')
          : dayText(say, date, { weekday: 'long', day: 'numeric', month: 'long' })
      }
    >
      <p>
        {isToday && isOver && !attempt
          ? say('calendar.tried')
          : say('calendar.outcome', { about: describeDay(say, attempt) })}
      </p>
      {practice && (
        <p className={cards.note}>{say('calendar.practice', { about: describeDay(say, practice) })}</p>
      )}
      <ButtonRow>
        {!(isToday && isFinished) && (
          <ButtonLink variant="primary" href={hrefOf(paths.daily(isToday ? undefined : date))}>
            {isUnderway ? say('calendar.continue') : start}
          </ButtonLink>
        )}
        {isFinished && (
          <ButtonLink href={hrefOf(paths.game(attempt.id))}>{say('calendar.seeGame')}</ButtonLink>
        )}
      </ButtonRow>
    </Card>
  );
}

export default function CalendarScreen(): ReactNode {
  const say = useSay();
  const today = useToday();
  const { data: games = [], error, isLoading } = libraryApi.useAllGamesQuery();
  const asked = readDailyDate(useAddress().route.query, today);
  const chosen = asked.ok ? asked.value : today;
  const record = useDailyRecord(games, today);
  // Until the library answers, every day would seem unplayed.
  if (isLoading || record.isLoading) return <LoadingPage />;

  return (
    <Page title={say('calendar.title')}>
      <h1>{say('calendar.title')}</h1>
      {error && <Alert>{sentences(describeProblem(say, error), say('calendar.noStorage'))}</Alert>}
      {!asked.ok && <ProblemAlert problem={asked.error} />}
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
          <Card title={say('calendar.scoring')}>
            <p>{say('calendar.aboutScore')}</p>
            <p>{say('calendar.aboutStreak')}</p>
          </Card>
        </div>
      </div>
    </Page>
  );
}
