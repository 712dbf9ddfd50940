import type { ReactNode } from 'react';
import styles from './GameLayout.module.less';
import { classNames } from './styling';

interface Props {
  status: ReactNode;
  /** The board, which takes the room that the rest leaves. */
  board: ReactNode;
  /** Beside the board on a wide screen, and under it on a phone. */
  side?: ReactNode;
  /** The side is a second board, as wide as the first. */
  twoBoards?: boolean;
  /** The board takes all that it can of a wide screen, and the status moves beside it. */
  wideBoard?: boolean;
  /** Fills a phone's height: the side takes what the board leaves, and `--actions-width` is kept beside the track. */
  fills?: boolean;
  /** On an upright phone, gaps and margins give way to the board. */
  boardFirst?: boolean;
  /** There, up to three small actions share the track's row. */
  oneRow?: boolean;
  /** On a sideways phone, the board takes the whole width. */
  broadBoard?: boolean;
  /** On a phone, the board has a caption. */
  titledBoard?: boolean;
  className?: string;
  scrubber?: ReactNode;
  actions: ReactNode;
  /** Whatever may wait below the fold on a phone. */
  extra?: ReactNode;
}

/** Keeps a board, its status and its controls in view together: upright, sideways and wide. */
export function GameLayout({
  status,
  board,
  side,
  twoBoards,
  wideBoard,
  fills,
  boardFirst,
  oneRow,
  broadBoard,
  titledBoard,
  className,
  scrubber,
  actions,
  extra,
}: Props): ReactNode {
  return (
    <>
      <div
        className={classNames(
          styles.layout,
          twoBoards && styles.twoBoards,
          wideBoard && styles.wideBoard,
          !side && styles.oneColumn,
          fills && styles.fills,
          boardFirst && styles.boardFirst,
          oneRow && styles.oneRow,
          broadBoard && styles.broadBoard,
          titledBoard && styles.titledBoard,
          Boolean(scrubber) && styles.withScrubber,
          className,
        )}
      >
        <div className={styles.status}>{status}</div>
        <div className={styles.board}>{board}</div>
        {side && <div className={styles.side}>{side}</div>}
        <div className={styles.controls}>
          {scrubber}
          <div className={styles.actions}>{actions}</div>
        </div>
      </div>
      {extra && <div className={styles.extra}>{extra}</div>}
    </>
  );
}
