import type { ReactNode } from 'react';
import { Button, ButtonLink } from '../../../components/Button';
import { CommandLine } from '../../../components/CommandLine';
import { useKeys } from '../../../components/input/useKeys';
import { useViewport } from '../../../components/useViewport';
import type { Seat } from '../../../rules/battleship/types';
import { hasServer } from '../../../services/api/connect';
import { navigate } from '../../../services/navigate';
import {
  hintAsked,
  hintDismissed,
  selectAllowsHints,
  selectHintWanted,
} from '../../../store/battleship/hints';
import { fireAtTargets, typeTargets } from '../../../store/battleship/input';
import {
  selectBoard,
  selectIsBattleOver,
  selectSeatToMove,
  selectTurnId,
} from '../../../store/battleship/selectors';
import { gameChosen, selectRematch } from '../../../store/battleship/start';
import { devicePassed, selectCanFire, selectViewer, selectVolleySize } from '../../../store/battleship/view';
import { autoplayStarted } from '../../../store/game/replay';
import { selectIsRewound } from '../../../store/game/selectors';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { paths } from '../../../store/routes';
import type { RootState } from '../../../store/types';
import { hrefOf, useAddress } from '../../shared/routing/routing';
import { BackToLive } from '../../shared/timeline/Timeline';
import { RematchButton } from '../match/RematchButton';

/** Each press gives more: a good shot, then the heat map, then neither. */
function HintButton(): ReactNode {
  const dispatch = useAppDispatch();
  const allowed = useAppSelector(selectAllowsHints);
  const canFire = useAppSelector(selectCanFire);
  const wanted = useAppSelector(selectHintWanted);
  const turn = useAppSelector((state) => selectTurnId(state).turn);
  if (!allowed) return null;
  if (wanted === 'map') return <Button onClick={() => dispatch(hintDismissed())}>Hide odds</Button>;
  return (
    <Button
      aria-disabled={!canFire}
      onClick={() => canFire && dispatch(hintAsked({ wanted: wanted ? 'map' : 'shot', turn }))}
    >
      {wanted ? 'Heat map' : 'Hint'}
    </Button>
  );
}

/** The viewer's own, unless the game ended before they fired. */
function selectSideToReview(state: RootState): Seat | undefined {
  const viewer = selectViewer(state);
  return (state.shots.find(({ seat }) => seat === viewer) ?? state.shots.at(0))?.seat;
}

function ResultActions(): ReactNode {
  const dispatch = useAppDispatch();
  const rewound = useAppSelector(selectIsRewound);
  const rematch = useAppSelector(selectRematch);
  const side = useAppSelector(selectSideToReview);
  const { path } = useAddress();
  const hasShots = side !== undefined;
  const online = useAppSelector((state) => state.board.mode === 'online') && hasServer;
  const playAgain = <Button onClick={() => dispatch(gameChosen(rematch))}>Play again</Button>;
  return (
    <>
      {rewound && <BackToLive />}
      {hasShots && (
        <Button variant={rewound ? 'outlined' : 'primary'} onClick={() => navigate(paths.review(path, side))}>
          Review
        </Button>
      )}
      {!rewound && hasShots && <Button onClick={() => dispatch(autoplayStarted(0))}>Replay</Button>}
      {online ? <RematchButton otherwise={playAgain} /> : playAgain}
      {!rewound && <ButtonLink href={hrefOf(paths.home())}>Menu</ButtonLink>}
    </>
  );
}

function FireControls(): ReactNode {
  const dispatch = useAppDispatch();
  const { salvo } = useAppSelector(selectBoard).options;
  const marked = useAppSelector((state) => state.aim.targets.length);
  const size = useAppSelector(selectVolleySize);
  const wide = useViewport('wide');
  useKeys({ volley: salvo && (() => dispatch(fireAtTargets())) });
  return (
    <>
      <CommandLine
        label="Type a target"
        placeholder={wide ? 'Type a target, like B7' : 'Type B7'}
        onEnter={(line) => dispatch(typeTargets(line))}
      />
      <HintButton />
      {salvo && (
        <Button variant={marked === size ? 'primary' : 'soft'} onClick={() => dispatch(fireAtTargets())}>
          Fire {marked}/{size}
        </Button>
      )}
    </>
  );
}

/** What the player can do next: fire, pass the device, come back from the past, or go on after the end. */
export function BattleActions(): ReactNode {
  const dispatch = useAppDispatch();
  const { mode } = useAppSelector(selectBoard);
  const over = useAppSelector(selectIsBattleOver);
  const rewound = useAppSelector(selectIsRewound);
  const ownTurn = useAppSelector(selectSeatToMove) === useAppSelector(selectViewer);

  if (over) return <ResultActions />;
  if (rewound) return <BackToLive />;
  if (mode !== 'hotseat' || ownTurn) return <FireControls />;
  return (
    <Button variant="primary" nextStep onClick={() => dispatch(devicePassed())}>
      Pass the device
    </Button>
  );
}
