import { useState, type ReactNode } from 'react';
import { IconButton } from '@/components/Button';
import { useTyping } from '@/components/CommandLine';
import { GameLayout } from '@/components/GameLayout';
import { classNames } from '@/components/styling';
import { useViewport } from '@/components/useViewport';
import { selectBoard } from '@/store/battleship/board';
import { selectIsBattleOver } from '@/store/battleship/selectors';
import { selectIsRewound } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { BattleActions, selectIsFiring, TargetLine } from './BattleActions';
import styles from './BattleLayout.module.less';
import { BattlePage } from './BattlePage';
import { BattleTimeline, ShotListButton } from './BattleTimeline';
import { Finale, useJustEnded } from './Finale';
import { ResultCard } from './ResultCard';

interface Props {
  title: string;
  status: ReactNode;
  board: ReactNode;
  /** Beside the board on a wide screen. On a phone it is under the board, and the result takes its place. */
  side: ReactNode;
  /** Over the side on a wide screen, until the result takes its place. */
  score?: ReactNode;
  /** Shows the other board, on a phone, once the result has taken the small one's place. */
  onSwap?: () => void;
}

/** A battle in play, in replay and at its end. The board and the scrubber keep their places through all three. */
export function BattleLayout({ title, status, board, side, score, onSwap }: Props): ReactNode {
  const wide = useViewport('wide');
  const { mode, options } = useAppSelector(selectBoard);
  const over = useAppSelector(selectIsBattleOver);
  const rewound = useAppSelector(selectIsRewound);
  const firing = useAppSelector(selectIsFiring);
  const justEnded = useJustEnded();
  const [typing, setTyping] = useState(false);
  if (typing && !firing) setTyping(false);
  useTyping(firing && !wide && !typing && (() => setTyping(true)));

  const twoBoards = mode !== 'solo';
  const showsResult = over && (wide || !rewound);
  // Two boards leave no room beside them, so there the result is a banner over both.
  const isBanner = wide && twoBoards;
  const result = showsResult && <ResultCard banner={isBanner} arriving={justEnded} />;
  const sidebar = (
    <>
      {!isBanner && (result || score)}
      {side}
    </>
  );

  return (
    <BattlePage title={title} actions={(twoBoards || !wide) && <ShotListButton />} hasResult={showsResult}>
      <GameLayout
        fills
        className={classNames(styles.layout, over ? styles.over : options.salvo && styles.salvo)}
        twoBoards={twoBoards}
        status={
          <div className={classNames(isBanner && styles.banner)}>
            {status}
            {isBanner && result}
          </div>
        }
        board={
          <>
            {board}
            {justEnded && <Finale />}
          </>
        }
        side={wide ? sidebar : result || side}
        scrubber={
          <>
            {!wide && typing && <TargetLine asked />}
            <BattleTimeline />
          </>
        }
        actions={
          <>
            {firing &&
              (wide ? (
                <TargetLine />
              ) : (
                <IconButton
                  icon="keyboard"
                  label="Keyboard"
                  aria-expanded={typing}
                  onClick={() => setTyping(!typing)}
                />
              ))}
            {showsResult && !wide && onSwap && (
              <IconButton icon="swap" label="Swap the boards" onClick={onSwap} />
            )}
            <BattleActions />
          </>
        }
      />
    </BattlePage>
  );
}
