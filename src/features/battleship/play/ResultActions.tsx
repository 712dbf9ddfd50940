import type { ReactNode } from 'react';
import { Button, ButtonLink } from '../../../components/Button';
import { lazyPart } from '../../../components/lazyPart';
import { hasServer } from '../../../services/api/address';
import { selectRematch } from '../../../store/battleship/startGame';
import { selectViewer } from '../../../store/battleship/viewSelectors';
import { autoplayStarted } from '../../../store/game/replay';
import { selectIsRewound } from '../../../store/game/timeline';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import type { RootState } from '../../../store/types';
import { navigate, usePath } from '../../shared/routing/route';
import { BackToLive } from '../../shared/timeline/BackToLive';
import { useStartGame } from '../menu/useStartGame';

const RematchButton = lazyPart(() => import('../match/RematchButton'));

/** The viewer's own, unless the game ended before they fired. */
function selectSideToReview(state: RootState): number | undefined {
  const viewer = selectViewer(state);
  return (state.shots.find(({ seat }) => seat === viewer) ?? state.shots.at(0))?.seat;
}

export function ResultActions(): ReactNode {
  const dispatch = useAppDispatch();
  const rewound = useAppSelector(selectIsRewound);
  const rematch = useAppSelector(selectRematch);
  const side = useAppSelector(selectSideToReview);
  const path = usePath();
  const hasShots = side !== undefined;
  const { start, problem } = useStartGame();
  const online = useAppSelector((state) => state.board.mode === 'online') && hasServer;
  const playAgain = <Button onClick={() => start(rematch)}>Play again</Button>;
  return (
    <>
      {rewound && <BackToLive />}
      {hasShots && (
        <Button variant={rewound ? 'outlined' : 'primary'} onClick={() => navigate(`${path}?review=${side}`)}>
          Review
        </Button>
      )}
      {!rewound && hasShots && <Button onClick={() => dispatch(autoplayStarted(0))}>Replay</Button>}
      {online ? <RematchButton otherwise={playAgain} /> : playAgain}
      {!rewound && <ButtonLink href="#/">Menu</ButtonLink>}
      {problem}
    </>
  );
}
