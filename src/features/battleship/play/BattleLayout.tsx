import { useState, type CSSProperties, type ReactNode } from 'react';
import { IconButton } from '@/components/Button';
import { useTyping } from '@/components/CommandLine';
import { GameLayout } from '@/components/GameLayout';
import { classNames } from '@/components/styling';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { range } from '@/lib/lists';
import { selectBoard } from '@/store/battleship/board';
import { selectIsBattleOver, selectIsBattleWon } from '@/store/battleship/selectors';
import { selectIsAutoplaying } from '@/store/game/replay';
import { selectIsRewound } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { BattleActions, selectIsFiring, TargetLine } from './BattleActions';
import styles from './BattleLayout.module.less';
import { BattlePage } from './BattlePage';
import { BattleStatus } from './BattleStatus';
import { BattleTimeline, ShotListButton } from './BattleTimeline';
import finale from './Finale.module.less';
import { ResultCard } from './ResultCard';

/** Whether the end came before the player's eyes, by play or autoplay, and not by a scrub or a reload. */
function useJustEnded(): boolean {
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
function Finale(): ReactNode {
  const won = useAppSelector(selectIsBattleWon);
  return (
    <div className={won ? finale.won : finale.lost} data-finale={won ? 'won' : 'lost'}>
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

interface Props {
  title: string;
  board: ReactNode;
  /** Beside the board on a wide screen. On a phone it is under the board, and the result takes its place. */
  side: ReactNode;
  /** Over the side on a wide screen, until the result takes its place. */
  score?: ReactNode;
  /** Shows the other board, on a phone, once the result has taken the small one's place. */
  onSwap?: () => void;
  /** The player's own board is the large one, and has a caption to say so. */
  isSwapped?: boolean;
}

/** A battle in play, in replay and at its end. The board and the scrubber keep their places through all three. */
export function BattleLayout({ title, board, side, score, onSwap, isSwapped }: Props): ReactNode {
  const say = useSay();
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
        titledBoard={isSwapped}
        status={
          <div className={classNames(isBanner && styles.banner)}>
            <BattleStatus />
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
                  label={say('battle.keyboard')}
                  aria-expanded={typing}
                  onClick={() => setTyping(!typing)}
                />
              ))}
            {showsResult && !wide && onSwap && (
              <IconButton icon="swap" label={say('battle.swap')} onClick={onSwap} />
            )}
            <BattleActions />
          </>
        }
      />
    </BattlePage>
  );
}
