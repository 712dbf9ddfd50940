import { lazy, Suspense, type ReactNode } from 'react';
import { Button, ButtonLink } from '../../components/Button';
import { hasServer } from '../../services/api/address';
import { selectRematch } from '../../store/battleship/startGame';
import { selectViewer } from '../../store/battleship/viewSelectors';
import { useAppDispatch, useAppSelector } from '../../store/hooks';
import { autoplayStarted } from '../../store/replay/replaySlice';
import { selectIsRewound } from '../../store/replay/timelineSelectors';
import { navigate, usePath } from '../page/route';
import { useStartGame } from '../start/useStartGame';
import { BackToLive } from '../timeline/BackToLive';

const RematchButton = lazy(() => import('../match/RematchButton'));

export function ResultActions(): ReactNode {
  const dispatch = useAppDispatch();
  const rewound = useAppSelector(selectIsRewound);
  const hasShots = useAppSelector((state) => state.shots.length > 0);
  const rematch = useAppSelector(selectRematch);
  const viewer = useAppSelector(selectViewer) ?? 0;
  const path = usePath();
  const { start, problem } = useStartGame();
  const online = useAppSelector((state) => state.board.mode === 'online') && hasServer;
  const playAgain = <Button onClick={() => start(rematch)}>Play again</Button>;
  return (
    <>
      {rewound && <BackToLive />}
      {hasShots && (
        <Button
          variant={rewound ? 'outlined' : 'primary'}
          onClick={() => navigate(`${path}?review=${viewer}`)}
        >
          Review
        </Button>
      )}
      {!rewound && hasShots && <Button onClick={() => dispatch(autoplayStarted(0))}>Replay</Button>}
      <Suspense>{online ? <RematchButton otherwise={playAgain} /> : playAgain}</Suspense>
      {!rewound && <ButtonLink href="#/">Menu</ButtonLink>}
      {problem}
    </>
  );
}
