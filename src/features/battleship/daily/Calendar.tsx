import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { IconButton } from '@/components/Button';
import { useKeys } from '@/components/input/keys';
import { addDays } from '@/lib/dates';
import type { ListedGame } from '@/services/library/types';
import styles from './Calendar.module.less';
import { dailyScoreOf, describeAttempt } from './dailyScore';
import { dayText, endOfMonthBefore, isSameMonth, startOfMonthAfter, weeksAround } from './month';

interface Props {
  today: string;
  chosen: string;
  attempts: Map<string, ListedGame>;
  onChoose: (date: string) => void;
}

const DAYS_MOVED: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** So that no state depends on colour. */
function markOf(game: ListedGame): string {
  if (game.status === 'playing') return '…';
  return game.cleared ? (dailyScoreOf(game)?.toFixed(1) ?? '✓') : '×';
}

/** The month of the chosen day. It is one tab stop, and the arrow keys move within it. */
export function Calendar({ today, chosen, attempts, onChoose }: Props): ReactNode {
  const chosenButton = useRef<HTMLButtonElement>(null);
  const table = useRef<HTMLTableElement>(null);
  const movedByKey = useRef(false);
  const weeks = weeksAround(chosen);
  const month = dayText(chosen, { month: 'long', year: 'numeric' });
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
      move: (key) => moveTo(addDays(chosen, DAYS_MOVED[key])),
      page: (key) => moveTo(key === 'PageUp' ? endOfMonthBefore(chosen) : startOfMonthAfter(chosen)),
    },
    (target) => table.current!.contains(target),
  );

  function day(date: string): ReactNode {
    const game = attempts.get(date);
    const about = date > today ? 'Not out yet' : describeAttempt(game);
    return (
      <button
        ref={date === chosen ? chosenButton : null}
        type="button"
        tabIndex={date === chosen ? 0 : -1}
        disabled={date > today}
        aria-label={`${dayText(date, { day: 'numeric', month: 'long' })}. ${about}`}
        aria-pressed={date === chosen}
        aria-current={date === today ? 'date' : undefined}
        data-status={game?.status}
        onClick={() => choose(date)}
      >
        {Number(date.slice(8))} {game && <b>{markOf(game)}</b>}
      </button>
    );
  }

  return (
    <section className={styles.calendar}>
      <div className={styles.month}>
        <IconButton icon="previous" label="Earlier month" onClick={() => choose(endOfMonthBefore(chosen))} />
        <h2 aria-live="polite">{month}</h2>
        <IconButton
          icon="next"
          label="Later month"
          aria-disabled={isSameMonth(chosen, today)}
          onClick={() => isSameMonth(chosen, today) || choose(startOfMonthAfter(chosen))}
        />
      </div>
      <table ref={table} aria-label={month}>
        <thead>
          <tr>
            {weeks[0].map((date, column) => (
              <th key={column}>{dayText(date, { weekday: 'short' })}</th>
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
