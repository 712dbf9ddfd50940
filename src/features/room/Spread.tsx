import type { CSSProperties, ReactNode } from 'react';
import { Card } from '@/components/Card';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import type { RoomSettings, RoundSummary } from '@/formats/api/rooms';
import { range, sum } from '@/lib/lists';
import { useAppSelector } from '@/store/hooks';
import { selectRoomPar, selectRoundSummary } from '@/store/online/roomResults';
import { durationText } from '@/words/figures';
import styles from './Spread.module.less';

const MOST_BARS = 9;
const FEWEST_BARS = 5;

interface Bar {
  from: number;
  to: number;
  count: number;
}

/** Equal steps of whole units, which take in every score and the mark. */
export function barsOf(scores: RoundSummary['scores'], unit: number, mark: number | null): Bar[] {
  const all = scores.map(({ score }) => score).concat(mark ?? []);
  const least = Math.min(...all);
  const units = (Math.max(...all) - least) / unit + 1;
  const width = Math.ceil(units / MOST_BARS);
  return range(Math.max(FEWEST_BARS, Math.ceil(units / width))).map((index) => {
    const from = least + index * width * unit;
    const to = from + (width - 1) * unit;
    const within = scores.filter(({ score }) => score >= from && score <= to);
    return { from, to, count: sum(within.map(({ count }) => count)) };
  });
}

/** How many players had each score in a round, with the Admiral's on the same fleet. */
export function Spread({ settings, children }: { settings: RoomSettings; children?: ReactNode }): ReactNode {
  const say = useSay();
  const summary = useAppSelector(selectRoundSummary)?.data;
  const par = useAppSelector(selectRoomPar);
  if (!summary) return null;
  const { round, scores } = summary;
  const isTimed = settings.game === 'minesweeper';
  const bars = scores.length > 0 ? barsOf(scores, isTimed ? 1000 : 1, par) : [];
  const tallest = Math.max(...bars.map(({ count }) => count));
  const figure = (score: number): string =>
    isTimed ? durationText(say, score, 'whole') : say('room.number', { number: score });
  const admiral = par !== null && <b>{say('spread.admiral', { shots: par })}</b>;

  return (
    <Card title={say(`spread.${settings.game}`, { round })} className={styles.spread}>
      {bars.length === 0 ? (
        <p>
          {say(settings.kind === 'race' ? 'spread.nobody' : 'spread.noneSunk')} {admiral}
        </p>
      ) : (
        <>
          <ul>
            {bars.map(({ from, to, count }) => (
              <li
                key={from}
                className={classNames(par !== null && par >= from && par <= to && styles.admiral)}
                style={{ '--share': count / tallest } as CSSProperties}
              >
                <span aria-hidden>{count > 0 && say('room.number', { number: count })}</span>
                <i role="img" aria-label={say('spread.bar', { from: figure(from), to: figure(to), count })} />
              </li>
            ))}
          </ul>
          <p className={styles.axis}>
            <span>{figure(bars[0].from)}</span> {admiral} <span>{figure(bars.at(-1)!.to)}</span>
          </p>
        </>
      )}
      {children}
    </Card>
  );
}
