import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { IconButton } from '@/components/Button';
import { useKeys } from '@/components/input/keys';
import { useSay } from '@/components/Words';
import { addDays } from '@/lib/dates';
import { range } from '@/lib/lists';
import type { ListedGame } from '@/services/library/types';
import type { Say } from '@/words/words';
import styles from './Calendar.module.less';
import { describeDay } from './dailyText';

// Dates are YYYY-MM-DD, and are read in UTC so that no time zone moves one to the day before.

export const dayText = (say: Say, date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(say.locale, { ...parts, timeZone: 'UTC' });

const firstOfMonth = (date: string): string => `${date.slice(0, 7)}-01`;

const isSameMonth = (a: string, b: string): boolean => firstOfMonth(a) === firstOfMonth(b);

const endOfMonthBefore = (date: string): string => addDays(firstOfMonth(date), -1);

const startOfMonthAfter = (date: string): string => firstOfMonth(addDays(firstOfMonth(date), 31));

/** The weeks of the date's month, each from a Monday. */
export function weeksAround(date: string): string[][] {
  const first = firstOfMonth(date);
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  return range(6)
    .map((week) => range(7).map((day) => addDays(first, 7 * week + day - sinceMonday)))
    .filter((week) => week.some((day) => isSameMonth(day, date)));
}

interface Props {
  today: string;
  chosen: string;
  attempts: Map<string, ListedGame>;
  onChoose: (date: string) => void;
}

/** Where the page runs from right to left, so do the days of a week. */
function daysMovedBy(key: string): number {
  const right = document.dir === 'rtl' ? -1 : 1;
  return { ArrowLeft: -right, ArrowRight: right, ArrowUp: -7, ArrowDown: 7 }[key] ?? 0;
}

/** So that no state depends on colour. */
function markOf(say: Say, game: ListedGame): string {
  if (game.status === 'playing') return '…';
  if (!game.cleared) return '×';
  const keptUp = game.par && game.score <= Math.round(game.par);
  return say(keptUp ? 'calendar.starredScore' : 'calendar.score', { score: game.score });
}

/** The month of the chosen day. It is one tab stop, and the arrow keys move within it. */
export function Calendar({ today, chosen, attempts, onChoose }: Props): ReactNode {
  const say = useSay();
  const chosenButton = useRef<HTMLButtonElement>(null);
  const table = useRef<HTMLTableElement>(null);
  const movedByKey = useRef(false);
  const weeks = weeksAround(chosen);
  const month = dayText(say, chosen, { month: 'long', year: 'numeric' });
  const choose = (date: string): void => onChoose(date < today ? date : today);

  useLayoutEffect(() => {
    if (movedByKey.current) chosenButton.current?.focus();
    movedByKey.current = false;
  }, [chosen]);

  function moveTo(date: string): void {
    movedByKey.current = chosen < today || date < today;
    choose(date);
  }
  useKeys(
    {
      move: (key) => moveTo(addDays(chosen, daysMovedBy(key))),
      page: (key) => moveTo(key === 'PageUp' ? endOfMonthBefore(chosen) : startOfMonthAfter(chosen)),
    },
    (target) => table.current!.contains(target),
  );

  function day(date: string): ReactNode {
    const game = attempts.get(date);
    const about = date > today ? say('daily.notOut') : describeDay(say, game);
    return (
      <button
        ref={date === chosen ? chosenButton : null}
        type="button"
        tabIndex={date === chosen ? 0 : -1}
        disabled={date > today}
        aria-label={say('calendar.day', {
          day: dayText(say, date, { day: 'numeric', month: 'long' }),
          about,
        })}
        aria-pressed={date === chosen}
        aria-current={date === today ? 'date' : undefined}
        data-status={game?.status}
        onClick={() => choose(date)}
      >
        {say('calendar.dayNumber', { day: Number(date.slice(8)) })} {game && <b>{markOf(say, game)}</b>}
      </button>
    );
  }

  return (
    <section className={styles.calendar}>
      <div className={styles.month}>
        <IconButton
          icon="previous"
          label={say('calendar.earlier')}
          onClick={() => choose(endOfMonthBefore(chosen))}
        />
        <h2 aria-live="polite">{month}</h2>
        <IconButton
          icon="next"
          label={say('calendar.later')}
          aria-disabled={isSameMonth(chosen, today)}
          onClick={() => isSameMonth(chosen, today) || choose(startOfMonthAfter(chosen))}
        />
      </div>
      <table ref={table} aria-label={month}>
        <thead>
          <tr>
            {weeks[0].map((date, column) => (
              <th key={column}>{dayText(say, date, { weekday: 'short' })}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((date) => (
                <td key={date}>{isSameMonth(date, chosen) && day(date)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
