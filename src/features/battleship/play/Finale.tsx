import { useState, type CSSProperties, type ReactNode } from 'react';
import { range } from '@/lib/lists';
import { selectIsBattleOver, selectIsBattleWon } from '@/store/battleship/selectors';
import { selectIsAutoplaying } from '@/store/game/replay';
import { selectIsRewound } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import styles from './Finale.module.less';

/** Whether the end came before the player's eyes, by play or autoplay, and not by a scrub or a reload. */
export function useJustEnded(): boolean {
  const over = useAppSelector(selectIsBattleOver);
  const atEnd = !useAppSelector(selectIsRewound) && over;
  const running = useAppSelector(selectIsAutoplaying) || !over;
  const [seen, setSeen] = useState({ atEnd, running, justEnded: false });
  if (seen.atEnd === atEnd && seen.running === running) return seen.justEnded;
  const justEnded = atEnd && seen.running;
  setSeen({ atEnd, running, justEnded });
  return justEnded;
}

const PENNANTS = 18;

/** Passes over the board and is gone: pennants for a win, and a dark tide for a loss. */
export function Finale(): ReactNode {
  const won = useAppSelector(selectIsBattleWon);
  return (
    <div className={won ? styles.won : styles.lost} data-finale={won ? 'won' : 'lost'}>
      {won &&
        range(PENNANTS).map((index) => (
          <i
            key={index}
            style={{ '--turn': index / PENNANTS, '--reach': 2 + (index % 3) } as CSSProperties}
          />
        ))}
    </div>
  );
}
