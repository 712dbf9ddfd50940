import type { ReactNode } from 'react';
import { Button, ButtonLink } from '../../../components/Button';
import { Switch } from '../../../components/Switch';
import { useViewport } from '../../../components/useViewport';
import { isBadGuess } from '../../../engine/minesweeper/verdicts';
import { autoplayStarted } from '../../../store/game/replay';
import { selectIsRewound } from '../../../store/game/timeline';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import {
  selectField,
  selectHasOdds,
  selectIsOver,
  selectIsReviewing,
  selectReview,
} from '../../../store/minesweeper/gameSelectors';
import { dealCancelled } from '../../../store/minesweeper/hints';
import { askForCell, switchOdds } from '../../../store/minesweeper/moveThunks';
import { goToNext } from '../../../store/minesweeper/reviewThunks';
import { selectCanTryAgain, startMinefield, tryAgain } from '../../../store/minesweeper/startGame';
import { BackToLive } from '../../shared/timeline/BackToLive';
import { useFieldSettings } from '../useFieldSettings';
import { useNewGame } from '../useNewGame';
import { useGoToReview } from './useReviewRoute';

function OddsButton(): ReactNode {
  const dispatch = useAppDispatch();
  const shown = useAppSelector((state) => state.assist.oddsShown);
  const usable = useAppSelector((state) => selectHasOdds(state) || selectIsOver(state));
  return (
    <Button aria-pressed={shown} disabled={!usable} onClick={() => dispatch(switchOdds())}>
      Odds
    </Button>
  );
}

function PlayActions(): ReactNode {
  const dispatch = useAppDispatch();
  const [{ flagMode }, change] = useFieldSettings();
  return (
    <>
      <Switch label="Flag mode" checked={flagMode} onChange={(on) => change({ flagMode: on })} />
      <Button onClick={() => dispatch(askForCell())}>Hint</Button>
      <OddsButton />
    </>
  );
}

function ReviewActions(): ReactNode {
  const dispatch = useAppDispatch();
  const review = useAppSelector(selectReview) ?? [];
  const canTryAgain = useAppSelector(selectCanTryAgain);
  const wide = useViewport('wide');
  const { start } = useNewGame();
  const sought = review.some(isBadGuess) ? 'mistake' : 'guess';
  return (
    <>
      {wide && <OddsButton />}
      {review.some((opening) => opening.risk > 0) && (
        <Button onClick={() => dispatch(goToNext(sought))}>Next {sought}</Button>
      )}
      <Button variant="primary" disabled={!canTryAgain} onClick={() => start(tryAgain())}>
        Try again from here
      </Button>
    </>
  );
}

function ResultActions(): ReactNode {
  const dispatch = useAppDispatch();
  const rewound = useAppSelector(selectIsRewound);
  const goToReview = useGoToReview();
  const { again } = useNewGame();
  return (
    <>
      <Button variant="primary" onClick={() => goToReview(true)}>
        Review
      </Button>
      {rewound ? <BackToLive /> : <Button onClick={() => dispatch(autoplayStarted(0))}>Replay</Button>}
      <Button onClick={again}>Play again</Button>
      {!rewound && <ButtonLink href="#/minesweeper">Menu</ButtonLink>}
    </>
  );
}

/** What the player can do next. */
export function FieldActions(): ReactNode {
  const dispatch = useAppDispatch();
  const { dealing, dealFailure } = useAppSelector((state) => state.assist);
  const rules = useAppSelector((state) => selectField(state).rules);
  const over = useAppSelector(selectIsOver);
  const rewound = useAppSelector(selectIsRewound);
  const reviewing = useAppSelector(selectIsReviewing);
  const { start } = useNewGame();

  if (dealing) return <Button onClick={() => dispatch(dealCancelled())}>Cancel</Button>;
  if (dealFailure)
    return <Button onClick={() => start(startMinefield(rules, 'random'))}>Play an ordinary board</Button>;
  if (reviewing) return <ReviewActions />;
  if (over) return <ResultActions />;
  return rewound ? <BackToLive /> : <PlayActions />;
}
