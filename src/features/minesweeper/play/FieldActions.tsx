import { use, type ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/Button';
import { Switch } from '@/components/Switch';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { useFieldSettings } from '@/features/minesweeper/board/useFieldSettings';
import { RoomParts } from '@/features/shared/page/Page';
import { hrefOf, useAddress } from '@/features/shared/routing/routing';
import { BackToLive } from '@/features/shared/timeline/Timeline';
import { isBadGuess } from '@/rules/minesweeper/review';
import { navigate } from '@/services/navigate';
import { selectIsRewound } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import {
  askForCell,
  selectAllowsFieldHints,
  selectHasOdds,
  selectShowsFieldOdds,
  switchOdds,
} from '@/store/minesweeper/fieldHint';
import { goToNext, selectFieldReview, selectIsFieldReviewOpen } from '@/store/minesweeper/fieldReview';
import {
  dealCancelled,
  playAgain,
  retryMinefield,
  selectCanTryAgain,
  selectDealingCell,
  selectDealProblem,
  selectUndoableId,
  startMinefield,
  undoRestart,
} from '@/store/minesweeper/fieldStart';
import { selectField, selectIsFieldOver } from '@/store/minesweeper/minefield';
import { paths } from '@/store/routes';

function OddsButton(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const shown = useAppSelector(selectShowsFieldOdds);
  const usable = useAppSelector((state) => selectHasOdds(state) || selectIsFieldOver(state));
  const allowed = useAppSelector(selectAllowsFieldHints);
  if (!allowed) return null;
  return (
    <Button aria-pressed={shown} disabled={!usable && !shown} onClick={() => dispatch(switchOdds())}>
      {say('minefield.odds')}
    </Button>
  );
}

function PlayActions(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const [{ flagMode }, change] = useFieldSettings();
  const allowsHints = useAppSelector(selectAllowsFieldHints);
  const offersUndo = useAppSelector(
    (state) => selectUndoableId(state) !== null && !selectShowsFieldOdds(state),
  );
  return (
    <>
      <Switch
        label={say('mineControl.flagMode')}
        checked={flagMode}
        onChange={(on) => change({ flagMode: on })}
      />
      {allowsHints && <Button onClick={() => dispatch(askForCell())}>{say('minePlay.hint')}</Button>}
      {offersUndo ? (
        <Button onClick={() => dispatch(undoRestart())}>{say('minePlay.undoRestart')}</Button>
      ) : (
        <OddsButton />
      )}
    </>
  );
}

function ReviewActions(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const review = useAppSelector(selectFieldReview) ?? [];
  const canTryAgain = useAppSelector(selectCanTryAgain);
  const wide = useViewport('wide');
  const sought = review.some(isBadGuess) ? 'mistake' : 'guess';
  return (
    <>
      <OddsButton />
      {review.some((opening) => opening.risk > 0) && (
        <Button onClick={() => dispatch(goToNext(sought))}>{say(`mineReview.next.${sought}`)}</Button>
      )}
      <Button
        variant="primary"
        aria-label={say('mineReview.retry')}
        disabled={!canTryAgain}
        onClick={() => dispatch(retryMinefield())}
      >
        {wide ? say('mineReview.retry') : say('minefield.tryAgain')}
      </Button>
    </>
  );
}

function ResultActions(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const rewound = useAppSelector(selectIsRewound);
  const { path } = useAddress();
  const room = use(RoomParts);
  return (
    <>
      <Button variant="primary" onClick={() => navigate(paths.review(path))}>
        {say('minePlay.review')}
      </Button>
      {room?.back ?? <Button onClick={() => dispatch(playAgain())}>{say('minePlay.again')}</Button>}
      {rewound ? (
        <OddsButton />
      ) : (
        !room && <ButtonLink href={hrefOf(paths.minesweeper())}>{say('minePlay.menu')}</ButtonLink>
      )}
    </>
  );
}

/** What the player can do next. */
export function FieldActions(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const dealing = useAppSelector(selectDealingCell);
  const dealProblem = useAppSelector(selectDealProblem);
  const rules = useAppSelector((state) => selectField(state).rules);
  const over = useAppSelector(selectIsFieldOver);
  const rewound = useAppSelector(selectIsRewound);
  const reviewing = useAppSelector(selectIsFieldReviewOpen);

  if (dealing) return <Button onClick={() => dispatch(dealCancelled())}>{say('common.cancel')}</Button>;
  if (dealProblem)
    return (
      <Button onClick={() => dispatch(startMinefield({ rules, dealer: 'random' }))}>
        {say('minePlay.ordinaryBoard')}
      </Button>
    );
  if (reviewing) return <ReviewActions />;
  if (over) return <ResultActions />;
  if (!rewound) return <PlayActions />;
  return (
    <>
      <BackToLive />
      <OddsButton />
    </>
  );
}
