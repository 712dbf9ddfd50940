import type { ReactNode } from 'react';
import type { GameSummary } from '../../formats/record/types';
import styles from './GameThumbnail.module.less';

export function GameThumbnail({ game: { thumbnail, kind } }: { game: GameSummary }): ReactNode {
  const { width, height, marks } = thumbnail;
  // A stroke of no length is a dot or a square, by its line cap.
  const dots = (wanted: string): string =>
    [...marks]
      .map((mark, cell) =>
        mark === wanted ? `M${(cell % width) + 0.5} ${Math.floor(cell / width) + 0.5}h0` : '',
      )
      .join('');
  return (
    <svg className={styles.thumbnail} data-kind={kind} viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <rect width={width} height={height} />
      <path className={styles.plain} d={dots('o')} />
      <path className={styles.notable} d={dots('x')} />
    </svg>
  );
}
